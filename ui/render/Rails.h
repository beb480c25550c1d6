#pragma once

#include "core/simulation/Frame.h"
#include "ui/render/Strokes.h"

namespace knotwork {

/// For each pin that slides: a stretch of its line, or a square of its plane.
Strokes railsOf(const Scene& scene, const Frame& frame);

} // namespace knotwork
