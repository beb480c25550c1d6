#pragma once

#include "core/geometry/Random.h"

#include <array>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace knotwork {

/// Everything that decides where a walk goes. After josemorval's RandomWalkOnSphere.
struct SphereWalk {
    int points = 200;
    double radius = 3; // m
    double turn = 1;
    double stride = 1; // m
    double jitter = 0; // m
    std::uint32_t seed = 1;

    /// The points, about the sphere's centre.
    [[nodiscard]] std::vector<glm::vec3> path() const;

    bool operator==(const SphereWalk&) const = default;
};

/// The place on a path at `u`, which runs from 0 to 1.
glm::vec3 pointAlong(std::span<const glm::vec3> path, double u);

struct Walker {
    glm::dvec3 point;
    glm::dvec3 velocity{0};

    /// One further point, from two samples of the unit ball.
    void step(const SphereWalk& walk, const glm::dvec3& swerve, const glm::dvec3& shake)
    {
        velocity += walk.turn * swerve;
        const glm::dvec3 next = point + walk.stride * velocity + walk.jitter * shake;
        if (const double speed = glm::length(velocity); speed > 0)
            velocity *= 1 / speed;
        // The centre has no nearest point on the sphere, so a walker that lands there stays put.
        if (const double distance = glm::length(next); distance > 0)
            point = next * (walk.radius / distance);
    }
};

/// Uniform points inside the unit ball, never its centre.
class BallSampler {
public:
    explicit BallSampler(std::uint64_t seed) : m_random(seed) {}

    glm::dvec3 next()
    {
        while (m_count == 0)
            refill();
        return m_samples[--m_count];
    }

private:
    void refill();

    Random m_random;
    std::array<glm::dvec3, 256> m_samples{};
    std::size_t m_count = 0;
};

} // namespace knotwork
