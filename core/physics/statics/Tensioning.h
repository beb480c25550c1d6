#pragma once

#include "core/physics/statics/StaticSolver.h"

namespace knotwork {

/// A rope whose largest tension is given, and whose length is to be found.
struct TensionGoal {
    std::vector<ThreadNumber> threads; ///< their lengths keep their proportions
    double tension;                    // N
};

struct Tensioned {
    /// Of each thread, or empty if none changes. If none were found, each rope is as long as it would be if
    /// it stayed as built under its tension.
    std::vector<double> lengths;
    Equilibrium rest;        ///< under its own weight; has not converged if there are no such lengths
    bool keepsShape = false; ///< only the tautest rope has its tension; see below
};

/// Cuts ropes to their tensions under the net's own weight, with no loads, wind, floor, friction or cuts.
/// Of two lengths that give a rope its tension, it takes the shorter. A rope that dangles keeps its own.
///
/// Guys of one tension would lean their mast, unless they stand evenly round it. So where bars would turn,
/// the ropes are tightened together instead, until the first has its tension.
Tensioned cutToTensions(const Structure& structure, std::span<const TensionGoal> goals,
                        std::span<const Hold> pins, double gravity, Progress& progress);

} // namespace knotwork
