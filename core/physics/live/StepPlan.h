#pragma once

#include "core/physics/Pose.h"
#include "core/physics/World.h"
#include "core/physics/structure/Structure.h"

namespace knotwork {

/// Where only the end counts, a frame need not be live, and no more than stable.
enum class Purpose : std::uint8_t { Motion, Rest };

/// How an island is stepped. It follows from the scene alone, and never from the clock.
struct StepPlan {
    enum class Kind : std::uint8_t {
        Faithful,
        Rigged,       ///< faithful although quick stepping was asked for, since that has no bars or rings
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

    /// `bodyMass` is that of the island's bodies together.
    static StepPlan of(std::span<const Net> nets, double bodyMass, const World& world,
                       Purpose purpose = Purpose::Motion);

    [[nodiscard]] bool isFaithful() const { return kind == Kind::Faithful || kind == Kind::Rigged; }

    Kind kind = Kind::Faithful;
    int substeps = 1; ///< in a frame; a quick net may ask for more
};

/// For each knot, the mass over dt^2 below which faithful stepping is unstable there, in N/m.
std::vector<double> stableMassRates(const Structure& structure);

} // namespace knotwork
