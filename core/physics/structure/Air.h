// The drag equation: F = density x coefficient x area x speed^2 / 2. Coefficients are from Hoerner,
// "Fluid-Dynamic Drag", 1965.
#pragma once

#include "core/physics/World.h"
#include "core/physics/structure/Structure.h"

namespace knotwork {

constexpr double broadsideDrag = 1.2; ///< of a cylinder, and of a plate
constexpr double sphereDrag = 0.47;
constexpr double bluffDrag = 1; ///< of any other body

/// For each knot, the matrix that turns the air's velocity past it into a force, in N s/m.
/// Drag goes with the square of the speed, so it holds for these positions and velocities only.
/// Cord meets the air as cylinders and fabric as flat plates. `velocities` may be empty.
std::vector<glm::mat3> airDrag(const Structure& structure, std::span<const ThreadNumber> severed,
                               std::span<const glm::vec3> positions, std::span<const glm::vec3> velocities,
                               const World& world);

/// For each knot, the area in m^2 that it shows the air as it moves broadside on.
std::vector<float> broadsideAreas(const Structure& structure);

} // namespace knotwork
