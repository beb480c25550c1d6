#pragma once

#include "core/results/Settlement.h"

namespace knotwork {

/// As built, but carried along by the pins that have been moved, as a soap film would be.
std::vector<glm::dvec3> spanningShape(const SettledNet& net);

/// In metres: the furthest that a knot or a ring lies below that shape, or below the plane of the pins. What
/// is built steeper than 45 degrees, such as a hanger or a mast, has no sag.
Extreme sagOf(const SettledNet& net);

} // namespace knotwork
