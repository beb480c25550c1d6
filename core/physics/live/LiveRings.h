#pragma once

#include "core/physics/contact/Mover.h"
#include "core/physics/structure/RingRun.h"
#include "core/physics/structure/Way.h"

#include <optional>

namespace knotwork {

/// The ropes that rings ride along, in faithful stepping. The kernel leaves their threads out, and they pull
/// here, after its forces in each substep.
class LiveRings {
public:
    /// What a thread pulls with during a frame.
    struct Pull {
        double stiffness; // N/m
        double aim;       ///< the length at which it is without tension
        double weight;    // N
        double strength;  ///< at which it tears; infinite if it does not
        double peak = 0;
    };
    /// A net during a frame.
    struct Knots {
        KnotAccess access;
        float* ahead; ///< as in FaithfulSprings
        double squaredStep;
    };

    void seat(const RingSetting& setting);
    [[nodiscard]] bool isEmpty() const { return m_runs.empty(); }
    [[nodiscard]] std::vector<RingSeat> seats(const RingSetting& setting) const
    {
        return seatsOf(m_runs, setting);
    }
    /// Of a thread between frames.
    [[nodiscard]] Way wayAt(std::span<const glm::dvec3> places, std::size_t run,
                            std::size_t firstRider) const;
    [[nodiscard]] std::span<const RingRun> runs() const { return m_runs; }

    /// `pullOf` is asked for each thread of each run.
    void open(std::span<const glm::dvec3> places, const std::function<Pull(ThreadNumber)>& pullOf);
    void pull(const Knots& knots);
    /// Hands each thread's peak on.
    void close(std::span<const glm::dvec3> places, const std::function<void(ThreadNumber, double)>& takePeak);

private:
    /// A piece so short that an explicit pull across it would not be stable.
    struct ShortPiece {
        Thread ends;
        double tension;
        std::optional<glm::dvec3> heading;         ///< of the rope, if the knot may pass through the ring
        std::optional<glm::dvec3>* pull = nullptr; ///< otherwise, where its direction is kept
    };

    void passKnots(RingRun& run, const Knots& knots);
    void pullLeg(std::size_t run, std::size_t leg, std::size_t firstRider, std::size_t endRider,
                 const Knots& knots);
    void holdByFriction(RingRun& run, std::size_t firstRider, const Pull& pull, double tension);
    [[nodiscard]] double markOf(const RingRun& run, std::size_t leg, double part) const
    {
        return glm::mix(run.marks[leg], run.marks[leg + 1], part);
    }
    template <class Visit>
    void forEachRider(std::span<const glm::dvec3> places, const Visit& visit);

    const Structure* m_structure = nullptr;
    std::vector<RingRun> m_runs;
    // Of the frame under way.
    std::vector<std::vector<Pull>> m_pulls; ///< for each leg of each run
    std::vector<double> m_stuckAt;          ///< for each ring, along the unstressed rope
    /// For each ring, of the short pieces before and after it: the direction of the last substep's pull.
    /// Where the ends lie against each other, the places cannot tell.
    std::vector<std::array<std::optional<glm::dvec3>, 2>> m_directions;
    bool m_isFirstSubstep = true;
    Way m_way;
    std::vector<ShortPiece> m_short;
};

} // namespace knotwork
