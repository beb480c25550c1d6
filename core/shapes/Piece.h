#pragma once

#include "core/geometry/Topology.h"

namespace knotwork {

/// A level piece of square weave, trimmed at the outline. Its rows and columns are ropes, and the threads
/// along its cut edge are of none. `grain` is in degrees. Throws an Error if no mesh fits in it.
Graph cutPiece(const Outline& outline, double spacing, double grain);

/// About the origin, and round to the eye at this spacing.
Outline circle(double radius, double spacing);

double areaOfLoop(std::span<const glm::dvec2> loop);
/// In square metres, without its holes.
double areaOf(const Outline& outline);

} // namespace knotwork
