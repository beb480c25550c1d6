#pragma once

#include "core/physics/statics/Freedom.h"
#include "core/physics/statics/StaticRings.h"

namespace knotwork {

/// A net as a static solve moves it: its lengths, its forces, and how they change with the places.
/// Lists go by the numbers of knots and threads, and a severed thread has neither tension nor stiffness.
class StaticNet {
public:
    explicit StaticNet(const StaticProblem& problem);

    [[nodiscard]] const Freedom& freedom() const { return m_freedom; }
    [[nodiscard]] std::span<const ThreadNumber> intact() const { return m_intact; }
    [[nodiscard]] const std::vector<glm::dvec3>& places() const { return m_places; }
    [[nodiscard]] double length(ThreadNumber thread) const { return m_lengths[thread]; }
    [[nodiscard]] double stretch(ThreadNumber thread) const
    {
        return m_lengths[thread] - m_springs[thread].unstressed;
    }
    /// Weight, loads and the wind.
    [[nodiscard]] const std::vector<glm::dvec3>& loads() const { return m_loads; }
    [[nodiscard]] std::vector<RingSeat> seats() const { return m_rings.seats(setting()); }
    StaticRings& rings() { return m_rings; }

    /// On each knot, with the loads. See StaticRings for `isVerdict`.
    [[nodiscard]] std::vector<glm::dvec3> forces(std::span<const double> tensions, bool isVerdict);
    /// See StaticRings.
    bool freeCaughtKnots(std::span<const double> tensions);
    /// Takes out what pins and rails carry.
    void keepFreeParts(std::span<glm::dvec3> forces) const;

    /// Returns false unless it resists every move.
    [[nodiscard]] bool factorise(const Tangent& tangent);
    [[nodiscard]] std::vector<glm::dvec3> solve(std::vector<glm::dvec3> forces);
    /// The same, where the wind's force changes as the threads turn.
    [[nodiscard]] std::vector<glm::dvec3> solveInWind(std::vector<glm::dvec3> forces);
    [[nodiscard]] std::vector<double> lengthenings(std::span<const glm::dvec3> moves) const;
    /// How many times further the moves go than they can be trusted to.
    struct Excess {
        double ofRope, ofRigging;
    };
    [[nodiscard]] Excess excessOf(std::span<const glm::dvec3> moves) const;
    /// `rounding` is that of the rings.
    void move(std::span<const glm::dvec3> moves, double rounding);

private:
    [[nodiscard]] RingSetting setting() const
    {
        return {m_problem.structure, m_problem.severed, m_problem.pins, m_places, m_problem.seats};
    }
    void findPlainThreads();
    void measure(double rounding);
    [[nodiscard]] std::vector<glm::dvec3> findLoads() const;
    void assembleThreads(const Tangent& tangent);
    void assembleHinges();
    void keepToRails(double least);

    const StaticProblem& m_problem;
    std::span<const Spring> m_springs;
    std::vector<ThreadNumber> m_intact;
    std::vector<ThreadNumber> m_plain; ///< those of them that run through no ring
    std::vector<Hinge> m_hinges;
    std::vector<glm::dvec3> m_places;
    StaticRings m_rings;
    std::vector<glm::dvec3> m_loads;
    Freedom m_freedom;
    std::vector<double> m_lengths;
    std::vector<glm::dvec3> m_directions;
    /// Its links are the threads, three for each hinge, and the rings'. Null until it is needed.
    std::unique_ptr<StiffnessMatrix> m_matrix;
};

} // namespace knotwork
