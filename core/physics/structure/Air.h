// The drag equation: F = density x coefficient x area x speed^2 / 2. Coefficients are from Hoerner,
// "Fluid-Dynamic Drag", 1965.
#pragma once

#include "core/physics/World.h"
#include "core/physics/structure/Structure.h"

namespace knotwork {

constexpr double broadsideDrag = 1.2; ///< of a cylinder, and of a plate
constexpr double sphereDrag = 0.47;
constexpr double bluffDrag = 1; ///< of any other body

/// For either end of a thread of cord: the matrix that turns the air's velocity past it into a force.
template <class Real>
glm::mat<3, 3, Real> cordDrag(const glm::vec<3, Real>& span, Real diameter, const glm::vec<3, Real>& air,
                              Real density)
{
    const Real length = glm::length(span);
    if (length == 0)
        return glm::mat<3, 3, Real>(0);
    const auto across = glm::mat<3, 3, Real>(1) - glm::outerProduct(span, span) / (length * length);
    return density * static_cast<Real>(broadsideDrag / 4) * diameter * length * glm::length(across * air) *
           across;
}

/// How that force changes with the span, in N/m.
glm::dmat3 cordDragChange(const glm::dvec3& span, double diameter, const glm::dvec3& air, double density);

/// For each knot, the matrix that turns the air's velocity past it into a force, in N s/m.
/// Drag goes with the square of the speed, so it holds for these positions and velocities only.
/// Cord meets the air as cylinders and fabric as flat plates. `velocities` may be empty.
std::vector<glm::mat3> airDrag(const Structure& structure, std::span<const ThreadNumber> severed,
                               std::span<const glm::vec3> positions, std::span<const glm::vec3> velocities,
                               const World& world);

/// For each knot, the area in m^2 that it shows the air as it moves broadside on.
std::vector<float> broadsideAreas(const Structure& structure);

} // namespace knotwork
