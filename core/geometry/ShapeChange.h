#pragma once

#include "core/geometry/Chart.h"

namespace knotwork {

/// Finds the parts of a net's new shape that lie where those of its old one did, in proportion to their
/// sizes. Lists of threads are sorted.
class ShapeChange {
public:
    ShapeChange(const Shape& from, const Shape& to);

    [[nodiscard]] const Topology& from() const { return m_from.topology(); }
    [[nodiscard]] const Topology& to() const { return m_to.topology(); }

    [[nodiscard]] Knot knot(Knot old) const;
    /// The threads that run along these: a line stays one line, and an area is filled.
    [[nodiscard]] std::vector<ThreadNumber> threadsAlong(const std::vector<ThreadNumber>& old) const;
    /// The threads that cross the slits which these leave.
    [[nodiscard]] std::vector<ThreadNumber> threadsAcross(const std::vector<ThreadNumber>& severed) const;
    /// How many of the severed threads have none of the new ones near them.
    [[nodiscard]] std::size_t healed(const std::vector<ThreadNumber>& severed,
                                     const std::vector<ThreadNumber>& across) const;

    /// Whether one shape is the other stretched along its axes, so that a pose of one means something in the
    /// other.
    [[nodiscard]] bool areAlike() const;
    /// Along each axis of the unturned net. Across a flat net, the geometric mean of the others.
    [[nodiscard]] glm::dvec3 growth() const;

    /// Where a new knot lies in the old net as built, unturned and about its origin.
    struct Source {
        glm::dvec3 place;
        Chart::Spot spot; ///< on its own side of any slit
    };
    /// For each new knot. The shapes must be alike.
    [[nodiscard]] std::vector<Source> sources(const std::vector<ThreadNumber>& severed) const;

private:
    [[nodiscard]] glm::dvec3 oldPlace(Knot now) const { return m_from.like(m_to.at(now), m_to); }

    Chart m_from;
    Chart m_to;
    bool m_sameNumbers; ///< the same threads join the same knots
};

} // namespace knotwork
