#pragma once

#include <cstdint>
#include <glm/glm.hpp>

namespace knotwork {

/// An opaque sRGB colour, as 0xRRGGBB.
struct Colour {
    std::uint32_t rgb = 0;

    [[nodiscard]] glm::vec3 encoded() const;
    [[nodiscard]] glm::vec3 linear() const;
    /// Whether dark marks read better on it than light ones.
    [[nodiscard]] bool isLight() const;

    bool operator==(const Colour&) const = default;
};

} // namespace knotwork
