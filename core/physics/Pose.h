#pragma once

#include "core/geometry/Graph.h"
#include <algorithm>

namespace knotwork {

/// The nearest that floats can hold.
inline glm::dvec3 asFloats(const glm::dvec3& vector)
{
    return glm::vec3(vector);
}

struct Anchor {
    Knot knot;
    glm::vec3 force; ///< that the net puts on the pin, in newtons, as a mean over the last frame
};

/// Where a knot is held, about its net's origin.
struct Hold {
    Knot knot;
    glm::dvec3 position;
    bool isTied = false;  ///< it follows a body, another net or a rail instead
    glm::dmat3 slides{0}; ///< projects onto the directions in which a rail leaves it free
    /// It goes to its place slowly and in step with the others that do, so that cloth is gathered and not
    /// flung.
    bool isGentle = false;

    [[nodiscard]] bool isOnRail() const { return slides != glm::dmat3(0); }
    /// The place nearest to this one at which it is held.
    [[nodiscard]] glm::dvec3 nearestTo(const glm::dvec3& place) const
    {
        return position + slides * (place - position);
    }

    bool operator==(const Hold&) const = default;
};

/// Where a ring has got to. Seats are sorted by thread, and along each from its first knot.
struct RingSeat {
    std::uint32_t ring; ///< its number in the net
    Knot knot;
    ThreadNumber home; ///< the thread that the ring names
    ThreadNumber thread;
    float creep =
        0; ///< how far it has slipped towards the thread's second knot while friction holds, in metres

    bool operator==(const RingSeat&) const = default;
};

/// The knots that a thread runs through: its ends, and the rings between.
std::vector<Knot> wayOf(ThreadNumber number, const Thread& thread, std::span<const RingSeat> seats);
/// The straight pieces of these threads, each with its thread.
std::vector<std::pair<Thread, ThreadNumber>> piecesOf(std::span<const ThreadNumber> numbers,
                                                      std::span<const Thread> threads,
                                                      std::span<const RingSeat> seats);

/// How near an island is to sleep. Each of its nets and bodies carries a copy.
struct Stillness {
    int stillFrames = 0;           ///< in a row
    std::uint64_t asleepUnder = 0; ///< a digest of all that acted on it as it fell asleep
    int calmFrames = 0;            ///< for which the Calm command still acts

    bool operator==(const Stillness&) const = default;
};

/// A solver's own numbers, with which a run carries on bit for bit. A net can start without them.
struct SolverCache {
    // Of faithful stepping.
    std::vector<glm::vec3> remainders; ///< what each position lost as it became a float
    std::vector<glm::vec3> creeps;     ///< of each spring, in metres; see Loss.h
    // Of quick stepping; see QuickNet.
    std::vector<float> shortenings; ///< of each spring, in metres
    int substeps = 0;               ///< that the shortenings were found with
    float tautness = 0;
};

/// The state of a net, about its own origin. A classic net has positions alone.
struct Pose {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> velocities;
    std::vector<float> tensions;    ///< of each thread, in newtons
    std::vector<ThreadNumber> torn; ///< sorted
    std::vector<Anchor> anchors;
    std::vector<RingSeat> seats;
    /// An edit may have left threads far too long. They are eased back without a kick.
    bool overstretched = false;
    Stillness stillness;
    SolverCache cache;

    static Pose at(std::span<const glm::dvec3> places)
    {
        Pose pose;
        pose.positions.resize(places.size());
        pose.cache.remainders.resize(places.size());
        for (Knot knot = 0; knot < places.size(); ++knot)
            pose.setPlace(knot, places[knot]);
        return pose;
    }
    /// To what a position and its remainder can hold.
    static glm::dvec3 rounded(const glm::dvec3& place)
    {
        const glm::dvec3 position = asFloats(place);
        return position + asFloats(place - position);
    }
    [[nodiscard]] bool isPrecise() const { return cache.remainders.size() == positions.size(); }
    /// A knot's position, with every digit that is known.
    [[nodiscard]] glm::dvec3 place(Knot knot) const
    {
        return glm::dvec3(positions[knot]) +
               (isPrecise() ? glm::dvec3(cache.remainders[knot]) : glm::dvec3(0));
    }
    [[nodiscard]] std::vector<glm::dvec3> places() const
    {
        std::vector<glm::dvec3> all(positions.size());
        for (Knot knot = 0; knot < all.size(); ++knot)
            all[knot] = place(knot);
        return all;
    }
    void setPlace(Knot knot, const glm::dvec3& place)
    {
        positions[knot] = place;
        if (isPrecise())
            cache.remainders[knot] = place - asFloats(place);
    }
    /// The threads that are torn or among these cuts.
    [[nodiscard]] std::vector<ThreadNumber> severedWith(const std::vector<ThreadNumber>& cuts) const
    {
        std::vector<ThreadNumber> severed;
        std::ranges::set_union(cuts, torn, std::back_inserter(severed));
        return severed;
    }
};

/// The state of a free body, in world coordinates.
struct BodyPose {
    glm::dvec3 position{0}; ///< of its triangles' origin
    glm::dquat turn{1, 0, 0, 0};
    glm::dvec3 velocity{0}; ///< of its centre of mass, in m/s
    glm::dvec3 spin{0};     // rad/s
    Stillness stillness;

    bool operator==(const BodyPose&) const = default;
};

} // namespace knotwork
