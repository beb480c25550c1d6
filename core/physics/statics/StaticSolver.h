#pragma once

#include "core/base/Progress.h"
#include "core/physics/Pose.h"
#include "core/physics/World.h"
#include "core/physics/structure/Structure.h"

namespace knotwork {

/// Why there is no rest shape.
struct Trouble {
    enum class Kind : std::uint8_t {
        None,
        Unheld,     ///< a loaded part has no pin
        SlidesAway, ///< its pins all slide the way that it is pulled
        Topples,    ///< bars do not stay standing
        Mechanism,  ///< bars can move without any force
        Flutters,   ///< the wind never lets it rest
        Unbalanced, ///< the search gave up
        OutOfReach  ///< no length gives a rope the tension that was asked for
    };

    Kind kind = Kind::None;
    std::vector<Knot> knots; ///< where; sorted
};

/// A net at rest, about its own origin.
struct Equilibrium {
    bool converged = false;
    double residual = 0; ///< the largest force out of balance, over the largest tension
    int factorisations = 0;
    std::vector<glm::dvec3> positions;
    /// Of each thread; 0 if it is slack or severed. Of one that runs through rings, the largest.
    std::vector<double> tensions;
    std::vector<RingSeat> seats;
    std::vector<Load> anchors; ///< the force that the net puts on each pin
    double floorForce = 0;     ///< with which it presses on the floor
    Trouble trouble;
};

struct StaticProblem {
    /// Moves the start to an answer nearby.
    void startFrom(const Equilibrium& near);

    const Structure& structure; ///< of cord
    std::span<const ThreadNumber> severed;
    std::span<const Hold> pins;
    World world; ///< its floor is taken to be smooth
    std::vector<glm::dvec3> start;
    std::vector<RingSeat> seats;
    std::vector<double> tensions; ///< of an answer nearby, or empty
};

/// The loaded parts that no pin holds. With any, there is no answer.
Trouble unheldParts(const StaticProblem& problem);

/// Finds a stable rest shape of ropes, bars and rings; InteriorPoint has the method.
///
/// Converged means: no free knot is out of balance by more than 1e-6 of the largest tension, every taut
/// thread's length matches its tension to 1e-8, and no slack thread is longer than unstressed.
Equilibrium solveStatics(const StaticProblem& problem, Progress& progress);
/// The same, without asking whether the answer is stable.
Equilibrium findBalance(const StaticProblem& problem, Progress& progress);

} // namespace knotwork
