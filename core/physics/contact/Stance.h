#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace knotwork {

/// Where a collider or a body stands.
struct Stance {
    glm::dvec3 position{0};
    glm::dquat turn{1, 0, 0, 0};
    double scale = 1;

    /// The matrix may turn, scale evenly and shift.
    static Stance of(const glm::dmat4& matrix)
    {
        const double scale = glm::length(glm::dvec3(matrix[0]));
        return {matrix[3], glm::normalize(glm::quat_cast(glm::dmat3(matrix) / scale)), scale};
    }
    [[nodiscard]] Stance towards(const Stance& other, double part) const
    {
        if (part >= 1 || *this == other)
            return other;
        return {glm::mix(position, other.position, part), glm::slerp(turn, other.turn, part),
                glm::mix(scale, other.scale, part)};
    }
    [[nodiscard]] glm::dmat4 matrix() const
    {
        glm::dmat4 result(glm::mat3_cast(turn) * scale);
        result[3] = glm::dvec4(position, 1);
        return result;
    }
    [[nodiscard]] glm::dvec3 outwards(const glm::dvec3& own) const { return position + scale * (turn * own); }
    [[nodiscard]] glm::dvec3 inwards(const glm::dvec3& point) const
    {
        return glm::conjugate(turn) * (point - position) / scale;
    }
    bool operator==(const Stance&) const = default;
};

/// The turn about a vector, by its length in radians.
inline glm::dquat turnBy(const glm::dvec3& twist)
{
    const double angle = glm::length(twist);
    return angle > 0 ? glm::angleAxis(angle, twist / angle) : glm::dquat(1, 0, 0, 0);
}

} // namespace knotwork
