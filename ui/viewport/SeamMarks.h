#pragma once

#include "core/simulation/Frame.h"
#include "ui/render/Strokes.h"

namespace knotwork {

/// Lines across the seams that have yet to close, and if asked, along all of them.
Strokes seamMarks(const Scene& scene, const Frame& frame, bool showsClosed);

} // namespace knotwork
