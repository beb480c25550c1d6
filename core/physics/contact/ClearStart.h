#pragma once

#include "core/physics/contact/Collider.h"

namespace knotwork {

/// Knots that lie right on a collider have no side of it to keep to. If any of these do, this is the shift
/// that takes them out of it by their clearance: upwards, unless only the other side is open. Places are the
/// world's.
std::optional<glm::dvec3> shiftClearOf(const Collider& collider, std::span<const glm::dvec3> places,
                                       double clearance);

} // namespace knotwork
