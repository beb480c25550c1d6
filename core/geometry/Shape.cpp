#include "core/geometry/Shape.h"

#include "core/geometry/Bounds.h"
#include "core/geometry/Random.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numbers>
#include <ranges>

namespace knotwork {

using std::numbers::pi;

Shape Shape::of(Graph graph)
{
    graph.finish();
    return {.kind = ShapeKind::Graph, .graph = std::make_shared<const Graph>(std::move(graph))};
}

Shape Shape::refined() const
{
    assert(kind != ShapeKind::Graph);
    // Where columns and rows count knots rather than meshes, the two ends share one.
    const bool columnsAreMeshes =
        kind == ShapeKind::Tube || kind == ShapeKind::Diamond || kind == ShapeKind::Web;
    const bool rowsAreMeshes = kind == ShapeKind::Diamond || kind == ShapeKind::Web;
    Shape finer = *this;
    finer.spacing = spacing / 2;
    if (isPiece())
        return finer;
    finer.columns = 2 * columns - (columnsAreMeshes ? 0 : 1);
    if (kind != ShapeKind::Rope)
        finer.rows = 2 * rows - (rowsAreMeshes ? 0 : 1);
    return finer;
}

std::int64_t Shape::threadCount() const
{
    if (!isWoven())
        return std::ssize(graph->threads);
    return 2 * knotCount() - columns - (isClosed() ? 0 : rows);
}

glm::dvec3 Shape::builtPosition(Knot knot) const
{
    if (angles != glm::dvec3(0))
        return turnOf(angles) * unturned().builtPosition(knot);
    if (!isWoven())
        return graph->knots[knot] - graph->bounds.centre();
    const auto [row, column] = std::div(static_cast<int>(knot), columns);
    const double along = (row - (rows - 1) / 2.0) * spacing;
    if (!isClosed())
        return {(column - (columns - 1) / 2.0) * spacing, 0, along};
    const double fromAxis = columns * spacing / (2 * pi);
    const double angle = 2 * pi * column / columns;
    return {fromAxis * std::cos(angle), along, fromAxis * std::sin(angle)};
}

double Shape::weftLength() const
{
    return isClosed() ? columns * spacing / pi * std::sin(pi / columns) : spacing;
}

std::uint64_t Shape::hash() const
{
    if (angles != glm::dvec3(0)) {
        std::uint64_t turned = unturned().hash();
        for (int axis = 0; axis < 3; ++axis)
            turned = Random(turned ^ std::bit_cast<std::uint64_t>(angles[axis] + 0.0)).bits();
        return turned;
    }
    if (!isWoven())
        return graph->hash;
    std::uint64_t sum = 0;
    for (const std::uint64_t part : {static_cast<std::uint64_t>(kind), static_cast<std::uint64_t>(columns),
                                     static_cast<std::uint64_t>(rows), std::bit_cast<std::uint64_t>(spacing)})
        sum = Random(sum ^ part).bits();
    return sum;
}

} // namespace knotwork
