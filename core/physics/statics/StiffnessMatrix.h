#pragma once

#include "core/geometry/Graph.h"

#include <memory>

namespace knotwork {

/// A sparse, symmetric system with three unknowns for each free knot. Which knots are linked is fixed, so it
/// is analysed once. The answers are the same for any number of workers.
class StiffnessMatrix {
public:
    /// A link may come twice, or join a knot to itself.
    StiffnessMatrix(const std::vector<bool>& isFree, std::vector<Thread> links);
    ~StiffnessMatrix();

    [[nodiscard]] std::span<const Thread> links() const { return m_links; }
    /// Returns false unless it is positive definite.
    [[nodiscard]] bool factorise();
    /// The moves that these forces cause; zero for the knots that are not free.
    [[nodiscard]] std::vector<glm::dvec3> solve(std::span<const glm::dvec3> forces);

    std::vector<glm::dmat3> ofKnots;
    std::vector<glm::dmat3> ofLinks; ///< in the rows of the first knot and the columns of the second

private:
    class Factor;

    std::vector<Thread> m_links;
    std::unique_ptr<Factor> m_factor;
};

} // namespace knotwork
