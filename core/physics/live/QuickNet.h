#pragma once

#include "core/physics/live/LiveNet.h"

namespace knotwork {

/// Stepping for nets that are too fine and stiff to follow live. It is right at rest, and only there.
///
/// One pass leaves a spring too long by about tension x dt^2 / mass, so a net would hang too low.
/// Once a frame, each spring's aim is therefore shortened against the stretch that its tension does not
/// account for. At rest the net then has its true lengths, whatever the number of substeps.
class QuickNet final : public LiveNet {
public:
    /// In 1/s. The shortening feeds energy in, so quick stepping has at least this much damping.
    static constexpr double leastDamping = 2;

    explicit QuickNet(const Structure& structure);

    [[nodiscard]] int substepsWanted(const World& world, bool meetsItself) override;
    [[nodiscard]] bool stayedWithin(float distance) const override;
    /// The cache with which the net, held as it is now, stays at these places under these tensions.
    SolverCache cacheAtRest(std::vector<glm::dvec3> places, std::span<const double> tensions,
                            const World& world);

private:
    [[nodiscard]] glm::dvec3 place(Knot knot) const override { return m_lanes.get(m_lanes.positions, knot); }
    void setPlace(Knot knot, const glm::dvec3& place) override
    {
        m_lanes.put(m_lanes.positions, knot, place);
    }
    void loadSprings(const Pose& pose) override;
    void saveSprings(Pose& pose) const override;
    void fillSprings() override;
    [[nodiscard]] double inertiaOf(Knot knot) const override
    {
        return std::max(m_structure->masses[knot], m_leastInertia);
    }
    [[nodiscard]] double springEnergy() const override;
    void open(const World& world) override;
    std::vector<ThreadNumber> close() override;
    [[nodiscard]] bool isFaithful() const override { return false; }

    void scaleShortenings(float factor);
    [[nodiscard]] int mostSubsteps() const;
    /// What loads, each pin's share of the weight and the hand will cause. It counts before any tension
    /// exists.
    [[nodiscard]] double expectedTautness(double gravity) const;

    std::vector<QuickSprings::Block> m_springs;
    std::vector<QuickSprings::Record> m_records;
    std::vector<QuickSprings::Report> m_reports;
    std::vector<KnotBlock> m_before; ///< the positions as the last frame began; empty if it was moving then
    int m_substeps = 0;              ///< that the shortenings were found with
    float m_tautness = 0;            ///< the largest tension x inverse mass / length, in 1/s^2
    bool m_overwhelmed = false;

    // Derived from the structure.
    double m_ownMass = 0;      ///< without what it carries
    double m_leastInertia = 0; ///< of a knot, in kilograms
};

} // namespace knotwork
