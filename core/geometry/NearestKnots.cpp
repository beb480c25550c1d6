#include "core/geometry/NearestKnots.h"

#include "core/geometry/Bounds.h"

#include <algorithm>

namespace knotwork {
namespace {

/// A k-d tree whose branches are split when a search first enters them, so that a few searches are cheap too.
class KnotTree {
public:
    explicit KnotTree(std::span<const glm::vec3> positions) : m_axes(positions.size(), unsplit)
    {
        m_entries.reserve(positions.size());
        for (const glm::vec3& position : positions)
            m_entries.push_back({position, static_cast<Knot>(m_entries.size())});
    }

    Knot nearest(const glm::vec3& point)
    {
        std::pair<float, Knot> best{INFINITY, 0};
        search(m_entries, point, glm::vec3(0), best);
        return best.second;
    }

private:
    struct Entry {
        glm::vec3 position;
        Knot knot;
    };
    static constexpr std::uint8_t unsplit = 3;

    /// No entry of the branch is nearer to the point than `away`, along each axis.
    void search(std::span<Entry> branch, const glm::vec3& point, glm::vec3 away, std::pair<float, Knot>& best)
    {
        if (branch.empty() || glm::dot(away, away) >= best.first)
            return;
        const std::size_t half = branch.size() / 2;
        std::uint8_t& axis = m_axes[&branch[half] - m_entries.data()];
        if (axis == unsplit) {
            Bounds bounds;
            for (const Entry& entry : branch)
                bounds.include(entry.position);
            axis = bounds.longestAxis();
            std::ranges::nth_element(branch, branch.begin() + std::ssize(branch) / 2, {},
                                     [&](const Entry& entry) { return entry.position[axis]; });
        }
        const glm::vec3 gap = point - branch[half].position;
        best = std::min(best, {glm::dot(gap, gap), branch[half].knot});
        const std::array sides{branch.first(half), branch.subspan(half + 1)};
        search(sides[gap[axis] < 0 ? 0 : 1], point, away, best);
        away[axis] = gap[axis];
        search(sides[gap[axis] < 0 ? 1 : 0], point, away, best);
    }

    std::vector<Entry> m_entries;
    std::vector<std::uint8_t> m_axes;
};

Knot nearestInWeave(const Shape& from, Knot knot, const Shape& to)
{
    const auto rescale = [](int index, int before, int after) {
        return before == 0 ? 0 : static_cast<int>(std::lround(static_cast<double>(index) * after / before));
    };
    const auto gaps = [](const Shape& shape) { return shape.columns - (shape.isClosed() ? 0 : 1); };
    const auto [row, column] = std::div(static_cast<int>(knot), from.columns);
    return to.knotAt(rescale(column, gaps(from), gaps(to)) % to.columns,
                     rescale(row, from.rows - 1, to.rows - 1));
}

} // namespace

std::vector<Knot> nearestKnots(const Shape& from, std::vector<Knot> knots, const Shape& to)
{
    if (knots.empty() || (from.isWoven() && to.isWoven())) {
        for (Knot& knot : knots)
            knot = nearestInWeave(from, knot, to);
        return knots;
    }
    const std::vector<glm::vec3> before = from.unturned().builtPositions();
    const std::vector<glm::vec3> after = to.unturned().builtPositions();
    const Bounds old = Bounds::of(before);
    const Bounds now = Bounds::of(after);
    const glm::dvec3 growth = now.size() / glm::max(old.size(), 1e-12);
    KnotTree tree(after);
    for (Knot& knot : knots)
        knot = tree.nearest(now.centre() + growth * (glm::dvec3(before[knot]) - old.centre()));
    return knots;
}

} // namespace knotwork
