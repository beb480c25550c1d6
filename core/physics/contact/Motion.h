#pragma once

#include "core/geometry/Graph.h"
#include "core/physics/contact/Held.h"

namespace knotwork {

/// The knots of a Shell during one slice of a frame, about the origin of the first net.
struct Motion {
    std::vector<glm::vec3> at;   ///< as the slice begins
    std::vector<glm::vec3> move; ///< that is expected during it
    std::vector<float> inverseMass;
    std::vector<float> longest; ///< side at each knot, as the frame began

    [[nodiscard]] bool isHeld(Knot knot) const { return inverseMass[knot] == heldInverseMass; }
};

} // namespace knotwork
