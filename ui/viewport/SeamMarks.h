#pragma once

#include "core/simulation/Frame.h"
#include "ui/render/Strokes.h"

namespace knotwork {

/// Lines across the seams that have yet to close.
Strokes openSeamsOf(const Scene& scene, const Frame& frame);

} // namespace knotwork
