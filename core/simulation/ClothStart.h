#pragma once

#include "core/simulation/NetBody.h"
#include "core/simulation/SolidBody.h"

namespace knotwork {

/// What fabric may be built on or in.
struct Surroundings {
    std::vector<SolidBody*> colliders;
    std::vector<NetBody*> fabrics; ///< that have yet to move
    std::optional<double> floor;
    const std::map<ObjectId, QString>& names;
};

/// Takes each of the fabrics off the colliders that it is built right on. Throws an Error if one has no room
/// for that, is pinned under the floor, or lies in the same place as another.
void startClear(const Surroundings& surroundings);

/// Whether a pin lies within the collider's bounds, as a flag's do in its pole.
bool isPinnedAt(const NetFrame& net, const Collider& collider);

} // namespace knotwork
