#pragma once

#include "core/base/Progress.h"
#include "core/geometry/Graph.h"

namespace knotwork {

/// For each knot, its part of the area that the threads enclose, seen from above. Each mesh is shared among
/// the knots round it. What lies under something else counts once, and a hole counts as covered.
std::vector<double> planAreas(std::span<const glm::dvec3> knots, std::span<const Thread> threads,
                              const Progress& progress);

} // namespace knotwork
