#pragma once

#include "core/assets/ModelData.h"

#include <memory>

namespace knotwork {

/// A model or a picture that a scene refers to.
struct Asset {
    ModelSource source; ///< its paths are absolute
    /// Null if it could not be read; the scene keeps the reference all the same.
    std::shared_ptr<const ModelData> data;
    QString problem; ///< why there is no data

    bool operator==(const Asset&) const = default;
};

} // namespace knotwork
