#pragma once

#include "core/physics/statics/StaticNet.h"

namespace knotwork {

/// A thread's tension and slack, or the floor's push on a knot and the gap above it. Both stay positive
/// while their product is driven to zero, and `give x force - gap` must come to equal the overlap.
/// A bar has no gap, and its force has either sign.
struct Inequality {
    void linearise(double overlap, double goal);
    /// Neither falls below the part `kept` of what it was.
    void advance(double overlapChange, double step, double kept);

    double force = 0;
    double gap = 0;
    double give = 0; // m/N
    // Of the current step: the force changes by offset + stiffness x the change in overlap.
    double complement = 0;
    double stiffness = 0;
    double offset = 0;
};

/// Finds where the forces balance, by a primal-dual interior-point method (Nocedal and Wright, "Numerical
/// Optimization", chapter 19). Rope alone has a convex energy, but that is singular at slack threads and on a
/// flat start, where Newton's method fails. Bars end the convexity: the matrix is then shifted until it
/// factorises, so that each step still leads downhill.
class InteriorPoint {
public:
    struct Start {
        bool isWarm = false; ///< from the problem's tensions
        double gap = 0.1;    ///< of a cold start, over each thread's length
        /// How the wind's force follows the threads as they turn. Without this, it lags a step behind.
        bool followsWind = true;
        double caution = 1; ///< by which bars and rings are held to shorter steps
        int mostSteps = 150;
    };

    InteriorPoint(const StaticProblem& problem, const Start& start);
    Equilibrium solve(Progress& progress);

private:
    struct Goal {
        double product; ///< of force and gap, to aim for next
        double part;    ///< of the present one
        double misfit;  ///< the worst of a length and its tension, as a strain
    };

    [[nodiscard]] double usualForce() const;
    void begin();
    [[nodiscard]] Goal goal() const;
    [[nodiscard]] bool factorise(Tangent tangent);
    /// Returns nothing if the matrix did not factorise.
    std::optional<std::vector<glm::dvec3>> findMoves(Tangent tangent, double misfit,
                                                     const std::vector<glm::dvec3>& forces);
    void step();
    [[nodiscard]] double tolerance(ThreadNumber thread) const;
    [[nodiscard]] bool isAtEase() const;
    Equilibrium judge();

    const StaticProblem& m_problem;
    Start m_start;
    std::span<const Spring> m_springs;
    StaticNet m_net;
    std::vector<Inequality> m_threads;
    std::vector<std::pair<Knot, Inequality>> m_floor;
    bool m_isRigged;
    bool m_isUnloaded = false;
    double m_largest = 0; // N
    double m_softening = 1e-15;
    double m_convexity = 0;
    double m_restraint = 0; ///< over the largest force
    double m_excess = 1;    ///< of the last step
    int m_factorisations = 0;
};

} // namespace knotwork
