#pragma once

#include "core/geometry/Graph.h"

#include <memory>

namespace knotwork {

enum class ShapeKind : std::uint8_t { Sheet, Tube, Diamond, Hexagonal, Web, Rope, Disc, Outline, Graph };

/// Closed loops of (x, z), in metres: the edge of a flat piece, and then its holes.
using Outline = std::vector<std::vector<glm::dvec2>>;

/// A net as built. In a woven one, knot = row x columns + column; weft runs along a row, warp along a column.
struct Shape {
    ShapeKind kind = ShapeKind::Sheet;
    int columns = 20;
    int rows = 20;
    double spacing = 0.04;              // m
    std::shared_ptr<const Graph> graph; ///< of every shape that is not woven

    glm::dvec3 angles{0}; ///< degrees; turns it about its origin

    // Of a piece that is cut from a weave.
    double radius = 0.4; // m
    double grain = 0;    ///< degrees, by which the weave is turned about y
    std::shared_ptr<const Outline> outline;

    /// A free form.
    static Shape of(Graph graph);
    [[nodiscard]] Shape unturned() const { return {kind, columns, rows, spacing, graph}; }
    /// As large, with half the spacing. A free form has no spacing to halve.
    [[nodiscard]] Shape refined() const;

    [[nodiscard]] bool isWoven() const { return kind == ShapeKind::Sheet || kind == ShapeKind::Tube; }
    [[nodiscard]] bool isPiece() const { return kind == ShapeKind::Disc || kind == ShapeKind::Outline; }
    [[nodiscard]] bool isClosed() const { return kind == ShapeKind::Tube; }
    [[nodiscard]] std::int64_t knotCount() const
    {
        return isWoven() ? std::int64_t{columns} * rows : std::ssize(graph->knots);
    }
    [[nodiscard]] std::int64_t threadCount() const;
    [[nodiscard]] Knot knotAt(int column, int row) const { return static_cast<Knot>(row * columns + column); }
    /// Of a woven net: how many lie along a row, and how many along a column.
    [[nodiscard]] glm::ivec2 meshes() const { return {columns - (isClosed() ? 0 : 1), rows - 1}; }
    [[nodiscard]] double typicalSpacing() const { return isWoven() ? spacing : graph->spacing; }

    [[nodiscard]] std::optional<DrawingFrame> drawingFrame() const
    {
        return graph ? graph->frame : std::nullopt;
    }

    /// What poses and built positions are measured from, relative to the object's position. It lies among the
    /// knots, so that floats keep their precision at surveyed coordinates.
    [[nodiscard]] glm::dvec3 origin() const { return isWoven() ? glm::dvec3(0) : graph->bounds.centre(); }
    [[nodiscard]] glm::dvec3 builtPosition(Knot knot) const;
    template <class Point = glm::vec3>
    [[nodiscard]] std::vector<Point> builtPositions() const
    {
        std::vector<Point> positions(knotCount());
        for (Knot knot = 0; knot < positions.size(); ++knot)
            positions[knot] = builtPosition(knot);
        return positions;
    }

    /// A tube's weft is a chord of its circle, so a little shorter than the spacing.
    [[nodiscard]] double weftLength() const;

    /// The same on every platform and in every release: saved poses carry it.
    [[nodiscard]] std::uint64_t hash() const;

    bool operator==(const Shape&) const = default;
};

} // namespace knotwork
