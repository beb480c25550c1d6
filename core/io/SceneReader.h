#pragma once

#include "core/base/Progress.h"
#include "core/scene/Scene.h"

#include <QDir>

namespace knotwork {

constexpr int sceneFormatVersion = 2;

/// Reads a scene whose paths are relative to `folder`. Its models are not imported yet.
/// Throws an Error that names the place and the cause.
Scene parseScene(const QByteArray& text, const QDir& folder, Progress& progress);

} // namespace knotwork
