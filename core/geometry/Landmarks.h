#pragma once

#include "core/geometry/Topology.h"

#include <set>

// The knots that the patterns of pins name.
namespace knotwork {

/// Of two sides in a row.
bool isCornerBetween(const glm::dvec3& before, const glm::dvec3& after);

/// Of a tube, four around its top. Of a polygon, its own. Of any other graph, those farthest along the
/// diagonals of its two widest axes.
std::set<Knot> cornerKnots(const Shape& shape);

/// Of a graph, those on the open sides of its faces; without faces, those with fewer threads than is usual.
std::set<Knot> borderKnots(const Shape& shape);

/// The open sides of the faces; without faces, the threads that join knots of the border.
std::vector<ThreadNumber> borderThreads(const Topology& topology);

/// The last row. Of a graph, its highest knots, or if it is level, those with the largest z.
std::set<Knot> topKnots(const Shape& shape);

/// Follows the threads from knot to knot, each once. Where they form closed loops, so do the results.
std::vector<std::vector<Knot>> loopsOf(const Adjacency& adjacency, std::span<const Thread> threads);

} // namespace knotwork
