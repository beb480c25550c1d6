#pragma once

#include "core/geometry/Graph.h"

#include <memory>

namespace knotwork {

/// A sparse, symmetric, positive definite system with three unknowns for each free knot, solved by CHOLMOD.
/// Its pattern is fixed, so it is analysed once.
class StiffnessMatrix {
public:
    StiffnessMatrix(const std::vector<bool>& isFree, std::span<const Thread> threads);
    ~StiffnessMatrix();

    void clear();
    void addThread(std::size_t number, const glm::dmat3& block);
    void addKnot(Knot knot, const glm::dmat3& block);
    /// Returns false if rounding has made it indefinite.
    [[nodiscard]] bool factorise();
    /// The moves that these forces cause; zero for the knots that are not free.
    [[nodiscard]] std::vector<glm::dvec3> solve(std::span<const glm::dvec3> forces);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace knotwork
