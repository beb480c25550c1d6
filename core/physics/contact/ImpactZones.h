#pragma once

#include "core/physics/contact/Contact.h"

namespace knotwork {

/// The last resort against a crossing (Provot, "Collision and Self-Collision Handling in Cloth Model
/// Dedicated to Design Garments", 1997). The knots of contacts that are about to fail meet without a bounce:
/// for this substep they share their momentum, or go with the pin or the collider that they meet.
///
/// Returns how many contacts were failing.
int mergeImpacts(std::span<Contact<4>* const> betweenNets, std::span<Contact<3>* const> onElements,
                 const Motion& motion, std::span<glm::vec3> moves);

} // namespace knotwork
