#pragma once

#include "core/geometry/Topology.h"

#include <optional>

namespace knotwork {

/// The classic rule for a net of any topology, or one with cuts. The threads are shared out into families
/// so that no knot has more than two of one, and each family relaxes in its turn.
class ClassicGraphSolver {
public:
    ClassicGraphSolver(const Topology& topology, std::span<const ThreadNumber> cuts, double slack,
                       std::span<const glm::vec3> positions);

    void hold(Knot knot, const glm::vec3& position);
    void release(Knot knot) { m_held[knot] = false; }
    void pass(float drop, std::optional<float> floor);
    [[nodiscard]] const std::vector<glm::vec3>& positions() const { return m_positions; }

private:
    /// One end of a thread. Sorted, they are in the order of the rule.
    struct Tie {
        std::uint32_t family;
        Knot knot;
        Knot other;
        float unstressed;
    };

    std::vector<Tie> m_ties;
    std::vector<glm::vec3> m_positions;
    std::vector<bool> m_held;
    bool m_isWoven;
};

} // namespace knotwork
