#include "core/geometry/Polygon.h"

#include <algorithm>
#include <array>

namespace knotwork {

void triangulate(std::vector<std::uint32_t>& corners, std::span<const glm::vec3> positions,
                 std::vector<std::uint32_t>& triangles)
{
    const auto area = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return glm::cross(positions[b] - positions[a], positions[c] - positions[a]);
    };
    glm::vec3 normal(0);
    for (std::size_t i = 2; i < corners.size() && corners.size() > 3; ++i)
        normal += area(corners[0], corners[i - 1], corners[i]);
    const auto turn = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return glm::dot(area(a, b, c), normal);
    };
    const auto around = [&](std::size_t i) {
        return std::array{corners[(i + corners.size() - 1) % corners.size()], corners[i],
                          corners[(i + 1) % corners.size()]};
    };
    // Only a corner that points inwards can lie inside an ear.
    std::vector<std::uint32_t> dents;
    for (std::size_t i = 0; i < corners.size() && corners.size() > 3; ++i)
        if (const auto [a, b, c] = around(i); turn(a, b, c) < 0)
            dents.push_back(b);

    for (std::size_t i = 1, misses = 0; !dents.empty() && corners.size() > 3 && misses < corners.size();
         i %= corners.size()) {
        const auto ear = around(i);
        const auto isInside = [&](std::uint32_t dent) {
            return std::ranges::none_of(
                       ear, [&](std::uint32_t corner) { return positions[corner] == positions[dent]; }) &&
                   turn(ear[0], ear[1], dent) >= 0 && turn(ear[1], ear[2], dent) >= 0 &&
                   turn(ear[2], ear[0], dent) >= 0;
        };
        if (turn(ear[0], ear[1], ear[2]) >= 0 && std::ranges::none_of(dents, isInside)) {
            triangles.insert(triangles.end(), ear.begin(), ear.end());
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
            misses = 0;
        } else {
            ++i;
            ++misses;
        }
    }
    for (std::size_t i = 2; i < corners.size(); ++i)
        triangles.insert(triangles.end(), {corners[0], corners[i - 1], corners[i]});
}

} // namespace knotwork
