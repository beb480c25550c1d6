#include "core/physics/contact/Obstacles.h"

#include "core/geometry/Polygon.h"

#include <algorithm>
#include <tuple>

namespace knotwork {
namespace {

glm::vec3 mapped(const glm::dmat4& matrix, const glm::vec3& point)
{
    return matrix * glm::dvec4(point, 1);
}

float distanceToBox(const glm::vec3& point, const glm::vec3& low, const glm::vec3& high)
{
    return glm::length(glm::max(glm::max(low - point, point - high), 0.0F));
}

/// The sides of these triangles, each once, but for those in the middle of a flat face.
std::vector<std::array<glm::vec3, 2>> creasesOf(const TriangleTree& tree,
                                                std::span<const std::uint32_t> triangles)
{
    constexpr float flat = 1e-3F; // rad
    std::vector<std::array<glm::vec3, 2>> sides;
    std::vector<glm::vec3> inwards; ///< across each, into its triangles, added up
    for (const std::uint32_t triangle : triangles) {
        const glm::mat3 corners = tree.corners(triangle);
        const glm::vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        for (int i = 0; i < 3 && normal != glm::vec3(0); ++i) {
            const glm::vec3 a = corners[i];
            const glm::vec3 b = corners[(i + 1) % 3];
            const auto ends =
                std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z) ? std::array{a, b} : std::array{b, a};
            const std::size_t side = std::ranges::find(sides, ends) - sides.begin();
            if (side == sides.size()) {
                sides.push_back(ends);
                inwards.emplace_back(0);
            }
            inwards[side] += unitOrZero(glm::cross(unitOrZero(normal), b - a));
        }
    }
    std::vector<std::array<glm::vec3, 2>> creases;
    for (std::size_t side = 0; side < sides.size(); ++side)
        if (glm::length(inwards[side]) > flat)
            creases.push_back(sides[side]);
    return creases;
}

} // namespace

Obstacles::Obstacles(std::span<const Collider> colliders, std::span<const int> numbers,
                     const glm::dvec3& origin)
{
    for (const int number : numbers) {
        Collider slice = colliders[number];
        slice.from.position -= origin;
        slice.to.position -= origin;
        const std::array out{slice.from.matrix(), slice.to.matrix()};
        Bounds bounds = slice.form->tree->bounds().transformed(out[0]);
        bounds.include(slice.form->tree->bounds().transformed(out[1]));
        m_placed.push_back({slice.form->tree.get(),
                            out,
                            {glm::inverse(out[0]), glm::inverse(out[1])},
                            static_cast<float>(slice.from.scale),
                            bounds.min,
                            bounds.max,
                            number});
        m_travel = std::max(m_travel, static_cast<float>(slice.travel()));
    }
}

std::optional<Obstacles::Touch> Obstacles::closest(const glm::vec3& point, float radius,
                                                   glm::mat3* corners) const
{
    std::optional<Touch> touch;
    for (const Placed& placed : m_placed) {
        if (!(distanceToBox(point, placed.low, placed.high) <= radius))
            continue;
        if (const std::optional<glm::mat4x3> own =
                placed.tree->closest(mapped(placed.in[0], point), radius / placed.scale)) {
            const glm::vec3 found = mapped(placed.out[0], (*own)[0]);
            for (int i = 0; corners && i < 3; ++i)
                (*corners)[i] = mapped(placed.out[0], (*own)[i + 1]);
            radius = glm::distance(point, found);
            touch = {found, unitOrZero(point - found),
                     m_travel > 0 ? mapped(placed.out[1] - placed.out[0], (*own)[0]) : glm::vec3(0),
                     placed.number};
        }
    }
    return touch;
}

std::optional<std::vector<Obstacles::Edge>> Obstacles::edgesNear(const glm::vec3& point, float radius) const
{
    constexpr std::size_t mostTriangles = 96;
    std::vector<Edge> edges;
    for (std::size_t number = 0; number < m_placed.size(); ++number) {
        const Placed& placed = m_placed[number];
        if (!(distanceToBox(point, placed.low, placed.high) <= radius))
            continue;
        const auto triangles =
            placed.tree->near(mapped(placed.in[0], point), radius / placed.scale, mostTriangles);
        if (!triangles)
            return std::nullopt;
        for (const std::array<glm::vec3, 2>& ends : creasesOf(*placed.tree, *triangles))
            edges.push_back({number, ends});
    }
    return edges;
}

Obstacles::Touch Obstacles::endOf(const Edge& edge, int end) const
{
    const Placed& placed = m_placed[edge.obstacle];
    return {mapped(placed.out[0], edge.ends[end]),
            {},
            m_travel > 0 ? mapped(placed.out[1] - placed.out[0], edge.ends[end]) : glm::vec3(0),
            placed.number};
}

float Obstacles::clearance(const glm::vec3& point) const
{
    float least = INFINITY;
    for (const Placed& placed : m_placed)
        least = std::min(least, distanceToBox(point, placed.low, placed.high));
    return least;
}

glm::vec3 Obstacles::allowedMove(const glm::vec3& start, const glm::vec3& move, float gap) const
{
    glm::vec3 allowed = move;
    for (const Placed& placed : m_placed) {
        if (distanceToBox(start, placed.low, placed.high) > glm::length(allowed) + gap)
            continue;
        const glm::vec3 from = mapped(placed.in[0], start);
        const glm::vec3 way = mapped(placed.in[1], start + allowed) - from;
        const float beyond =
            0.1F * gap / placed.scale / (glm::length(way) + 1e-30F); // nor may it end on the surface
        if (const std::optional<float> hit = placed.tree->firstHit(from, from + (1 + beyond) * way))
            allowed =
                mapped(placed.out[1], from + std::max(0.0F, *hit * (1 + beyond) - 10 * beyond) * way) - start;
    }
    return allowed;
}

} // namespace knotwork
