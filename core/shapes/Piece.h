#pragma once

#include "core/geometry/Topology.h"

namespace knotwork {

/// A level piece of square weave, trimmed at the outline. Its rows and columns are ropes, and the threads
/// along its cut edge are of none. `grain` is in degrees. Throws an Error if no mesh fits in it.
Graph cutPiece(const Outline& outline, double spacing, double grain);

/// About the origin, and round to the eye at this spacing.
Outline circle(double radius, double spacing);

/// The closed loops of a flat net's border, or of its threads if it has no faces, seen from above. The
/// largest comes first. Throws an Error if they are not such loops.
Outline outlineOf(const Shape& shape);

/// In square metres, without its holes.
double areaOf(const Outline& outline);

} // namespace knotwork
