#pragma once

#include "core/geometry/Graph.h"

#include <QHash>
#include <QSet>

namespace knotwork {

/// Builds a graph in which points within a tolerance of each other are one knot, and no thread comes twice.
class Welder {
public:
    explicit Welder(double tolerance) : m_tolerance(std::max(tolerance, 1e-9)) {}

    [[nodiscard]] std::optional<Knot> knotNear(const glm::dvec3& point) const;
    /// A new one, if none is near.
    Knot knotAt(const glm::dvec3& point);
    /// Returns false if there is such a thread already, or its ends are one knot.
    bool addThread(const Thread& thread);
    void addFace(const Face& face);

    Graph graph;

private:
    double m_tolerance;
    // Qt's tables allocate no node for each entry, as the standard ones would.
    QHash<std::uint64_t, Knot> m_newestInCell;
    std::vector<Knot> m_olderInCell; ///< for each knot; Face::none ends the chain
    QSet<std::uint64_t> m_joined;
};

} // namespace knotwork
