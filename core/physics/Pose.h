#pragma once

#include "core/geometry/Graph.h"
#include <algorithm>

namespace knotwork {

struct Anchor {
    Knot knot;
    glm::vec3 force; ///< that the net puts on the pin, in newtons
};

/// All the state that a net needs to carry on, about its own origin. A classic net has positions alone.
struct Pose {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> velocities;
    std::vector<float> shortenings; ///< of each spring, in metres; see LiveSolver
    std::vector<float> tensions;    ///< of each thread, in newtons
    std::vector<ThreadNumber> torn; ///< sorted
    std::vector<Anchor> anchors;
    int substeps = 0;   ///< that the shortenings were found with
    float tautness = 0; ///< see LiveSolver
    /// Knots were put here by hand, and threads may be far too long. They are eased back without a kick.
    bool handled = false;

    /// The threads that are torn or among these cuts.
    [[nodiscard]] std::vector<ThreadNumber> severedWith(const std::vector<ThreadNumber>& cuts) const
    {
        std::vector<ThreadNumber> severed;
        std::ranges::set_union(cuts, torn, std::back_inserter(severed));
        return severed;
    }
};

} // namespace knotwork
