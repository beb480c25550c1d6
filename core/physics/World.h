#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/glm.hpp>
#include <optional>

namespace knotwork {

constexpr int framesPerSecond = 60;
constexpr double frameTime = 1.0 / framesPerSecond; // s
constexpr double earthGravity = 9.81;               // m/s^2

/// In m/s, of pins, colliders and the hand, so that a number typed in does not shoot a thing of this size
/// away.
inline double topSpeedFor(double size)
{
    return std::max(2.0, 5 * size);
}

enum class Stepping : std::uint8_t { Auto, Faithful, Quick };

struct World {
    double gravity = earthGravity;
    int iterations = 5;
    bool adaptive = true;
    Stepping stepping = Stepping::Auto;
    double damping = 0;          ///< beyond the air's and the material's, in 1/s
    double air = 1.2;            // kg/m^3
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
    [[nodiscard]] bool isWindy() const { return air > 0 && wind != glm::dvec3(0); }
    bool operator==(const World&) const = default;
};

/// In joules. Heights count from y = 0.
struct Energy {
    double kinetic = 0;
    double elastic = 0;
    double potential = 0;

    [[nodiscard]] double total() const { return kinetic + elastic + potential; }
    Energy& operator+=(const Energy& other)
    {
        kinetic += other.kinetic;
        elastic += other.elastic;
        potential += other.potential;
        return *this;
    }
};

} // namespace knotwork
