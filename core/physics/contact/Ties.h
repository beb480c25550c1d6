#pragma once

#include "core/geometry/Graph.h"
#include "core/physics/contact/Rigid.h"

#include <optional>

namespace knotwork {

/// Keeps a knot on a rail, on a point of a body or on another knot, with equal and opposite impulses. Knots
/// are numbered as in the Shell, and places are the world's.
struct Tie {
    Knot knot;
    Knot other = Face::none;
    Rigid* body = nullptr;
    int with = 0;                   ///< the body's number among the colliders
    glm::dvec3 point{0};            ///< in the coordinates of its triangles; or of the rail
    std::optional<glm::dmat3> rail; ///< projects onto the directions in which it holds the knot
    double topSpeed;                ///< with which the two are brought together, in m/s
    bool isStitch = false;

    /// Begins a substep. Inverse masses and places are those of the knot and of the other, if there is one.
    void aim(const glm::dvec2& inverseMasses, const std::array<glm::dvec3, 2>& places, double dt);
    /// Returns the square of how far it moved the knot.
    float solve(std::span<glm::vec3> moves);
    /// Returns its work in bringing the two together, times the square of the substep.
    double finish();

    glm::dvec2 shares{0};
    glm::dvec3 arm{0}, wanted{0};
    glm::dmat3 mass{0};
    // Impulses on the knot.
    glm::dvec3 impulse{0}, total{0};
    double peak = 0;
};

/// The user's hand, on a knot or on the centre of a body. It pulls with a bounded force, and brakes in time.
struct Grip {
    Knot knot = Face::none;
    Rigid* body = nullptr;
    glm::dvec3 goal;
    double force;    // N
    double mass;     ///< that it may have to stop, in kilograms
    double topSpeed; // m/s

    /// Begins a substep. The inverse mass and the place are the knot's, if it has one.
    void aim(double inverseMass, const glm::dvec3& place, double dt);
    float solve(std::span<glm::vec3> moves);
    /// Returns its work, times the square of the substep.
    [[nodiscard]] double finish(std::span<const glm::vec3> moves) const;

    double share = 0, most = 0;
    glm::dvec3 wanted{0}, impulse{0};
};

} // namespace knotwork
