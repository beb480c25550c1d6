#pragma once

#include "core/parameters/Parameter.h"
#include "core/physics/Pose.h"

namespace knotwork {

/// What makes a solid or a model a free body.
struct Matter {
    std::optional<double> mass; ///< in kilograms; without one it is fixed
    glm::dvec3 velocity{0};     ///< at the start, in m/s
    double bounce = 0.5;
    std::optional<BodyPose> pose; ///< none while it is where it starts

    bool operator==(const Matter&) const = default;
};

/// The rows that solids and models share.
Parameters parametersOf(Matter& matter, bool& collider);

} // namespace knotwork
