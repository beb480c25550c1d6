#pragma once

#include "core/physics/statics/StiffnessMatrix.h"
#include "core/physics/statics/Tangent.h"
#include "core/physics/structure/RingRun.h"
#include "core/physics/structure/Way.h"

namespace knotwork {

/// The threads that run through rings, as a static solve follows them.
///
/// A ring can come to lie against another or against the end of its run, where a piece's length has a sharp
/// point. There the length is rounded off, and the direction of the pull is an unknown of its own (Chan,
/// Golub and Mulet, SIAM J. Sci. Comput. 20, 1999). Friction's sharp point is treated in the same way.
class StaticRings {
public:
    /// Friction holds each ring to where it is now.
    StaticRings(const RingSetting& setting, double gravity);

    /// Lets friction go on holding what the seats say, under these tensions.
    void resumeFriction(std::span<const double> tensions);
    [[nodiscard]] std::vector<RingSeat> seats(const RingSetting& setting) const;
    [[nodiscard]] std::vector<ThreadNumber> threads() const;
    /// On any one thread.
    [[nodiscard]] std::size_t mostRings() const;
    /// Every pair of knots that share a way, in the order in which `assemble` fills them.
    [[nodiscard]] std::vector<Thread> links() const;

    /// Sets the lengths of its threads. `rounding` is in metres.
    void measure(std::span<const glm::dvec3> places, double rounding, std::span<double> lengths);
    /// Brings the limits of friction up to date with the threads' mean tensions.
    void limitFriction(std::span<const double> tensions);
    /// For a verdict, the directions and holds are its own unknowns. For a step, they are those of the
    /// places.
    void addForces(std::span<const double> tensions, bool isVerdict, std::span<glm::dvec3> forces);
    /// Replaces the mean tensions by the largest, as the last forces had them.
    void takeLargest(std::span<double> tensions) const;
    /// A knot that kept passing to and fro was made a stop. That is right only if it lies clear of the ring,
    /// or holds no more than its own load. Frees the others, and returns whether there were any.
    bool freeCaughtKnots(std::span<const double> tensions, std::span<const glm::dvec3> loads);
    /// Whether its unknowns agree with the places, to this share of the threads' lengths.
    [[nodiscard]] bool isConsistent(double tolerance) const;

    void assemble(const Tangent& tangent, StiffnessMatrix& matrix, std::size_t firstLink);
    /// Sets those of its threads.
    void findLengthenings(std::span<const glm::dvec3> moves, std::span<double> lengthenings) const;
    /// How many times further the moves go than they can be trusted to.
    [[nodiscard]] double excessOf(std::span<const glm::dvec3> moves) const;
    /// Follows moves that the places have just made, and lays the knots that they take through rings on the
    /// other side. Returns whether there were any.
    bool follow(std::span<const glm::dvec3> moves, std::span<glm::dvec3> places);

private:
    /// Of a piece that can have a sharp point.
    struct Pull {
        glm::dvec3 direction{0}; ///< at most of length 1
        bool isKnown = false;
    };
    /// What is kept for each ring.
    struct Rider {
        Pull before, after; ///< the second only for the last ring of a leg
        double stuckAt = 0; ///< along the unstressed rope
        double slip = 0;    ///< from there
        double mostHeld = 0;
        std::array<double, 2>
            reach{};     ///< the rope before and after it, up to a ring that is pinned or the end
        double held = 0; ///< as a share of that
        std::size_t lastPassed = 0;
        int passes = 0; ///< of that knot of the run, in a row
    };
    /// A thread that has riders.
    struct Leg {
        std::size_t run, number, firstRider;
        ThreadNumber thread;
        double unstressed, weight;
        Way way;
        double rounding = 0;
        std::vector<Pull*> pulls; ///< for each piece; null if its knot can pass through its ring
    };

    void findLegs();
    [[nodiscard]] const RingRun::Rider& riderAt(const Leg& leg, std::size_t node) const
    {
        return m_runs[leg.run].riders[leg.firstRider + node - 1];
    }
    [[nodiscard]] double markOf(const Leg& leg, double part) const
    {
        return m_runs[leg.run].marks[leg.number] + part * leg.unstressed;
    }
    [[nodiscard]] glm::dvec3 heading(const Leg& leg, std::size_t piece,
                                     std::span<const glm::dvec3> places) const;
    void findReaches(const RingRun& run);
    /// Puts two knots that a step has taken past each other at one place.
    void bringTogether(const Thread& pair, std::span<glm::dvec3> places) const;
    /// Rounded off.
    static double slipSize(const Rider& rider, const Leg& leg);
    void share(Leg& leg, double tension, bool isVerdict);
    [[nodiscard]] double frictionStiffness(const Leg& leg, std::size_t node) const;
    /// Returns where its rings have got to along the rope.
    std::vector<double> followLeg(Leg& leg, std::span<const glm::dvec3> moves, std::span<glm::dvec3> places);
    bool reseat(RingRun& run, std::span<double> marks, std::span<glm::dvec3> places);

    const Structure& m_structure;
    double m_gravity;
    std::vector<bool> m_isPinned;
    std::vector<RingRun> m_runs;
    std::vector<Rider> m_riders;
    std::vector<Leg> m_legs;
};

} // namespace knotwork
