#pragma once

#include "core/base/Progress.h"

#include <glm/glm.hpp>

#include <array>
#include <span>
#include <vector>

namespace knotwork {

using Segment = std::array<glm::dvec3, 2>;

/// For each segment, the places between its ends, from 0 to 1 and in order, at which one of the others passes
/// or ends within the tolerance. Those may include the segments themselves, and single points. Throws if
/// there are more than a scene could hold as knots.
std::vector<std::vector<double>> crossings(std::span<const Segment> segments, std::span<const Segment> others,
                                           double tolerance, const Progress& progress);

} // namespace knotwork
