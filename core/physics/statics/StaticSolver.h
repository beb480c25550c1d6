#pragma once

#include "core/base/Progress.h"
#include "core/physics/World.h"
#include "core/physics/statics/StiffnessMatrix.h"
#include "core/physics/structure/Structure.h"

namespace knotwork {

/// A net at rest, about its own origin.
struct Equilibrium {
    bool converged = false;
    double residual = 0; ///< the largest force out of balance, over the largest tension
    int factorisations = 0;
    std::vector<glm::dvec3> positions;
    std::vector<double> tensions; ///< of each thread; 0 if it is slack or severed
    std::vector<Load> anchors;    ///< the force that the net puts on each pin
    double floorForce = 0;        ///< with which it presses on the floor
    std::vector<Knot> unheld;     ///< the knots of loaded parts that no pin holds; then nothing else is set
};

struct StaticProblem {
    const Structure& structure; ///< of cord
    std::span<const ThreadNumber> severed;
    std::span<const Knot> pinned;
    std::vector<glm::dvec3> start;   ///< with the pins in their places
    std::span<const float> tensions; ///< of an answer nearby, or empty
    World world;                     ///< its floor is taken to be smooth
    StiffnessMatrix::Maker makeMatrix;
};

/// The knots of the loaded parts that no pin holds. With any, there is no answer.
std::vector<Knot> unheldKnots(const StaticProblem& problem);

/// Finds the rest shape of tension-only threads by a primal-dual interior-point method. The shape minimises
/// a convex energy, but that is singular at slack threads and on a flat start, where Newton's method fails.
///
/// Converged means: no free knot is out of balance by more than 1e-6 of the largest tension, every taut
/// thread's length matches its tension to 1e-8, and no slack thread is longer than unstressed.
Equilibrium solveStatics(const StaticProblem& problem, Progress& progress);

} // namespace knotwork
