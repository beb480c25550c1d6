#pragma once

#include "core/physics/statics/StaticSolver.h"
#include "core/scene/Scene.h"

namespace knotwork {

/// A net whose ropes are cut to the tensions that it asks for. The lengths follow from its design alone.
struct CutNet {
    /// Finding them can take seconds, so the last few are remembered.
    static CutNet of(const Object& net, const std::shared_ptr<const Topology>& topology, double gravity,
                     Progress& progress);

    /// Whether it asks for tensions that no lengths give. Its ropes are then cut as if they stayed as built.
    [[nodiscard]] bool hasFailed() const { return unloaded && !unloaded->converged; }

    std::shared_ptr<const Structure> structure;
    std::shared_ptr<const Equilibrium> unloaded; ///< under its own weight; null if it asks for no tension
};

} // namespace knotwork
