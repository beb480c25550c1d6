#pragma once

#include "core/geometry/Shape.h"

// The nets that people build. All but the last lie level, about the origin.
namespace knotwork {

/// Square mesh turned by 45 degrees; `columns` and `rows` count the diamonds' tips along the edges.
Graph diamondMesh(int columns, int rows, double spacing);
/// Hexagons whose sides are `spacing` long, `columns` knots to a zigzag.
Graph hexagonalMesh(int columns, int rows, double spacing);
Graph radialWeb(int spokes, int rings, double spacing);
Graph singleRope(int knots, double spacing);

/// A mesh between three or more anchors, given in order round the edge. Four get one woven saddle, and any
/// other number a patch each, meeting in the middle. Returns it with the anchors' knots.
std::pair<Graph, std::vector<Knot>> spannedNet(std::span<const glm::dvec3> anchors, double spacing);

/// Brings a shape's graph up to date with its other fields.
void rebuild(Shape& shape);

} // namespace knotwork
