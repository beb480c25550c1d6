#pragma once

#include "core/parameters/Parameter.h"

namespace knotwork {

constexpr double earthGravity = 9.81; // m/s^2

struct World {
    double gravity = earthGravity;
    int iterations = 5;
    bool adaptive = true;
    double damping = 2;          // 1/s
    std::optional<double> floor; // m
    glm::dvec3 wind{0};          // m/s

    bool operator==(const World&) const = default;
};

Parameters parametersOf(World& world);

} // namespace knotwork
