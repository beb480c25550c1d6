#include "core/geometry/Landmarks.h"

#include "core/geometry/Bounds.h"

#include <algorithm>
#include <map>

namespace knotwork {
namespace {

std::set<Knot> rowOf(const Shape& shape, int row)
{
    std::set<Knot> knots;
    for (int column = 0; column < shape.columns; ++column)
        knots.insert(knots.end(), shape.knotAt(column, row));
    return knots;
}

std::vector<ThreadNumber> openSides(std::size_t knotCount, std::span<const Thread> threads,
                                    std::span<const Face> faces)
{
    const Adjacency adjacency(knotCount, threads);
    std::vector<int> facesBeside(threads.size());
    for (const Face& face : faces)
        for (int i = 0; i < face.size(); ++i)
            if (const ThreadNumber side = adjacency.between(face.side(i)); side != Adjacency::missing)
                ++facesBeside[side];
    std::vector<ThreadNumber> open;
    for (ThreadNumber number = 0; number < facesBeside.size(); ++number)
        if (facesBeside[number] == 1)
            open.push_back(number);
    return open;
}

std::set<Knot> graphBorder(const Graph& graph)
{
    std::set<Knot> knots;
    if (!graph.faces.empty()) {
        for (const ThreadNumber number : openSides(graph.knots.size(), graph.threads, graph.faces))
            knots.insert({graph.threads[number].a, graph.threads[number].b});
        return knots;
    }
    std::vector<std::uint32_t> degrees(graph.knots.size());
    for (const Thread& thread : graph.threads) {
        ++degrees[thread.a];
        ++degrees[thread.b];
    }
    // Small nets have more knots on the border than inside, so each degree counts by its square.
    std::vector<std::size_t> votes(std::ranges::max(degrees) + 1);
    for (const std::size_t degree : degrees)
        votes[degree] += degree * degree;
    const auto usual = std::ranges::max_element(votes) - votes.begin();
    for (Knot knot = 0; knot < degrees.size(); ++knot)
        if (degrees[knot] < usual)
            knots.insert(knots.end(), knot);
    return knots;
}

/// Empty unless it is a polygon of a few.
std::vector<glm::dvec3> cornersOf(std::span<const glm::dvec2> loop)
{
    constexpr std::size_t mostCorners = 12;
    std::vector<glm::dvec3> corners;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const glm::dvec2 point = loop[(i + 1) % loop.size()];
        if (isCornerBetween(glm::dvec3(point - loop[i], 0),
                            glm::dvec3(loop[(i + 2) % loop.size()] - point, 0)))
            corners.emplace_back(point.x, 0, point.y);
    }
    return corners.size() >= 3 && corners.size() <= mostCorners ? corners : std::vector<glm::dvec3>();
}

} // namespace

bool isCornerBetween(const glm::dvec3& before, const glm::dvec3& after)
{
    constexpr double bend = 0.77; // the cosine of 40 degrees
    return glm::dot(before, after) < bend * glm::length(before) * glm::length(after);
}

std::set<Knot> cornerKnots(const Shape& shape)
{
    const int lastRow = shape.rows - 1;
    if (shape.kind == ShapeKind::Sheet)
        return {0, shape.knotAt(shape.columns - 1, 0), shape.knotAt(0, lastRow),
                shape.knotAt(shape.columns - 1, lastRow)};
    std::set<Knot> knots;
    if (shape.isClosed()) {
        for (int quarter = 0; quarter < 4; ++quarter)
            knots.insert(shape.knotAt(quarter * shape.columns / 4, lastRow));
        return knots;
    }
    const std::vector<glm::dvec3>& points = shape.graph->knots;
    if (const std::vector<glm::dvec3> corners =
            shape.kind == ShapeKind::Outline ? cornersOf(shape.outline->front()) : std::vector<glm::dvec3>();
        !corners.empty()) {
        for (const glm::dvec3& corner : corners) {
            const auto distance = [&](const glm::dvec3& point) { return glm::distance(point, corner); };
            knots.insert(static_cast<Knot>(std::ranges::min_element(points, {}, distance) - points.begin()));
        }
        return knots;
    }
    const int thinnest = shape.graph->bounds.thinnestAxis();
    for (const glm::dvec2 signs : {glm::dvec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
        const auto reach = [&](const glm::dvec3& p) {
            return signs.x * p[(thinnest + 1) % 3] + signs.y * p[(thinnest + 2) % 3];
        };
        knots.insert(static_cast<Knot>(std::ranges::max_element(points, {}, reach) - points.begin()));
    }
    return knots;
}

std::set<Knot> borderKnots(const Shape& shape)
{
    if (!shape.isWoven())
        return graphBorder(*shape.graph);
    std::set<Knot> knots = rowOf(shape, 0);
    knots.merge(topKnots(shape));
    for (int row = 0; row < shape.rows && !shape.isClosed(); ++row)
        knots.insert({shape.knotAt(0, row), shape.knotAt(shape.columns - 1, row)});
    return knots;
}

std::vector<ThreadNumber> borderThreads(const Topology& topology)
{
    if (!topology.faces.empty())
        return openSides(topology.shape.knotCount(), topology.threads, topology.faces);
    const std::set<Knot> border = borderKnots(topology.shape);
    std::vector<ThreadNumber> threads = topology.intactThreads({});
    std::erase_if(threads, [&](ThreadNumber i) {
        return !border.contains(topology.threads[i].a) || !border.contains(topology.threads[i].b);
    });
    return threads;
}

std::set<Knot> topKnots(const Shape& shape)
{
    if (shape.isWoven())
        return rowOf(shape, shape.rows - 1);
    const Graph& graph = *shape.graph;
    const Bounds& bounds = graph.bounds;
    const double tolerance = graph.spacing / 10;
    const int axis = bounds.size().y > tolerance ? 1 : 2;
    std::set<Knot> knots;
    for (Knot knot = 0; knot < graph.knots.size(); ++knot)
        if (graph.knots[knot][axis] >= bounds.max[axis] - tolerance)
            knots.insert(knots.end(), knot);
    return knots;
}

std::vector<std::vector<Knot>> loopsOf(const Adjacency& adjacency, std::span<const Thread> threads)
{
    std::vector<std::vector<Knot>> loops;
    std::vector<bool> isTaken(threads.size());
    for (ThreadNumber start = 0; start < threads.size(); ++start) {
        std::vector<Knot> loop;
        Knot knot = threads[start].a;
        for (ThreadNumber thread = start; !isTaken[thread];) {
            isTaken[thread] = true;
            loop.push_back(knot);
            knot = threads[thread].other(knot);
            thread = std::ranges::min(adjacency.at(knot), {},
                                      [&](ThreadNumber next) { return isTaken[next] ? 1 : 0; });
        }
        if (loop.size() > 2)
            loops.push_back(std::move(loop));
    }
    return loops;
}

} // namespace knotwork
