#pragma once

#include "core/physics/Pose.h"
#include "core/physics/World.h"
#include "core/physics/structure/Structure.h"

namespace knotwork {

/// How an island is stepped. It follows from the scene alone, and never from the clock.
struct StepPlan {
    enum class Kind : std::uint8_t {
        Faithful,
        Quick,        ///< since faithful stepping would not run live, and nothing calls for it
        QuickAsAsked, ///< although a mass, a body or tearing calls for faithful stepping
        TooStiff      ///< quick, since faithful stepping would take more than `mostSubsteps`
    };
    static constexpr int mostSubsteps = 30'000;

    struct Net {
        const Structure* structure;
        std::span<const Hold> pins;
        bool tears;
        bool selfCollision;
    };

    /// `bodyMass` is that of the island's bodies together. `patience` multiplies the time that a frame may take.
    static StepPlan of(std::span<const Net> nets, double bodyMass, const World& world, double patience = 1);

    [[nodiscard]] bool isFaithful() const { return kind == Kind::Faithful; }

    Kind kind = Kind::Faithful;
    int substeps = 1; ///< in a frame; a quick net may ask for more
};

/// For each knot, the mass over dt^2 below which faithful stepping is unstable there, in N/m.
std::vector<double> stableMassRates(const Structure& structure);

} // namespace knotwork
