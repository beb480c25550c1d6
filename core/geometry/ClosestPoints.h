#pragma once

#include <glm/glm.hpp>

#include <algorithm>

// After Ericson, "Real-Time Collision Detection", section 5.1.

namespace knotwork {

/// How far from a to b the closest point to p lies, from 0 to 1.
inline float closestOnSegment(const glm::vec3& p, const glm::vec3& a, const glm::vec3& b)
{
    return std::clamp(glm::dot(p - a, b - a) / (glm::dot(b - a, b - a) + 1e-30F), 0.0F, 1.0F);
}

/// The weights of the corners at the closest point to p. The triangle may have no area.
inline glm::vec3 closestOnTriangle(const glm::vec3& p, const glm::vec3& a, const glm::vec3& b,
                                   const glm::vec3& c)
{
    const glm::vec3 normal = glm::cross(b - a, c - a);
    const glm::vec3 across = glm::cross(normal, p - a);
    const float whole = glm::dot(normal, normal);
    const float v = glm::dot(across, c - a);
    const float w = glm::dot(across, b - a);
    const glm::vec3 inside(whole - v + w, v, -w);
    if (inside.x > 0 && inside.y > 0 && inside.z > 0)
        return inside / whole;

    glm::vec3 best(1, 0, 0);
    float least = INFINITY;
    const auto trySide = [&](int from, int to, const glm::vec3& start, const glm::vec3& end) {
        if (inside[3 - from - to] > 0)
            return;
        const float t = closestOnSegment(p, start, end);
        if (const glm::vec3 gap = start + t * (end - start) - p; glm::dot(gap, gap) < least) {
            least = glm::dot(gap, gap);
            best = glm::vec3(0);
            best[from] = 1 - t;
            best[to] = t;
        }
    };
    trySide(0, 1, a, b);
    trySide(1, 2, b, c);
    trySide(2, 0, c, a);
    return best;
}

/// How far from a to b, and from c to d, the two segments come closest.
inline glm::vec2 closestBetweenSegments(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c,
                                        const glm::vec3& d)
{
    const glm::vec3 normal = glm::cross(b - a, d - c);
    const float skew = glm::dot(normal, normal);
    const bool parallel = skew <= 1e-6F * glm::dot(b - a, b - a) * glm::dot(d - c, d - c);
    const float s =
        parallel ? 0.5F : std::clamp(glm::dot(glm::cross(c - a, d - c), normal) / skew, 0.0F, 1.0F);
    const float t = closestOnSegment(a + s * (b - a), c, d);
    return {closestOnSegment(c + t * (d - c), a, b), t};
}

} // namespace knotwork
