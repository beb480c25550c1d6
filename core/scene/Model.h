#pragma once

#include "core/assets/ModelData.h"
#include "core/parameters/Parameter.h"

#include <memory>

namespace knotwork {

struct Model {
    ModelSource source;   ///< its path is absolute
    glm::dvec3 angles{0}; // degrees
    double scale = 1;
    /// Null if the model could not be read; the scene keeps the reference all the same.
    std::shared_ptr<const ModelData> data;
    QString problem; ///< why there is no data

    /// From the model's coordinates to the world's.
    [[nodiscard]] glm::dmat4 transform(const glm::dvec3& position) const;

    bool operator==(const Model&) const = default;
};

Parameters parametersOf(Model& model);

} // namespace knotwork
