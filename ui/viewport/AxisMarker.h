#pragma once

#include "ui/render/Renderer.h"

namespace knotwork {

/// The world's axes as the view turns them, for the bottom left corner of an eye's picture.
Overlay axisMarker(const View& view, QSize eye, double pixelRatio);

} // namespace knotwork
