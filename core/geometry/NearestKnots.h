#pragma once

#include "core/geometry/Shape.h"

namespace knotwork {

/// For each of these knots of one shape, the knot of another that has the same place in proportion.
std::vector<Knot> nearestKnots(const Shape& from, std::vector<Knot> knots, const Shape& to);

} // namespace knotwork
