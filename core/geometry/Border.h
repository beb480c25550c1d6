#pragma once

#include "core/geometry/Topology.h"

namespace knotwork {

/// A stretch of a net's border, by three knots on it. If the first is the last, it goes right round. If the
/// second is, it takes the shorter way.
struct Edge {
    Knot first, via, last;

    bool operator==(const Edge&) const = default;
};

/// The loops of open sides of a net's faces.
class Border {
public:
    explicit Border(const Shape& shape);

    [[nodiscard]] bool isEmpty() const { return m_loops.empty(); }
    /// In order. Empty if its knots do not lie on one loop.
    [[nodiscard]] std::vector<Knot> knotsAlong(const Edge& edge) const;
    /// The knot of the border that is built nearest to this one. There must be a border.
    [[nodiscard]] Knot nearestTo(Knot knot) const;
    /// The edge, from corner to corner, that is nearest to a knot.
    [[nodiscard]] Edge edgeNear(Knot knot) const;
    /// The shorter way between two knots, or right round from one. None if they are not on one loop.
    [[nodiscard]] std::optional<Edge> between(Knot first, Knot last) const;
    /// The edge that these are, if they are one unbroken stretch. They are sorted.
    [[nodiscard]] std::optional<Edge> edgeOf(std::span<const Knot> knots) const;

private:
    using Loop = std::vector<Knot>;

    /// The first that has them all, or null. Two loops may touch at a knot.
    [[nodiscard]] const Loop* loopOf(std::initializer_list<Knot> knots) const;
    [[nodiscard]] bool isCorner(const Loop& loop, std::size_t at) const;

    Shape m_shape;
    std::vector<Loop> m_loops;
};

} // namespace knotwork
