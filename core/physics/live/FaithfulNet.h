#pragma once

#include "core/physics/contact/Ties.h"
#include "core/physics/live/LiveNet.h"
#include "core/physics/live/LiveRings.h"

namespace knotwork {

/// Stepping that follows the real motion, and keeps energy and momentum. FaithfulKernel.cpp has the method,
/// and StepPlan its limit. Places are doubles between frames; within one, the kernel works on the shifts from
/// those.
class FaithfulNet final : public LiveNet {
public:
    /// A net that a tie is to bring along has neither weight nor more inertia than it needs, and so keeps up.
    enum class Easing : std::uint8_t { None, InPlace, InTow };

    explicit FaithfulNet(const Structure& structure);

    KnotAccess knots() override;
    [[nodiscard]] bool stayedWithin(float distance) const override { return m_furthest <= distance; }
    /// The hand on a knot that is no pin. It pulls along with the contacts.
    [[nodiscard]] std::optional<Grip> grip() const;
    /// Sets the inertia for frames of so many substeps.
    void prepare(const World& world, int substeps);

    /// Whether its threads' lengths are an edit's work, and no tension's.
    [[nodiscard]] bool needsEasing(const World& world) const;
    /// While it is eased, nothing tears and the material forgets its past.
    void setEasing(Easing easing);

    [[nodiscard]] glm::dvec3 place(Knot knot) const override { return m_places[knot]; }

private:
    void setPlace(Knot knot, const glm::dvec3& place) override { m_places[knot] = Pose::rounded(place); }
    void loadSprings(const Pose& pose) override;
    void saveSprings(Pose& pose) const override;
    void fillSprings() override { seatRings(); } // the rest is filled for each frame
    void followPins() override { seatRings(); }
    [[nodiscard]] bool hasRings() const override { return !m_rings.isEmpty(); }
    void pullRings() override;
    [[nodiscard]] double massInRings() const override;
    [[nodiscard]] double inertiaOf(Knot knot) const override;
    [[nodiscard]] double springEnergy() const override;
    void open(const World& world) override;
    std::vector<ThreadNumber> close() override;
    [[nodiscard]] bool isFaithful() const override { return true; }

    [[nodiscard]] glm::dvec3 spanOf(const Spring& spring) const
    {
        return m_places[spring.ends.b] - m_places[spring.ends.a];
    }
    /// The stretch at which it has no tension for now.
    [[nodiscard]] double setOf(std::size_t spring) const;
    /// Of the material itself, which takes up no slack, and of a compression only its share.
    [[nodiscard]] double stretchOf(std::size_t spring) const;
    /// Through its rings, if it has any.
    [[nodiscard]] double lengthOf(std::size_t spring) const
    {
        const auto way = m_ways.find(spring);
        return way == m_ways.end() ? glm::length(spanOf(m_structure->springs[spring])) : way->second.length;
    }
    [[nodiscard]] RingSetting ringSetting() const
    {
        return {*m_structure, severed(), m_pins, m_places, m_seats};
    }
    [[nodiscard]] double weightOf(ThreadNumber thread) const
    {
        return m_gravity * m_structure->massesPerLength[thread] * m_structure->springs[thread].unstressed;
    }
    void seatRings();
    void layWays();
    void relaxFully();
    void openBars();
    void openRings();
    std::vector<ThreadNumber> takePeaks();
    void openSprings();
    void openBending();

    std::vector<glm::dvec3> m_places;
    std::vector<glm::vec3> m_creeps; ///< of each spring; empty if none has any loss
    std::vector<double> m_massRates; ///< see stableMassRates()
    double m_squaredStep = 0;
    Easing m_easing = Easing::None;
    float m_furthest = 0; ///< that a knot went in the last frame

    std::vector<FaithfulSprings::Block> m_springs;
    std::vector<Lanes> m_strengths, m_lowest;
    std::vector<KnotBlock> m_ahead;
    std::vector<FaithfulSprings::Bars> m_bars; ///< empty if it has none

    LiveRings m_rings;
    std::vector<RingSeat> m_seats;
    std::map<std::size_t, Way> m_ways; ///< of the threads that have rings, between frames
    double m_gravity = 0;
};

} // namespace knotwork
