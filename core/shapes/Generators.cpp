#include "core/shapes/Generators.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/shapes/Piece.h"
#include "core/shapes/Welder.h"

#include <numbers>

namespace knotwork {
namespace {

/// Joins knots by a thread of a rope. Ropes count from 1.
void join(Graph& graph, int a, int b, int rope)
{
    graph.threads.push_back({static_cast<Knot>(a), static_cast<Knot>(b)});
    graph.ropes.push_back(rope);
}

Graph finished(Graph graph)
{
    graph.finish();
    return graph;
}

} // namespace

Graph diamondMesh(int columns, int rows, double spacing)
{
    // The knots are the black squares of a chessboard, and the ropes its diagonals.
    const int width = 2 * columns + 1;
    const int height = 2 * rows + 1;
    limits::requireRoomForKnots(static_cast<double>(width) * height / 2);
    const auto knotAt = [&](int x, int z) { return (z * width + x) / 2; };
    Graph graph;
    for (int z = 0; z < height; ++z) {
        for (int x = 1 - z % 2; x < width; x += 2) {
            graph.knots.push_back(glm::dvec3(x - columns, 0, z - rows) * (spacing / std::numbers::sqrt2));
            if (z > 0 && x > 0)
                join(graph, knotAt(x - 1, z - 1), knotAt(x, z), 1 + x - z + height);
            if (z > 0 && x + 1 < width)
                join(graph, knotAt(x + 1, z - 1), knotAt(x, z), 1 + x + z + width + height);
            if (z > 1 && x > 0 && x + 1 < width)
                graph.faces.push_back({{Knot(knotAt(x, z - 2)), Knot(knotAt(x - 1, z - 1)),
                                        Knot(knotAt(x, z)), Knot(knotAt(x + 1, z - 1))}});
        }
    }
    return finished(std::move(graph));
}

Graph hexagonalMesh(int columns, int rows, double spacing)
{
    limits::requireRoomForKnots(static_cast<double>(columns) * rows);
    Graph graph;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const bool tiedBack = (row + column) % 2 == 0;
            const int knot = row * columns + column;
            graph.knots.push_back(spacing *
                                  glm::dvec3((column - (columns - 1) / 2.0) * std::numbers::sqrt3 / 2, 0,
                                             1.5 * (row - (rows - 1) / 2.0) + (tiedBack ? -0.25 : 0.25)));
            if (column > 0)
                join(graph, knot - 1, knot, 1 + row);
            if (row > 0 && tiedBack)
                join(graph, knot - columns, knot, 0);
        }
    }
    return finished(std::move(graph));
}

Graph radialWeb(int spokes, int rings, double spacing)
{
    limits::requireRoomForKnots(static_cast<double>(spokes) * rings);
    Graph graph{.knots = {glm::dvec3(0)}};
    const auto knotAt = [&](int spoke, int ring) {
        return ring == 0 ? 0 : 1 + (ring - 1) * spokes + spoke % spokes;
    };
    for (int ring = 1; ring <= rings; ++ring) {
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const double angle = 2 * std::numbers::pi * spoke / spokes;
            graph.knots.push_back(ring * spacing * glm::dvec3(std::cos(angle), 0, std::sin(angle)));
            join(graph, knotAt(spoke, ring - 1), knotAt(spoke, ring), 1 + spoke);
            if (spokes < 3)
                continue;
            join(graph, knotAt(spoke, ring), knotAt(spoke + 1, ring), spokes + ring);
            graph.faces.push_back(
                {{Knot(knotAt(spoke + 1, ring)), Knot(knotAt(spoke, ring)), Knot(knotAt(spoke, ring - 1)),
                  ring == 1 ? Face::none : Knot(knotAt(spoke + 1, ring - 1))}});
        }
    }
    return finished(std::move(graph));
}

Graph singleRope(int knots, double spacing)
{
    Graph graph;
    for (int knot = 0; knot < knots; ++knot) {
        graph.knots.emplace_back((knot - (knots - 1) / 2.0) * spacing, 0, 0);
        if (knot > 0)
            join(graph, knot - 1, knot, 1);
    }
    return finished(std::move(graph));
}

std::pair<Graph, std::vector<Knot>> spannedNet(std::span<const glm::dvec3> anchors, double spacing)
{
    const std::size_t count = anchors.size();
    const auto anchor = [&](std::size_t i) { return anchors[i % count]; };
    const auto cells = [&](double length) { return std::max(1.0, std::round(length / spacing)); };
    glm::dvec3 middle(0);
    double edge = 0;
    for (std::size_t i = 0; i < count; ++i) {
        middle += anchor(i) / static_cast<double>(count);
        edge += glm::distance(anchor(i), anchor(i + 1)) / static_cast<double>(count);
    }

    Welder welder(1e-6 * edge);
    const auto addPatch = [&](const std::array<glm::dvec3, 4>& corners, double across, double along) {
        limits::requireRoomForKnots((across + 1) * (along + 1) * static_cast<double>(count == 4 ? 1 : count));
        const auto at = [&](int i, int j) {
            return welder.knotAt(glm::mix(glm::mix(corners[0], corners[1], i / across),
                                          glm::mix(corners[3], corners[2], i / across), j / along));
        };
        for (int j = 0; j < along; ++j)
            for (int i = 0; i < across; ++i)
                welder.addFace({{at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)}});
    };
    const auto side = [&](std::size_t i) {
        return (glm::distance(anchor(i), anchor(i + 1)) + glm::distance(anchor(i + 2), anchor(i + 3))) / 2;
    };
    if (count == 4)
        addPatch({anchor(0), anchor(1), anchor(2), anchor(3)}, cells(side(0)), cells(side(1)));
    for (std::size_t i = 1; i <= count && count != 4; ++i)
        addPatch({anchor(i), (anchor(i) + anchor(i + 1)) / 2.0, middle, (anchor(i) + anchor(i - 1)) / 2.0},
                 cells(edge / 2), cells(edge / 2));

    std::vector<Knot> knots(count);
    std::ranges::transform(anchors, knots.begin(),
                           [&](const glm::dvec3& point) { return welder.knotAt(point); });
    return {finished(std::move(welder.graph)), knots};
}

void rebuild(Shape& shape)
{
    const auto use = [&](Graph made) { shape.graph = std::make_shared<const Graph>(std::move(made)); };
    switch (shape.kind) {
    case ShapeKind::Sheet:
    case ShapeKind::Tube:
        limits::requireRoomForKnots(static_cast<double>(shape.knotCount()));
        shape.graph = nullptr;
        break;
    case ShapeKind::Diamond:
        use(diamondMesh(shape.columns, shape.rows, shape.spacing));
        break;
    case ShapeKind::Hexagonal:
        use(hexagonalMesh(shape.columns, shape.rows, shape.spacing));
        break;
    case ShapeKind::Web:
        use(radialWeb(shape.columns, shape.rows, shape.spacing));
        break;
    case ShapeKind::Rope:
        use(singleRope(shape.columns, shape.spacing));
        break;
    case ShapeKind::Disc:
        use(cutPiece(circle(shape.radius, shape.spacing), shape.spacing, shape.grain));
        break;
    case ShapeKind::Outline:
        use(cutPiece(*shape.outline, shape.spacing, shape.grain));
        break;
    case ShapeKind::Graph:
        break;
    }
}

} // namespace knotwork
