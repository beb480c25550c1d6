#include "core/geometry/Border.h"

#include "core/geometry/Landmarks.h"

#include <algorithm>
#include <cassert>

namespace knotwork {
namespace {

std::size_t indexIn(std::span<const Knot> loop, Knot knot)
{
    return std::ranges::find(loop, knot) - loop.begin();
}

/// So many sides on from a knot.
Edge edgeFrom(std::span<const Knot> loop, std::size_t first, std::size_t sides)
{
    // A third of the way, so that it tells the direction even of one that goes right round.
    return {loop[first % loop.size()], loop[(first + (sides + 2) / 3) % loop.size()],
            loop[(first + sides) % loop.size()]};
}

} // namespace

Border::Border(const Shape& shape) : m_shape(shape)
{
    const Topology topology(shape);
    std::vector<Thread> sides;
    for (const ThreadNumber thread :
         topology.faces.empty() ? std::vector<ThreadNumber>() : borderThreads(topology))
        sides.push_back(topology.threads[thread]);
    m_loops = loopsOf(Adjacency(shape.knotCount(), sides), sides);
}

const Border::Loop* Border::loopOf(std::initializer_list<Knot> knots) const
{
    const auto found = std::ranges::find_if(m_loops, [&](const Loop& loop) {
        return std::ranges::all_of(knots, [&](Knot knot) { return indexIn(loop, knot) < loop.size(); });
    });
    return found == m_loops.end() ? nullptr : &*found;
}

std::vector<Knot> Border::knotsAlong(const Edge& edge) const
{
    const Loop* loop = loopOf({edge.first, edge.via, edge.last});
    if (!loop || edge.via == edge.first)
        return {};
    const std::size_t count = loop->size();
    const std::size_t first = indexIn(*loop, edge.first);
    const auto ahead = [&](Knot knot) { return (indexIn(*loop, knot) + count - first) % count; };
    const bool isRound = edge.last == edge.first;
    const bool isForwards =
        isRound || edge.via == edge.last ? 2 * ahead(edge.via) <= count : ahead(edge.via) <= ahead(edge.last);
    const std::size_t sides = isForwards && !isRound ? ahead(edge.last) : count - ahead(edge.last);
    std::vector<Knot> knots(sides + 1);
    for (std::size_t i = 0; i <= sides; ++i)
        knots[i] = (*loop)[(isForwards ? first + i : first + count - i) % count];
    return knots;
}

Knot Border::nearestTo(Knot knot) const
{
    assert(!isEmpty());
    const auto distance = [&, place = m_shape.builtPosition(knot)](Knot other) {
        return glm::distance(m_shape.builtPosition(other), place);
    };
    Knot nearest = m_loops[0][0];
    for (const Loop& loop : m_loops)
        nearest = std::ranges::min(nearest, std::ranges::min(loop, {}, distance), {}, distance);
    return nearest;
}

bool Border::isCorner(const Loop& loop, std::size_t at) const
{
    const auto place = [&](std::size_t i) { return m_shape.builtPosition(loop[i % loop.size()]); };
    return isCornerBetween(place(at) - place(at + loop.size() - 1), place(at + 1) - place(at));
}

Edge Border::edgeNear(Knot knot) const
{
    const Knot nearest = nearestTo(knot);
    const Loop& loop = *loopOf({nearest});
    const std::size_t at = indexIn(loop, nearest) + loop.size();
    std::size_t first = at;
    while (first + loop.size() > at && !isCorner(loop, first))
        --first;
    std::size_t sides = 1;
    while (sides < loop.size() && !isCorner(loop, first + sides))
        ++sides;
    return edgeFrom(loop, first, sides);
}

std::optional<Edge> Border::between(Knot first, Knot last) const
{
    const Loop* loop = loopOf({first, last});
    if (!loop)
        return std::nullopt;
    const std::size_t ahead = (indexIn(*loop, last) + loop->size() - indexIn(*loop, first)) % loop->size();
    if (2 * ahead <= loop->size())
        return edgeFrom(*loop, indexIn(*loop, first), ahead == 0 ? loop->size() : ahead);
    const std::size_t behind = loop->size() - ahead;
    return Edge{first, (*loop)[(indexIn(*loop, last) + behind / 2) % loop->size()], last};
}

std::optional<Edge> Border::edgeOf(std::span<const Knot> knots) const
{
    const Loop* loop = knots.size() < 2 ? nullptr : loopOf({knots.front(), knots.back()});
    if (!loop)
        return std::nullopt;
    const auto has = [&](std::size_t i) {
        return std::ranges::binary_search(knots, (*loop)[i % loop->size()]);
    };
    std::size_t first = 0;
    while (first < loop->size() && (!has(first) || has(first + loop->size() - 1)))
        ++first;
    std::size_t count = 0;
    while (count < loop->size() && has(first + count))
        ++count;
    if (count != knots.size())
        return std::nullopt;
    return edgeFrom(*loop, first, count == loop->size() ? count : count - 1);
}

} // namespace knotwork
