#pragma once

#include "core/base/Progress.h"
#include "core/scene/Scene.h"

#include <QDir>

namespace knotwork {

/// What the text of one object may refer to.
struct SceneContext {
    QDir folder;                           ///< that paths are relative to
    std::span<const Object> earlier;       ///< the objects whose packed files it may share
    std::span<const Object> all = earlier; ///< those that it may name; only their names and ids count
};

} // namespace knotwork
