#pragma once

#include "core/geometry/Graph.h"
#include "core/scene/ObjectId.h"

namespace knotwork {

/// A knot, or the centre of a body, in the user's hand.
struct Grab {
    ObjectId object;
    Knot knot;
    glm::dvec3 position;          ///< in world coordinates
    std::vector<Knot> companions; ///< if the knot is a pin: the other pins that move with it, sorted

    bool operator==(const Grab&) const = default;
};

} // namespace knotwork
