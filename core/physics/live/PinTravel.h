#pragma once

#include "core/geometry/Graph.h"

#include <functional>

namespace knotwork {

/// Where a pin is, and where it belongs.
struct Traveller {
    Knot knot;
    glm::dvec3 from, to;
};

/// Where each is next, if they set out in step and none goes further than `strideFor(the longest way)`.
/// Pins that threads join turn together, so that they do not pass through each
/// other; all others do likewise. A half turn is about the line to `middle`.
std::vector<glm::dvec3> nextPlaces(std::span<const Traveller> pins, std::span<const Thread> threads,
                                   const glm::dvec3& middle, const std::function<double(double)>& strideFor);

} // namespace knotwork
