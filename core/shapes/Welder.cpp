#include "core/shapes/Welder.h"

#include "core/geometry/Random.h"

#include <algorithm>

namespace knotwork {
namespace {

constexpr double cellInTolerances = 8; // so that most points look into one cell only

using Cell = glm::vec<3, std::int64_t>;

std::uint64_t keyOf(const Cell& cell)
{
    return Random(Random(Random(cell.x).bits() ^ cell.y).bits() ^ cell.z).bits();
}

/// Round coordinates, which drawings are full of, lie inside a cell and not on its edge.
Cell cellOf(const glm::dvec3& point, double size)
{
    return glm::floor(point / size + 0.37);
}

template <class Visit>
void forEachCell(const glm::dvec3& low, const glm::dvec3& high, double size, const Visit& visit)
{
    const Cell first = cellOf(low, size);
    const Cell last = cellOf(high, size);
    for (auto x = first.x; x <= last.x; ++x)
        for (auto y = first.y; y <= last.y; ++y)
            for (auto z = first.z; z <= last.z; ++z)
                visit(keyOf({x, y, z}));
}

} // namespace

std::optional<Knot> Welder::knotNear(const glm::dvec3& point) const
{
    Knot found = Face::none;
    forEachCell(point - m_tolerance, point + m_tolerance, cellInTolerances * m_tolerance,
                [&](std::uint64_t key) {
                    for (Knot knot = m_newestInCell.value(key, Face::none); knot != Face::none;
                         knot = m_olderInCell[knot])
                        if (glm::distance(graph.knots[knot], point) <= m_tolerance)
                            found = std::min(found, knot);
                });
    return found == Face::none ? std::nullopt : std::optional(found);
}

Knot Welder::knotAt(const glm::dvec3& point)
{
    if (const std::optional<Knot> near = knotNear(point))
        return *near;
    const Knot fresh = graph.knots.size();
    graph.knots.push_back(point);
    const std::uint64_t key = keyOf(cellOf(point, cellInTolerances * m_tolerance));
    m_olderInCell.push_back(m_newestInCell.value(key, Face::none));
    m_newestInCell.insert(key, fresh);
    return fresh;
}

bool Welder::addThread(const Thread& thread)
{
    const qsizetype before = m_joined.size();
    if (thread.a != thread.b)
        m_joined.insert(std::uint64_t{std::min(thread.a, thread.b)} << 32 | std::max(thread.a, thread.b));
    if (m_joined.size() == before)
        return false;
    graph.threads.push_back(thread);
    return true;
}

void Welder::addFace(const Face& face)
{
    for (int i = 0; i < face.size(); ++i)
        addThread(face.side(i));
    if (std::ranges::all_of(face.knots, [&](Knot knot) { return std::ranges::count(face.knots, knot) == 1; }))
        graph.faces.push_back(face);
}

} // namespace knotwork
