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

    /// With the floor measured from a net's origin.
    [[nodiscard]] World about(const glm::dvec3& origin) const
    {
        World local = *this;
        if (floor)
            *local.floor -= origin.y;
        return local;
    }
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
    int step(const World& world, const Progress& progress)
    {
        const int passes = beginFrame(world);
        endFrame(progress);
        return passes;
    }

    /// A frame in slices, for contacts. Returns the number of passes that it will take.
    virtual int beginFrame(const World& world) = 0;

    virtual void advance(int passes, const Progress& progress) = 0;
    virtual void readPositions(std::span<glm::vec3> positions, const glm::vec3& offset) const = 0;
    /// Inverse masses, in 1/kg; 0 for a held knot.
    virtual void readLightness(std::span<float> lightness) const = 0;
    /// Moves each knot as if a steady force had done so over the last passes.
    virtual void shift(std::span<const glm::vec3> shifts, int passes) = 0;
    /// Runs the passes that are left.
    virtual void endFrame(const Progress& progress) = 0;
    /// Keeps the state between frames, for calm().
    virtual void mark() {}
    /// After a frame in which the net lay on something that held it. Returns whether it is back at the mark.
    /// `play` is how far each knot may have rattled in its contacts.
    virtual bool calm(std::span<const float> /*play*/) { return false; }
};

} // namespace knotwork
