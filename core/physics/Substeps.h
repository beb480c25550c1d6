#pragma once

#include "core/physics/NetSolver.h"

namespace knotwork {

/// What decides how many substeps a frame of cord or fabric takes. All of it is state, none the clock.
struct SubstepNeeds {
    double tautness; ///< the largest tension x inverse mass / length, in 1/s^2
    double bending;  ///< the largest hinge stiffness x inverse mass, in 1/s^2
    std::size_t springs;

    [[nodiscard]] int most() const;
    /// A change of count pumps energy unless it is gentle, so it rises at once but falls slowly.
    [[nodiscard]] int after(int last, const World& world) const;
};

} // namespace knotwork
