#pragma once

#include "core/physics/contact/Stance.h"

namespace knotwork {

/// A free body during a substep, in world coordinates. Speeds are moves in one substep, and so an impulse is
/// a mass times a move.
struct Rigid {
    glm::dvec3 offset; ///< of the centre from the origin of its triangles, in its own axes
    double scale;
    double bounce;

    glm::dvec3 centre{0}; ///< of mass
    glm::dquat turn{1, 0, 0, 0};
    double inverseMass = 0;
    glm::dmat3 inverseInertia{0};
    glm::dvec3 move{0};
    glm::dvec3 twist{0};    // rad
    glm::dvec3 momentum{0}; ///< angular
                            // During this frame.
    bool hasStruck = false; ///< the floor, a collider or another body
    bool hasStruckPin = false;

    /// After so many more substeps like this one.
    [[nodiscard]] Stance stance(double substeps = 0) const
    {
        const glm::dquat turned = substeps > 0 ? turnBy(substeps * twist) * turn : turn;
        return {centre + substeps * move - turned * offset, turned, scale};
    }
    [[nodiscard]] glm::dvec3 moveAt(const glm::dvec3& arm) const { return move + glm::cross(twist, arm); }
    /// The matrix that turns an impulse at the end of an arm into a move there.
    [[nodiscard]] glm::dmat3 responseAt(const glm::dvec3& arm) const
    {
        const glm::dmat3 crossed(0, arm.z, -arm.y, -arm.z, 0, arm.x, arm.y, -arm.x, 0);
        return glm::dmat3(inverseMass) - crossed * inverseInertia * crossed;
    }
    void push(const glm::dvec3& arm, const glm::dvec3& impulse)
    {
        const glm::dvec3 turning = glm::cross(arm, impulse);
        move += inverseMass * impulse;
        momentum += turning;
        twist += inverseInertia * turning;
    }
};

} // namespace knotwork
