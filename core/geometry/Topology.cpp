#include "core/geometry/Topology.h"

#include <algorithm>
#include <tbb/parallel_for.h>

namespace knotwork {

Topology::Topology(const Shape& of) : shape(of)
{
    const int gaps = shape.columns - (shape.isClosed() ? 0 : 1);
    threads.reserve(shape.threadCount());
    triangles.reserve(std::size_t{2} * gaps * (shape.rows - 1));
    const auto columns = static_cast<Knot>(shape.columns);
    for (int row = 0; row < shape.rows; ++row) {
        for (int column = 0; column < gaps; ++column) {
            const Knot a = shape.knotAt(column, row);
            const Knot b = shape.knotAt(column + 1 == shape.columns ? 0 : column + 1, row);
            threads.push_back({a, b});
            if (row + 1 < shape.rows) {
                triangles.emplace_back(a, a + columns, b);
                triangles.emplace_back(b, a + columns, b + columns);
            }
        }
    }
    for (Knot knot = columns; knot < shape.knotCount(); ++knot)
        threads.push_back({knot - columns, knot});
}

double Topology::unstressedLength(std::size_t thread) const
{
    const std::size_t warpCount = shape.knotCount() - shape.columns;
    return thread < threads.size() - warpCount ? shape.weftLength() : shape.spacing;
}

std::vector<glm::vec3> Topology::normals(std::span<const glm::vec3> positions) const
{
    // The four cross products add up to (south - north) x (east - west).
    // A missing neighbour is the knot itself, which takes its two products out of the sum.
    std::vector<glm::vec3> all(positions.size());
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
            const glm::vec3 sum = glm::cross(south[column] - north[column], across);
            const float length = glm::length(sum);
            all[shape.knotAt(column, row)] = length > 0 ? sum * (1 / length) : glm::vec3(0, 1, 0);
        }
    });
    return all;
}

} // namespace knotwork
