#pragma once

#include "core/physics/Lanes.h"
#include "core/physics/contact/Held.h"

#include <array>
#include <cstdint>
#include <functional>
#include <span>

namespace knotwork {

/// Four numbers for each of a block of knots. A woven net keeps them as x[16], y[16], z[16], w[16], since
/// its blocks of springs join whole runs of knots. Other nets keep x, y, z, w together, to gather them.
using KnotBlock = std::array<Lanes, 4>;

/// What acts on a block of knots from outside.
struct KnotDrive {
    std::array<Lanes, 3> pull; ///< of weight and loads, in m/s^2

    Lanes slowing; ///< the share of its move that each loses in a substep of this frame
};

struct HingeBlock {
    Lanes share, stiffness;
};

/// `whole` is 1 where there is a face that the pressure acts on, and 0 elsewhere.
struct TwistBlock {
    Lanes stiffness, whole;
};

struct PlateBlock {
    std::array<std::array<Lanes, 3>, 3> beyond;
    std::array<Lanes, 6> stiffness; ///< 00, 11, 22, 01, 02, 12
    Lanes whole;
};

/// What bends. Faces are twists or plates, and never both.
struct BendingLanes {
    const std::uint32_t* hingeEnds;
    const std::uint32_t* faceEnds;
    const HingeBlock* hinges;
    const TwistBlock* twists;
    const PlateBlock* plates;
    // As a faithful frame began: each hinge's offset, and the way from each face's first knot to its others.
    const std::array<Lanes, 3>* offsets;
    const std::array<Lanes, 3>* spans;
    float gain;     ///< dt^2; less where quick substeps are too few for its stiffness
    float pressure; ///< times dt^2
};

/// A stage is a run of knots, and the springs, hinges and faces that reach back from them.
struct Stage {
    std::uint32_t knotBlock = 0, springBlock = 0, hingeBlock = 0, faceBlock = 0; ///< the first of each
};

/// A pin that is looked after at each substep. Forces are in the moves that they would give its knot.
struct TrackedPin {
    std::uint32_t offset; ///< of its knot's first number, counted in floats
    std::uint32_t number; ///< among the net's pins
    bool moves;
    Triple start, step;
    Triple own; ///< the knot's weight, loads and drag
    std::array<double, 3> sum{};
    double squaredPeak = 0;
};

struct QuickSprings {
    struct Block {
        Lanes aim;        // m
        Lanes compliance; // m/N; infinite where there is no spring
    };
    /// What is needed only once in a frame.
    struct Record {
        Lanes unstressed, shortening, tension, strength;
    };
    /// The largest values among a stage's springs at the end of a frame.
    struct Report {
        float tautness = 0; ///< tension x inverse mass / length, in 1/s^2
        float excess = 0;   ///< stretch that the tension does not account for, over the length
        float usage = 0;    ///< tension over strength
    };
    struct Hand {
        int stage = -1;
        std::uint32_t offset;
        Triple start, step;
        float force;
    };

    Block* blocks;
    Record* records;
    Report* reports;
    float shorteningRate;
    Hand hand;
};

/// Here the knots' `positions` are their shifts since the frame began, so that floats resolve any stretch.
/// Tensions are multiplied by the square of the substep.
struct FaithfulSprings {
    struct Block {
        std::array<Lanes, 3> span; ///< from end to end as the frame began, in metres
        Lanes surplus;             ///< the square of that, less the square of the aim
        Lanes aim;                 ///< the length at which it is without tension
        Lanes stiffness;           ///< tension for each metre of stretch; 0 where there is no spring
        Lanes peak;                ///< tension, so far in this frame
    };

    /// What only a net with bars needs.
    struct Bars {
        Lanes trough;   ///< the least tension so far in this frame
        Lanes crushing; ///< the tension below which it fails, if the net tears
    };

    Block* blocks;
    Bars* bars;             ///< null if it has none
    const Lanes* strengths; ///< null unless it tears
    KnotBlock* ahead;       ///< the shifts, `springLead` moves on
    Lanes* lowest;          ///< shift along y so far, of each block of knots
};

/// One frame's work.
struct LiveFrame {
    /// Runs, for each front from `firstFront` to before `endFront`, stage `front - reach x s` of each substep
    /// s from `first` to before `end`. Substep number `substeps` closes the frame. Any order that keeps each
    /// substep behind the one before gives the same bits.
    struct Sweep {
        int firstFront, endFront, first, end;
    };
    void (*run)(const LiveFrame&, const Sweep&);

    bool woven;
    int reach;                     ///< how many stages each substep stays behind the one before
    std::span<const Stage> stages; ///< with one more to end the last
    KnotBlock* positions;          ///< w is the inverse mass
    /// Velocities between frames; within one, the move of a substep. w is the height from which y counts.
    KnotBlock* moves;
    /// The positions `bendingLead` moves ahead, so that the rate of bending is resisted too. Null if nothing
    /// bends.
    KnotBlock* bent;
    float bendingLead;
    KnotDrive* drives;
    const Lanes* evenDrags;            ///< of air that meets the knots alike from all sides, in 1/m
    const std::array<Lanes, 6>* drags; ///< xx, yy, zz, xy, xz, yz, in 1/s; or null
    const std::uint32_t* springEnds;   ///< offsets: for each block and end, the first of a run or all 16
    const Lanes* pushing;              ///< of each spring; null if they all only pull
    BendingLanes bending;
    TrackedPin* pins;
    const std::uint32_t* firstPins; ///< of each stage; null if none is tracked

    const std::function<void()>* interlude = nullptr; ///< is called in each substep, after one stage
    int interludeStage = -1;

    int substeps;
    float dt;
    float slowing;         ///< the share of a move that damping takes in a substep
    float floor, friction; ///< the floor is at minus infinity if there is none
    Triple wind;

    QuickSprings quick;
    FaithfulSprings faithful;
};

void runQuickStages(const LiveFrame& frame, const LiveFrame::Sweep& sweep);
void runFaithfulStages(const LiveFrame& frame, const LiveFrame::Sweep& sweep);

/// A faithful spring's length is taken so many moves ahead, which calms the snapping of slack threads.
constexpr float springLead = 0.13F;

} // namespace knotwork
