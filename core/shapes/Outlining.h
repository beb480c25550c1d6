#pragma once

#include "core/geometry/Shape.h"

namespace knotwork {

/// The closed loops of a flat net's border, or of its threads if it has no faces, seen from above. The
/// largest comes first. Loose lines, such as a pattern's grain line and notches, are left out. Throws an
/// Error if the rest are not such loops.
Outline outlineOf(const Shape& shape);

} // namespace knotwork
