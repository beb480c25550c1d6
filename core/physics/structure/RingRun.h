#pragma once

#include "core/physics/Pose.h"
#include "core/physics/structure/Structure.h"

#include <map>

namespace knotwork {

/// A length of rope along which rings ride. They pass its knots, but not each other. It ends at knots where
/// anything else is tied, pinned or hung.
struct RingRun {
    struct Rider {
        std::uint32_t ring; ///< its number in the net
        Knot knot;
        std::size_t leg;  ///< the number of its thread in the run
        double creep = 0; ///< as a seat's, but along the run
    };

    /// Where the riders of the leg that has this one end.
    [[nodiscard]] std::size_t endOfLeg(std::size_t rider) const;
    /// After knots have passed through rings: spreads those before the rider of this number, or after the
    /// last, evenly along the line through the ones that were there before. `ofRiders` are their marks.
    void spreadKnots(std::size_t span, std::span<const double> ofRiders, const std::vector<bool>& hasPassed,
                     std::span<glm::dvec3> places) const;

    std::vector<Knot> knots;
    std::vector<ThreadNumber> threads; ///< each from the knot of its number to the next
    std::vector<double> marks;         ///< of the knots, along the unstressed rope
    std::vector<Rider> riders;         ///< in their order along it
};

/// What decides where a net's rings are.
struct RingSetting {
    const Structure& structure;
    std::span<const ThreadNumber> severed;
    std::span<const Hold> pins;
    std::span<const glm::dvec3> places;
    /// Unless these are the seats of its rings, each ring goes along its rope to where that passes nearest.
    std::span<const RingSeat> seats;
};

/// A ring whose thread is severed is on no run.
std::vector<RingRun> ringRuns(const RingSetting& setting);
/// A ring that is on no run keeps a seat on a thread that is severed.
std::vector<RingSeat> seatsOf(std::span<const RingRun> runs, const RingSetting& setting);

/// By its knot, each ring that nothing else holds, with all that hangs from it.
std::map<Knot, std::vector<Knot>> ridingParts(std::size_t knotCount, std::span<const Thread> threads,
                                              std::span<const Knot> pins, std::span<const Knot> rings);

} // namespace knotwork
