#pragma once

#include "core/physics/contact/Collider.h"
#include "core/physics/contact/Contact.h"

namespace knotwork {

/// Finds where the bodies among these colliders may touch the floor and the other colliders, during the slice
/// of which these are the ways. `fall` is how far gravity takes a body in that time.
void findBodyContacts(std::span<const Collider> colliders, std::optional<double> floor, double fall,
                      std::vector<Contact<0>>& contacts);

/// Starts each contact from the impulses of an earlier one at its place. A light body under a heavy one needs
/// hundreds of rounds to find them afresh.
void inheritImpulses(std::vector<Contact<0>> earlier, std::span<Contact<0>> contacts);

} // namespace knotwork
