#pragma once

#include "core/physics/TriangleTree.h"

namespace knotwork {

/// Where a collider stands.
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
    bool operator==(const Stance&) const = default;
};

/// Something that nets cannot pass through, and its way during one frame.
struct Collider {
    std::shared_ptr<const TriangleTree> tree;
    Stance from;
    Stance to;

    /// How far any part of it goes, at most.
    [[nodiscard]] double travel() const
    {
        double most = 0;
        for (const glm::dvec3& corner : tree->bounds().corners())
            most = std::max(most, glm::length((to.matrix() - from.matrix()) * glm::dvec4(corner, 1)));
        return most;
    }
    bool operator==(const Collider&) const = default;
};

} // namespace knotwork
