#pragma once

#include "core/geometry/NearestPoints.h"
#include "core/scene/Scene.h"

namespace knotwork {

/// For each thread: whether its rope runs through rings again and again. A lacing carries nothing directly.
std::vector<bool> lacingThreads(const Net& net, const Topology& topology);

/// For each thread: whether a mass may rove on it. `over` names a group, or is empty for all ropes.
std::vector<bool> walkableThreads(const Net& net, const Topology& topology, const QString& over);

/// Where a roving mass can stand: on the free knots of ropes, or of one group. Places are as built.
class RovingGround {
public:
    RovingGround(const Net& net, const CaseLoads& loads);

    /// Sorted.
    [[nodiscard]] const std::vector<Knot>& knots() const { return m_knots; }
    [[nodiscard]] glm::dvec3 placeOf(Knot knot) const { return m_shape.builtPosition(knot); }
    /// At most so many, nearest first.
    [[nodiscard]] std::vector<Knot> nearest(const glm::dvec3& place, std::size_t count) const;
    /// Those that carry the mass when it stands on this one.
    [[nodiscard]] std::vector<Knot> sharing(Knot knot) const;
    /// So many, each as far as can be from those before it.
    [[nodiscard]] std::vector<Knot> scattered(std::size_t count) const;

private:
    [[nodiscard]] std::vector<Knot> knotsNumbered(std::vector<std::uint32_t> numbers) const;

    Shape m_shape;
    double m_spread;
    std::vector<Knot> m_knots;
    NearestPoints m_index;
};

} // namespace knotwork
