#pragma once

#include "core/geometry/Graph.h"

#include <memory>

namespace knotwork {

/// A sparse, symmetric, positive definite system with three unknowns for each free knot, solved by CHOLMOD.
/// Its pattern is fixed, so it is analysed once.
class StiffnessMatrix {
public:
    using Maker = std::unique_ptr<StiffnessMatrix> (*)(const std::vector<bool>& isFree,
                                                       std::span<const Thread> threads);

    virtual ~StiffnessMatrix() = default;

    virtual void clear() = 0;
    virtual void addThread(std::size_t number, const glm::dmat3& block) = 0;
    virtual void addKnot(Knot knot, const glm::dmat3& block) = 0;
    /// Returns false if rounding has made it indefinite.
    [[nodiscard]] virtual bool factorise() = 0;
    /// The moves that these forces cause; zero for the knots that are not free.
    [[nodiscard]] virtual std::vector<glm::dvec3> solve(std::span<const glm::dvec3> forces) = 0;
};

extern "C" StiffnessMatrix* newCholmodMatrix(const std::vector<bool>& isFree,
                                             std::span<const Thread> threads);

} // namespace knotwork
