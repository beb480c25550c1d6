#pragma once

#include "core/physics/contact/Collider.h"

namespace knotwork {

/// A thread's two ends before a move, and then after it, in world coordinates.
using SweptThread = std::array<glm::dvec3, 4>;

/// Whether it comes within so many metres of the collider on the straight way between.
bool touches(const SweptThread& thread, double clearance, const Collider& collider);

} // namespace knotwork
