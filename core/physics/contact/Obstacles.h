#pragma once

#include "core/physics/contact/Collider.h"

namespace knotwork {

/// All the colliders during one slice of a frame, as one surface, about the origin of the nets.
class Obstacles {
public:
    struct Touch {
        glm::vec3 point;
        glm::vec3 normal; ///< towards what was asked about
        glm::vec3 slide;  ///< the point's move during the slice
        int collider;

        [[nodiscard]] float gapTo(const glm::vec3& other) const { return glm::dot(other - point, normal); }
    };

    /// An edge of a collider's triangles in their own coordinates, or with both ends alike, a corner.
    struct Edge {
        std::size_t obstacle;
        std::array<glm::vec3, 2> ends;

        bool operator==(const Edge&) const = default;
    };

    /// Takes the colliders that have these numbers.
    Obstacles(std::span<const Collider> colliders, std::span<const int> numbers, const glm::dvec3& origin);

    /// As the slice begins. `corners` gets those of the triangle.
    [[nodiscard]] std::optional<Touch> closest(const glm::vec3& point, float radius,
                                               glm::mat3* corners = nullptr) const;
    /// Each edge once, of the triangles within the radius, unless it is flat. None if there are too many to
    /// look at one by one.
    [[nodiscard]] std::optional<std::vector<Edge>> edgesNear(const glm::vec3& point, float radius) const;
    /// Where one of its ends is as the slice begins. The normal is left out.
    [[nodiscard]] Touch endOf(const Edge& edge, int end) const;
    /// No collider is nearer than this.
    [[nodiscard]] float clearance(const glm::vec3& point) const;
    /// The move, cut short by `gap` before whatever it would pass through.
    [[nodiscard]] glm::vec3 allowedMove(const glm::vec3& start, const glm::vec3& move, float gap) const;
    /// How far any of them moves.
    [[nodiscard]] float travel() const { return m_travel; }

private:
    struct Placed {
        const TriangleTree* tree;
        std::array<glm::dmat4, 2> out, in; ///< of and into its own coordinates, at the beginning and the end
        float scale;
        glm::vec3 low, high;
        int number;
    };

    std::vector<Placed> m_placed;
    float m_travel = 0;
};

} // namespace knotwork
