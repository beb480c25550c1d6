#pragma once

#include "core/scene/Scene.h"

#include <QDir>

namespace knotwork {

/// The scene file's text, with every value, and with paths relative to `folder`.
QByteArray formatScene(Scene scene, const QDir& folder);

} // namespace knotwork
