#pragma once

#include "core/geometry/NearestPoints.h"
#include "core/geometry/Topology.h"

namespace knotwork {

/// A net as built, laid out so that its places can be compared with another's: about its origin, unturned,
/// and with its thinnest side along y. Places are in metres.
class Chart {
public:
    /// A point of the net's surface, or of a thread if there is none, as a blend of knots.
    struct Spot {
        std::array<Knot, 3> knots;
        glm::vec3 weights{1, 0, 0};
        std::optional<std::size_t> face;
    };

    /// A tube is cut open and laid flat, unless `keepsTube` is set.
    Chart(const Shape& shape, bool keepsTube);
    Chart(const Chart&) = delete; // the adjacency points into the topology
    Chart& operator=(const Chart&) = delete;

    [[nodiscard]] const Topology& topology() const { return m_topology; }
    [[nodiscard]] const Adjacency& adjacency() const { return m_adjacency; }
    [[nodiscard]] const glm::dvec3& at(Knot knot) const { return m_places[knot]; }
    [[nodiscard]] const glm::dvec3& size() const { return m_size; }
    /// Whether its places are those of the net as built, which was neither laid flat nor tipped over.
    [[nodiscard]] bool isAsBuilt() const { return m_asBuilt; }
    /// Whether a thread leads from one edge to the other, where a tube was cut open.
    [[nodiscard]] bool crossesSeam(const Thread& thread) const;

    /// The place that lies in this chart as the given one does in the other, in proportion.
    [[nodiscard]] glm::dvec3 like(const glm::dvec3& place, const Chart& other) const;
    [[nodiscard]] Knot nearest(const glm::dvec3& place) const;
    /// The nearest to a place, on the faces and threads that are left at the nearest knot.
    [[nodiscard]] Spot spotAt(const glm::dvec3& place, const std::vector<bool>& intactFaces,
                              std::span<const ThreadNumber> severed) const;
    /// The threads of a direct way from one knot to another. Empty if there is none.
    [[nodiscard]] std::vector<ThreadNumber> way(Knot from, Knot to) const;

private:
    [[nodiscard]] Knot nearestInWeave(const glm::dvec3& place) const;

    Topology m_topology;
    Adjacency m_adjacency;
    bool m_isTube;
    bool m_asBuilt = true;
    std::vector<glm::dvec3> m_places;
    glm::dvec3 m_size{0};
    std::vector<std::uint32_t> m_firstCorner; ///< at each knot, as 4 x face + corner
    std::vector<std::uint32_t> m_nextCorner;  ///< at the same knot
    std::optional<NearestPoints> m_index;     ///< none for a weave, whose nearest knot can be worked out
};

} // namespace knotwork
