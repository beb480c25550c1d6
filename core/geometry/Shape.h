#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <vector>

namespace knotwork {

using Knot = std::uint32_t;

enum class ShapeKind : std::uint8_t { Sheet, Tube };

/// A woven net. Knot = row x columns + column; weft runs along a row and warp along a column.
struct Shape {
    ShapeKind kind = ShapeKind::Sheet;
    int columns = 20;
    int rows = 20;
    double spacing = 0.04; // m

    [[nodiscard]] bool isClosed() const { return kind == ShapeKind::Tube; }
    [[nodiscard]] std::int64_t knotCount() const { return std::int64_t{columns} * rows; }
    [[nodiscard]] std::int64_t threadCount() const;
    [[nodiscard]] Knot knotAt(int column, int row) const { return static_cast<Knot>(row * columns + column); }
    /// Where the knot lies as built, about the net's own origin.
    [[nodiscard]] glm::dvec3 builtPosition(Knot knot) const;
    [[nodiscard]] std::vector<glm::vec3> builtPositions() const;
    /// A tube's weft is a chord of its circle, so a little shorter than the spacing.
    [[nodiscard]] double weftLength() const;
    /// The knot of `other` that has the same place in the weave.
    [[nodiscard]] Knot nearestKnotIn(const Shape& other, Knot knot) const;
    /// The same on every platform and in every release: saved poses carry it.
    [[nodiscard]] std::uint64_t hash() const;

    bool operator==(const Shape&) const = default;
};

} // namespace knotwork
