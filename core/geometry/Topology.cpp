#include "core/geometry/Topology.h"

#include <algorithm>
#include <set>
#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

glm::vec3 unitOrUp(const glm::vec3& sum)
{
    const float length = glm::length(sum);
    return length > 0 ? sum * (1 / length) : glm::vec3(0, 1, 0);
}

/// The four cross products add up to (south - north) x (east - west).
/// A missing neighbour is the knot itself, which takes its two products out of the sum.
void wovenNormals(const Shape& shape, std::span<const glm::vec3> positions, std::span<glm::vec3> normals)
{
    const int last = shape.columns - 1;
    const int beforeFirst = shape.isClosed() ? last : 0;
    const int afterLast = shape.isClosed() ? 0 : last;
    tbb::parallel_for(0, shape.rows, [&](int row) {
        const glm::vec3* north = &positions[shape.knotAt(0, std::max(row - 1, 0))];
        const glm::vec3* here = &positions[shape.knotAt(0, row)];
        const glm::vec3* south = &positions[shape.knotAt(0, std::min(row + 1, shape.rows - 1))];
        for (int column = 0; column <= last; ++column) {
            const glm::vec3 across =
                here[column < last ? column + 1 : afterLast] - here[column > 0 ? column - 1 : beforeFirst];
            normals[shape.knotAt(column, row)] = unitOrUp(glm::cross(south[column] - north[column], across));
        }
    });
}

} // namespace

Topology::Topology(const Shape& of) : shape(of)
{
    if (!shape.isWoven()) {
        threads = shape.graph->threads;
        faces = shape.graph->faces;
        return;
    }
    const int gaps = shape.meshes().x;
    threads.reserve(shape.threadCount());
    faces.reserve(static_cast<std::size_t>(gaps) * (shape.rows - 1));
    const auto columns = static_cast<Knot>(shape.columns);
    for (int row = 0; row < shape.rows; ++row) {
        for (int column = 0; column < gaps; ++column) {
            const Knot a = shape.knotAt(column, row);
            const Knot b = shape.knotAt(column + 1 == shape.columns ? 0 : column + 1, row);
            threads.push_back({a, b});
            if (row + 1 < shape.rows)
                faces.push_back({{a, a + columns, b + columns, b}});
        }
    }
    for (Knot knot = columns; knot < shape.knotCount(); ++knot)
        threads.push_back({knot - columns, knot});
}

double Topology::unstressedLength(ThreadNumber thread, double slack) const
{
    if (shape.isWoven())
        return (thread < firstWarp() ? shape.weftLength() : shape.spacing) * (1 + slack);
    const Graph& graph = *shape.graph;
    if (thread < graph.lengths.size() && graph.lengths[thread] > 0)
        return graph.lengths[thread];
    return glm::distance(graph.knots[threads[thread].a], graph.knots[threads[thread].b]) * (1 + slack);
}

std::uint32_t Topology::ropeOf(ThreadNumber thread) const
{
    if (!shape.isWoven())
        return thread < shape.graph->ropes.size() ? shape.graph->ropes[thread] : 0;
    const Knot knot = threads[thread].a;
    return 1 + (thread < firstWarp() ? knot / shape.columns : shape.rows + knot % shape.columns);
}

std::vector<glm::vec3> Topology::normals(std::span<const glm::vec3> positions) const
{
    std::vector<glm::vec3> all(positions.size(), glm::vec3(0));
    if (shape.isWoven()) {
        wovenNormals(shape, positions, all);
        return all;
    }
    for (const Face& face : faces) {
        const glm::vec3 area = face.areaVector([&](Knot knot) { return positions[knot]; });
        for (int corner = 0; corner < face.size(); ++corner)
            all[face.knots[corner]] += area;
    }
    std::ranges::transform(all, all.begin(), unitOrUp);
    return all;
}

std::vector<bool> Topology::intactFaces(std::span<const ThreadNumber> severed) const
{
    std::vector<bool> intact(faces.size(), true);
    if (severed.empty())
        return intact;
    std::vector<bool> touched(shape.knotCount());
    std::set<std::pair<Knot, Knot>> gone;
    for (const ThreadNumber number : severed) {
        touched[threads[number].a] = touched[threads[number].b] = true;
        gone.insert(std::minmax(threads[number].a, threads[number].b));
    }
    for (std::size_t face = 0; face < faces.size(); ++face)
        for (int i = 0; i < faces[face].size(); ++i)
            if (const Thread side = faces[face].side(i);
                touched[side.a] && touched[side.b] && gone.contains(std::minmax(side.a, side.b)))
                intact[face] = false;
    return intact;
}

std::vector<glm::uvec3> Topology::triangles(std::span<const ThreadNumber> severed) const
{
    const std::vector<bool> intact = intactFaces(severed);
    std::vector<glm::uvec3> all;
    all.reserve(2 * faces.size());
    for (std::size_t face = 0; face < faces.size(); ++face)
        for (int corner = 2; intact[face] && corner < faces[face].size(); ++corner)
            all.emplace_back(faces[face].knots[0], faces[face].knots[corner - 1], faces[face].knots[corner]);
    return all;
}

std::vector<ThreadNumber> Topology::intactThreads(std::span<const ThreadNumber> severed) const
{
    std::vector<ThreadNumber> intact;
    intact.reserve(threads.size() - severed.size());
    auto nextGone = severed.begin();
    for (ThreadNumber number = 0; number < threads.size(); ++number) {
        if (nextGone != severed.end() && *nextGone == number)
            ++nextGone;
        else
            intact.push_back(number);
    }
    return intact;
}

Graph Topology::toGraph() const
{
    if (!shape.isWoven())
        return *shape.graph;
    Graph graph{.knots = shape.unturned().builtPositions<glm::dvec3>(), .threads = threads, .faces = faces};
    for (ThreadNumber thread = 0; thread < threads.size(); ++thread)
        graph.ropes.push_back(ropeOf(thread));
    graph.finish();
    return graph;
}

} // namespace knotwork
