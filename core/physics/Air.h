#pragma once

#include "core/physics/Structure.h"

namespace knotwork {

/// For each knot, the matrix that turns the air's velocity past it into a force, in N s/m.
/// Drag goes with the square of the speed, so it holds for these positions and velocities only.
/// Cord meets the air as cylinders and fabric as flat plates. `velocities` may be empty.
std::vector<glm::mat3> airDrag(const Structure& structure, std::span<const ThreadNumber> severed,
                               std::span<const glm::vec3> positions, std::span<const glm::vec3> velocities,
                               const glm::vec3& wind);

} // namespace knotwork
