#pragma once

#include "core/physics/statics/StaticSolver.h"

namespace knotwork {

/// Whether a shape in balance would stay there.
struct Stability {
    /// `problem` starts from that shape, and has its tensions.
    explicit Stability(const StaticProblem& problem);

    /// Empty if every small move is resisted. Otherwise one that is not, whose largest part has length 1.
    std::vector<glm::dvec3> weakest;
    /// The ends of bars that carry nothing and that nothing keeps in place; sorted.
    std::vector<Knot> loose;
};

/// The ends of the bars that stood up in the first shape and have fallen over in the second; sorted.
std::vector<Knot> toppledBars(std::span<const Spring> threads, std::span<const ThreadNumber> severed,
                              std::span<const glm::dvec3> before, std::span<const glm::dvec3> after);

} // namespace knotwork
