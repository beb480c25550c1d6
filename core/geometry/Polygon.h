#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace knotwork {

inline glm::vec3 unitOrZero(const glm::vec3& vector)
{
    const float length = glm::length(vector);
    return std::isnormal(length) ? vector / length : glm::vec3(0);
}

/// Appends the triangles of a polygon, which may be concave. `corners` is used up.
void triangulate(std::vector<std::uint32_t>& corners, std::span<const glm::vec3> positions,
                 std::vector<std::uint32_t>& triangles);

} // namespace knotwork
