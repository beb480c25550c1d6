#pragma once

#include "core/physics/LiveLayout.h"
#include "core/physics/StaticSolver.h"

namespace knotwork {

/// Cord and fabric in motion: many substeps, each with one pass over the springs.
///
/// One pass leaves a spring too long by about tension x dt^2 / mass, so a net would hang too low.
/// Once a frame, each spring's aim is therefore shortened against the stretch that its tension does not
/// account for. At rest the net then has its true lengths, whatever the number of substeps.
class LiveSolver : public NetSolver {
public:
    explicit LiveSolver(Structure structure);

    /// Other figures for the same springs and hinges. `cuts` are threads severed by hand.
    void update(Structure structure);
    void setCuts(std::vector<ThreadNumber> cuts, bool tears);

    void load(const Pose& pose) override;
    [[nodiscard]] Pose pose() const override;
    void hold(const std::vector<Hold>& pins, const std::optional<Hold>& hand) override;
    int beginFrame(const World& world) override;

    void advance(int substeps, const Progress& progress) override;
    void readPositions(std::span<glm::vec3> positions, const glm::vec3& offset) const override;
    void readLightness(std::span<float> lightness) const override;
    void shift(std::span<const glm::vec3> shifts, int substeps) override;
    void endFrame(const Progress& progress) override;
    void mark() override;
    bool calm(std::span<const float> play) override;

    /// The pose from which the net, held as it is now, stays in this equilibrium.
    Pose poseAtRest(const Equilibrium& rest, std::vector<ThreadNumber> torn, const World& world);

private:
    float& number(std::vector<KnotBlock>& blocks, Knot knot, int component) const
    {
        return reinterpret_cast<float*>(blocks.data())[m_layout.offset(m_layout.slotOf[knot], component)];
    }
    void put(std::vector<KnotBlock>& blocks, Knot knot, const glm::vec3& value) const
    {
        for (int axis = 0; axis < 3; ++axis)
            number(blocks, knot, axis) = value[axis];
    }
    [[nodiscard]] glm::vec3 get(const std::vector<KnotBlock>& blocks, Knot knot) const
    {
        const float* x =
            reinterpret_cast<const float*>(blocks.data()) + m_layout.offset(m_layout.slotOf[knot], 0);
        const std::size_t stride = m_layout.offset(0, 1);
        return {x[0], x[stride], x[2 * stride]};
    }

    [[nodiscard]] std::vector<glm::vec3> getAll(const std::vector<KnotBlock>& blocks) const;
    void setAcceleration(Knot knot, const glm::vec3& acceleration);

    void fillSprings();
    void fillKnots(double gravity);
    void fillDrags(const glm::vec3& wind);
    void scaleShortenings(float factor);
    [[nodiscard]] double inertiaOf(Knot knot) const
    {
        return std::max(m_structure.masses[knot], m_leastInertia);
    }
    [[nodiscard]] float handForce() const;
    [[nodiscard]] double tautnessUnder(Knot knot, double force) const;
    [[nodiscard]] glm::vec3 wayTowards(const Hold& hold) const;
    [[nodiscard]] LiveFrame describeFrame(const World& world);
    void movePins(const LiveFrame& frame);
    void readAnchors(const LiveFrame& frame);
    void tear();

    Structure m_structure;
    LiveLayout m_layout;
    std::vector<KnotBlock> m_positions, m_moves, m_ahead;
    std::vector<std::array<Lanes, 3>> m_accelerations;
    std::vector<std::array<Lanes, 6>> m_drags;
    std::vector<SpringBlock> m_springs;
    std::vector<SpringRecord> m_records;
    std::vector<HingeBlock> m_hinges;
    std::vector<StageReport> m_reports;

    std::vector<Hold> m_pins;
    std::vector<glm::vec3> m_pinPulls; ///< each pinned knot's own weight and load, as an acceleration
    std::optional<Hold> m_hand;
    std::vector<ThreadNumber> m_cuts, m_severed;
    bool m_tears = false;
    Pose m_state; ///< but for the arrays that the blocks hold

    struct {
        std::vector<KnotBlock> positions, moves;
        std::vector<SpringRecord> records;
        Pose state;
    } m_mark;

    // Of the frame under way.
    LiveFrame m_frame{};
    int m_done = 0; ///< substeps
    bool m_overwhelmed = false;

    // Derived from the structure.
    std::optional<double> m_filledGravity;
    double m_totalForce = 0;   ///< the weight on Earth and the loads, in newtons
    double m_leastInertia = 0; ///< of a knot, in kilograms
    double m_loadTautness = 0;
    double m_bending = 0;
    double m_topPinSpeed = 0; // m/s
};

} // namespace knotwork
