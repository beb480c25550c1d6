#pragma once

#include "core/scene/Scene.h"

#include <QDir>

namespace knotwork {

constexpr int sceneFormatVersion = 1;

/// Reads a scene whose paths are relative to `folder`. Its models are not imported yet.
/// Throws an Error that names the place and the cause.
Scene parseScene(const QByteArray& text, const QDir& folder);

/// Applies each KEY=VALUE, such as "net.shape.rows=50", under the same rules as the file.
void applySettings(Scene& scene, const QStringList& settings);

} // namespace knotwork
