#pragma once

#include "core/base/Progress.h"
#include "core/physics/live/LiveKernel.h"

namespace knotwork {

/// Runs so many of a frame's substeps, from `start` on. Several substeps sweep over the net one behind
/// another, so that knots are worked on many times while they are in cache, and each worker takes its own
/// substeps. The order in which any one knot is touched never changes, so the result is the same for any
/// number of workers. Throws Cancelled, leaving the knots in no useful state.
void runWavefront(const LiveFrame& frame, int start, int passes, const Progress& progress);

} // namespace knotwork
