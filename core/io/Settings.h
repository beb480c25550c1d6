#pragma once

#include "core/base/Progress.h"
#include "core/scene/Scene.h"

namespace knotwork {

/// Applies one KEY=VALUE, such as "net.shape.rows=50", through the edits that the window makes. The value is
/// spelt as in a scene file. Returns a line for whatever the user should know, and throws if it is refused.
QStringList applySetting(Scene& scene, const QString& setting, Progress& progress);

} // namespace knotwork
