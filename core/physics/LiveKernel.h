#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace knotwork {

/// Knots, springs and hinges are worked on in blocks of this many, whatever the processor's vectors hold.
constexpr std::size_t blockSize = 16;

struct alignas(64) Lanes : std::array<float, blockSize> {};

/// The inverse mass of a held knot, in 1/kg. It is too small to move the knot, yet the knot's velocity
/// adds up the force on it, so the anchors' forces cost nothing.
constexpr float heldInverseMass = 1e-18F;

/// Four numbers for each of a block of knots. A woven net keeps them as x[16], y[16], z[16], w[16], since
/// its blocks of springs join whole runs of knots. Other nets keep x, y, z, w together, to gather them.
using KnotBlock = std::array<Lanes, 4>;

struct SpringBlock {
    Lanes aim;        // m
    Lanes compliance; // m/N; infinite where there is no spring
};

/// What is needed only once in a frame.
struct SpringRecord {
    Lanes unstressed, shortening, tension, strength;
};

struct HingeBlock {
    Lanes share, stiffness;
};

/// A stage is a run of knots, and the springs and hinges that reach back from them.
struct Stage {
    std::uint32_t knotBlock = 0, springBlock = 0, hingeBlock = 0; ///< the first of each
};

/// The largest values among a stage's springs at the end of a frame.
struct StageReport {
    float tautness = 0; ///< tension x inverse mass / length, in 1/s^2
    float excess = 0;   ///< stretch that the tension does not account for, over the length
    float usage = 0;    ///< tension over strength
};

/// One frame's work.
struct LiveFrame {
    bool woven;
    int reach;                     ///< how many stages back a spring or hinge can go
    std::span<const Stage> stages; ///< with one more to end the last
    KnotBlock* positions;          ///< w is the inverse mass
    KnotBlock* moves;              ///< velocities between frames; within one, the move of a substep
    /// The positions `lead` moves ahead, so that hinges resist the rate of bending too. Null without hinges.
    KnotBlock* ahead;
    float lead;
    const std::array<Lanes, 3>* accelerations;
    const std::array<Lanes, 6>* drags; ///< xx, yy, zz, xy, xz, yz, in 1/s; null without wind
    const std::uint32_t* springEnds;   ///< slots: for each block and end, the first of a run or all 16
    const std::uint32_t* hingeEnds;
    SpringBlock* springs;
    SpringRecord* records;
    const HingeBlock* hinges;
    StageReport* reports;

    int substeps;
    float dt;
    float decay; ///< of velocity, in a substep
    bool tensionOnly;
    float shorteningRate;
    float floor, friction; ///< the floor is at minus infinity if there is none
    std::array<float, 3> wind;

    struct Hand {
        int stage = -1;
        std::array<std::size_t, 4> at; ///< of the knot's four numbers, counted in floats
        std::array<float, 3> start, step;
        float force;
    } hand;
};

/// Runs stage `front - reach x s` of each substep s from `first` to before `end`. Substep number
/// `substeps` closes the frame. Any order that keeps each substep behind the one before gives the same bits.
void runLiveStages(const LiveFrame& frame, int front, int first, int end);

/// The largest stiffness x inverse mass x dt^2 at which hinges are stable. Stiffer ones are capped there.
constexpr float hingeLimit = 0.3F;

} // namespace knotwork
