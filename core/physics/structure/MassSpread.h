#pragma once

#include <glm/glm.hpp>
#include <span>

namespace knotwork {

/// How a rigid body's mass lies, in the coordinates of its triangles.
struct MassSpread {
    glm::dvec3 centre{0};
    glm::dmat3 inertia{1}; ///< of one kilogram, about the centre
    double surface = 0;    ///< its area

    /// Triangles that close round a volume are filled evenly. Any others are a thin shell.
    static MassSpread of(std::span<const glm::vec3> positions, std::span<const glm::uvec3> triangles);
};

} // namespace knotwork
