#pragma once

#include <array>
#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>
#include <limits>
#include <optional>
#include <span>

namespace knotwork {

/// About x, then y, then z.
inline glm::dquat turnOf(const glm::dvec3& degrees)
{
    return {glm::radians(degrees)};
}

struct Ray {
    glm::dvec3 origin;
    glm::dvec3 direction;
};

/// An axis-aligned box, empty at first.
struct Bounds {
    glm::dvec3 min{std::numeric_limits<double>::infinity()};
    glm::dvec3 max{-std::numeric_limits<double>::infinity()};

    static Bounds of(std::span<const glm::vec3> points);

    void include(const glm::dvec3& point);
    void include(const Bounds& other);

    [[nodiscard]] bool isEmpty() const { return min.x > max.x; }
    [[nodiscard]] glm::dvec3 centre() const { return isEmpty() ? glm::dvec3(0) : (min + max) / 2.0; }
    [[nodiscard]] glm::dvec3 size() const { return isEmpty() ? glm::dvec3(0) : max - min; }
    [[nodiscard]] double diagonal() const { return glm::length(size()); }
    [[nodiscard]] bool meets(const Bounds& other) const
    {
        return glm::all(glm::lessThanEqual(min, other.max)) && glm::all(glm::lessThanEqual(other.min, max));
    }
    [[nodiscard]] int longestAxis() const;
    /// Of two that tie, y before z before x.
    [[nodiscard]] int thinnestAxis() const;
    [[nodiscard]] std::array<glm::dvec3, 8> corners() const;
    [[nodiscard]] Bounds transformed(const glm::dmat4& transform) const;
    /// How far along the ray it enters the box.
    [[nodiscard]] std::optional<double> hit(const Ray& ray) const;
};

} // namespace knotwork
