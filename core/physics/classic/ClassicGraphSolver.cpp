#include "core/physics/classic/ClassicGraphSolver.h"

#include <algorithm>

namespace knotwork {

ClassicGraphSolver::ClassicGraphSolver(const Topology& topology, std::span<const ThreadNumber> cuts,
                                       double slack, std::span<const glm::vec3> positions)
    : m_positions(positions.begin(), positions.end()),
      m_held(positions.size()),
      m_isWoven(topology.shape.isWoven())
{
    struct Room { // a knot fills its families in order
        std::uint32_t family = 0;
        int used = 0;
    };
    std::vector<Room> rooms(positions.size());
    for (const ThreadNumber number : topology.intactThreads(cuts)) {
        const auto [a, b] = topology.threads[number];
        std::uint32_t family = std::max(rooms[a].family, rooms[b].family);
        for (const Knot knot : {a, b}) {
            const int used = rooms[knot].family == family ? rooms[knot].used + 1 : 1;
            rooms[knot] = used == 2 ? Room{family + 1, 0} : Room{family, used};
        }
        if (topology.shape.isWoven())
            family = number < topology.firstWarp() ? 0 : 1;
        const auto unstressed = static_cast<float>(topology.unstressedLength(number, slack));
        m_ties.push_back({family, a, b, unstressed});
        m_ties.push_back({family, b, a, unstressed});
    }
    std::ranges::sort(m_ties, {}, [](const Tie& tie) { return std::tuple(tie.family, tie.knot, tie.other); });
}

void ClassicGraphSolver::hold(Knot knot, const glm::vec3& position)
{
    m_positions[knot] = position;
    m_held[knot] = true;
}

void ClassicGraphSolver::pass(float drop, std::optional<float> floor)
{
    for (auto tie = m_ties.begin(); tie != m_ties.end();) {
        const Tie& first = *tie;
        glm::vec3 sum(0);
        for (; tie != m_ties.end() && tie->knot == first.knot && tie->family == first.family; ++tie) {
            const glm::vec3 gap = m_positions[tie->other] - m_positions[first.knot];
            const float s = std::max(1 - tie->unstressed / glm::length(gap), -1.0F);
            // Far past any real stretch, the rule overshoots, and irregular families pump each other up.
            sum += gap * (s < 0.95F || m_isWoven ? s * s * s : std::max(0.5F, 17.1475F * (1 - s)));
        }
        if (!m_held[first.knot])
            m_positions[first.knot] += sum;
    }
    for (Knot knot = 0; knot < m_positions.size(); ++knot)
        if (!m_held[knot])
            m_positions[knot].y = std::max(m_positions[knot].y - drop, floor.value_or(-INFINITY));
}

} // namespace knotwork
