#pragma once

#include "core/geometry/Bounds.h"

#include <cstdint>
#include <memory>
#include <vector>

struct RTCSceneTy;

namespace knotwork {

/// Finds closest points and ray hits on any heap of triangles, through Embree. Triangles have two sides.
class TriangleTree {
public:
    struct Part {
        std::span<const glm::vec3> positions;
        std::span<const std::uint32_t> indices;
    };

    /// Keeps a copy.
    explicit TriangleTree(std::span<const Part> parts);

    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }
    [[nodiscard]] std::span<const glm::vec3> positions() const
    {
        return std::span(m_positions).first(m_positions.size() - 1);
    }
    [[nodiscard]] std::span<const glm::uvec3> triangles() const { return m_triangles; }
    [[nodiscard]] glm::mat3 corners(std::uint32_t triangle) const
    {
        const glm::uvec3 numbers = m_triangles[triangle];
        return {m_positions[numbers.x], m_positions[numbers.y], m_positions[numbers.z]};
    }
    /// The closest point, and then the corners of its triangle.
    [[nodiscard]] std::optional<glm::mat4x3> closest(const glm::vec3& point, float radius) const;
    /// The numbers, sorted, of all triangles that come within the radius. None if there are too many.
    [[nodiscard]] std::optional<std::vector<std::uint32_t>> near(const glm::vec3& point, float radius,
                                                                 std::size_t most) const;
    /// The part of the way at which the segment first meets a triangle.
    [[nodiscard]] std::optional<float> firstHit(const glm::vec3& from, const glm::vec3& to) const;

private:
    std::vector<glm::vec3> m_positions;
    std::vector<glm::uvec3> m_triangles;
    Bounds m_bounds;
    std::shared_ptr<RTCSceneTy> m_scene;
};

} // namespace knotwork
