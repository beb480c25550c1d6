#include "core/geometry/Shape.h"

#include "core/geometry/Random.h"

#include <bit>
#include <numbers>

namespace knotwork {

using std::numbers::pi;

std::int64_t Shape::threadCount() const
{
    return 2 * knotCount() - columns - (isClosed() ? 0 : rows);
}

glm::dvec3 Shape::builtPosition(Knot knot) const
{
    const auto [row, column] = std::div(static_cast<int>(knot), columns);
    const double along = (row - (rows - 1) / 2.0) * spacing;
    if (!isClosed())
        return {(column - (columns - 1) / 2.0) * spacing, 0, along};
    const double radius = columns * spacing / (2 * pi);
    const double angle = 2 * pi * column / columns;
    return {radius * std::cos(angle), along, radius * std::sin(angle)};
}

std::vector<glm::vec3> Shape::builtPositions() const
{
    std::vector<glm::vec3> positions(knotCount());
    for (Knot knot = 0; knot < positions.size(); ++knot)
        positions[knot] = builtPosition(knot);
    return positions;
}

double Shape::weftLength() const
{
    return isClosed() ? columns * spacing / pi * std::sin(pi / columns) : spacing;
}

Knot Shape::nearestKnotIn(const Shape& other, Knot knot) const
{
    const auto rescale = [](int index, int from, int to) {
        return from == 0 ? 0 : static_cast<int>(std::lround(static_cast<double>(index) * to / from));
    };
    const auto gaps = [](const Shape& shape) { return shape.columns - (shape.isClosed() ? 0 : 1); };
    const auto [row, column] = std::div(static_cast<int>(knot), columns);
    return other.knotAt(rescale(column, gaps(*this), gaps(other)) % other.columns,
                        rescale(row, rows - 1, other.rows - 1));
}

std::uint64_t Shape::hash() const
{
    std::uint64_t sum = 0;
    for (const std::uint64_t part : {static_cast<std::uint64_t>(kind), static_cast<std::uint64_t>(columns),
                                     static_cast<std::uint64_t>(rows), std::bit_cast<std::uint64_t>(spacing)})
        sum = Random(sum ^ part).bits();
    return sum;
}

} // namespace knotwork
