#pragma once

#include "tests/support/Nets.h"

namespace knotwork::testing {

/// Level, along x from 0, with each knot moved at random by a quarter of a mesh and each mesh split either
/// way. The first two columns and the last stay in line.
Graph irregularStrip(int columns, int rows, double spacing, std::uint64_t seed);

/// Cusick's test of the scene's first net: the share of the ring between radii of 9 and 15 cm that it hides
/// from above.
double drapeCoefficient(const NetFrame& net);

/// How often a side of one of the nets' triangles passes through another. It owes nothing to the search under
/// test.
/// Knots that are no further apart than `stitchGap` count as one.
int selfCrossings(const Frame& frame, double stitchGap = 0);

} // namespace knotwork::testing
