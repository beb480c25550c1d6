#pragma once

#include "core/physics/statics/StaticSolver.h"

namespace knotwork {

/// Which knots of a problem can move. A part that has no pin and no load is held at one knot.
struct Freedom {
    /// `loads` has the force on each knot.
    Freedom(const StaticProblem& problem, std::span<const RingSeat> seats, std::span<const glm::dvec3> loads);

    std::vector<bool> isFree;   ///< a knot on a rail is
    std::vector<bool> isAdrift; ///< in a part whose pins, if it has any, all slide
    Trouble trouble;
};

} // namespace knotwork
