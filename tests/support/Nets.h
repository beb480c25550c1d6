#pragma once

#include "core/simulation/Simulation.h"

namespace knotwork::testing {

/// A level square of about so many knots, 1 m wide: a jittered grid with a diagonal in half of its cells,
/// whose knots and threads are numbered at random.
Shape irregularShape(int knots, std::uint64_t seed);

/// The stretch that the tensions do not account for, as a share of the length, averaged over the threads.
double meanExcessStretch(const Net& net, const NetFrame& frame);

} // namespace knotwork::testing
