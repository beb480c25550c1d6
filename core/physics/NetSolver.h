#pragma once

#include "core/base/Progress.h"
#include "core/physics/Pose.h"

#include <optional>

namespace knotwork {

constexpr int framesPerSecond = 60;
constexpr double earthGravity = 9.81; // m/s^2

struct World {
    double gravity = earthGravity;
    int iterations = 5;
    bool adaptive = true;
    double damping = 2;          // 1/s
    std::optional<double> floor; // m
    double friction = 0.5;
    glm::dvec3 wind{0}; // m/s

    bool operator==(const World&) const = default;
};

struct Hold {
    Knot knot;
    glm::vec3 position;

    bool operator==(const Hold&) const = default;
};

/// Moves one net. Positions, and the floor's height, are about the net's own origin.
class NetSolver {
public:
    virtual ~NetSolver() = default;

    /// Takes the parts of the pose that fit.
    virtual void load(const Pose& pose) = 0;
    [[nodiscard]] virtual Pose pose() const = 0;
    /// The pins, and the knot in the user's hand, which may be one of them.
    virtual void hold(const std::vector<Hold>& pins, const std::optional<Hold>& hand) = 0;
    /// Advances one frame, and returns the number of passes that it took.
    virtual int step(const World& world, const Progress& progress) = 0;
};

} // namespace knotwork
