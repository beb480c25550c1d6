#pragma once

#include "core/physics/statics/StaticSolver.h"
#include "core/scene/Scene.h"

namespace knotwork {

/// A net whose ropes are cut to the tensions that it asks for. The lengths follow from its design alone.
struct CutNet {
    /// What they depend on beside the net. It is empty for a net that has neither tensions nor rings.
    struct Setting {
        static Setting of(const Object& net, const Scene& scene);

        std::vector<Hold> pins;   ///< one that is tied to a net is where that knot is pinned or built
        std::vector<Knot> tiedTo; ///< the knots that other pins are tied to, which stop rings
        double gravity = 0;

        bool operator==(const Setting&) const = default;
    };

    /// Finding them can take seconds, so the last few are remembered.
    static CutNet of(const Net& net, const std::shared_ptr<const Topology>& topology, const Setting& setting,
                     Progress& progress);

    /// Whether it asks for tensions that no lengths give. Its ropes are then cut as if they stayed as built.
    [[nodiscard]] bool hasFailed() const { return unloaded && !unloaded->converged; }

    std::shared_ptr<const Structure> structure;
    std::shared_ptr<const Equilibrium> unloaded; ///< under its own weight; null if it asks for no tension
    bool keepsShape = false;                     ///< see Tensioned
};

} // namespace knotwork
