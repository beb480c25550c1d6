#pragma once

#include "core/geometry/Graph.h"

#include <unordered_map>
#include <unordered_set>

namespace knotwork {

/// Builds a graph in which points within a tolerance of each other are one knot, and no thread comes twice.
class Welder {
public:
    explicit Welder(double tolerance) : m_tolerance(std::max(tolerance, 1e-9)) {}

    Knot knotAt(const glm::dvec3& point);
    /// Returns false if there is such a thread already, or its ends are one knot.
    bool addThread(const Thread& thread);
    void addFace(const Face& face);

    Graph graph;

private:
    double m_tolerance;
    std::unordered_multimap<std::uint64_t, Knot> m_cells;
    std::unordered_set<std::uint64_t> m_joined;
};

/// For each segment, the places along it, from 0 to 1, at which another passes within the tolerance.
std::vector<std::vector<double>> crossings(std::span<const std::array<glm::dvec3, 2>> segments,
                                           double tolerance);

} // namespace knotwork
