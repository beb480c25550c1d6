#pragma once

#include "core/geometry/Graph.h"
#include <algorithm>
#include <utility>

namespace knotwork {

/// The knots of a Shell during one slice of a frame.
struct Motion {
    std::vector<glm::vec3> at;    ///< as the slice begins
    std::vector<glm::vec3> move;  ///< during it
    std::vector<float> lightness; ///< inverse mass; 0 for a held knot
    float recovery = 0;           ///< the part of an overlap that this slice undoes
};

/// Keeps a weighted sum of N knots on one side of a plane, with Coulomb friction. With weights of both
/// signs the plane lies between two parts of the nets.
template <std::size_t N>
struct Contact {
    /// `gap` is the distance along the normal as the slice begins.
    void aimFor(float gap, float thickness, const Motion& motion)
    {
        needed = thickness - gap;
        if (needed >
            0) // undoing an overlap all at once would be a kick, unless it is moving that fast anyway
            needed = std::min(needed, needed * motion.recovery + 0.3F * glm::length(relativeMove(motion)));
        least = std::min(0.15F * thickness - gap, -0.1F * std::abs(gap));
        float sum = 0;
        for (std::size_t i = 0; i < N; ++i)
            sum += weights[i] * weights[i] * motion.lightness[knots[i]];
        // A point next to a pin would need a lever that throws the free knots away.
        float freeWeight = 0;
        for (std::size_t i = 0; i < N; ++i)
            freeWeight += motion.lightness[knots[i]] > 0 ? std::abs(weights[i]) : 0;
        mass = freeWeight > 0.05F ? 1 / sum : 0;
    }

    [[nodiscard]] glm::vec3 relativeMove(const Motion& motion) const
    {
        glm::vec3 sum = -slide;
        for (std::size_t i = 0; i < N; ++i)
            sum += weights[i] * motion.move[knots[i]];
        return sum;
    }

    /// One projection. Returns the square of how far it moved the point.
    float solve(Motion& motion, float friction)
    {
        const glm::vec3 relative = relativeMove(motion);
        const float along = glm::dot(normal, relative);
        if (push == 0 && along >= needed)
            return 0;
        const float pushed = std::max(push + needed - along, 0.0F);
        glm::vec3 dragged = drag - (relative - along * normal);
        if (const float squared = glm::dot(dragged, dragged); squared > friction * pushed * friction * pushed)
            dragged *= friction * pushed / std::sqrt(squared);
        const glm::vec3 change =
            (pushed - std::exchange(push, pushed)) * normal + dragged - std::exchange(drag, dragged);
        for (std::size_t i = 0; i < N; ++i)
            motion.move[knots[i]] += weights[i] * mass * motion.lightness[knots[i]] * change;
        return mass > 0 ? glm::dot(change, change) : 0;
    }

    /// The last resort: if it is about to pass through, its knots go with the plane. Returns whether any had
    /// not.
    bool freezeIfFailing(Motion& motion) const
    {
        bool changed = false;
        if (glm::dot(normal, relativeMove(motion)) < least)
            for (const Knot knot : knots)
                changed = (motion.lightness[knot] > 0 && std::exchange(motion.move[knot], slide) != slide) ||
                          changed;
        return changed;
    }

    std::array<Knot, N> knots;
    std::array<float, N> weights;
    glm::vec3 normal;
    glm::vec3 slide{0}; ///< the plane's own move
    float needed = 0;   ///< the least move along the normal
    float least = 0;    ///< and the move below which it has failed
    float mass = 0;
    // What it has done so far, as moves of the point.
    float push = 0;
    glm::vec3 drag{0};
};

} // namespace knotwork
