#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <optional>
#include <vector>

namespace knotwork {

struct Spark {
    glm::vec3 position;
    float life; ///< 1 at birth, 0 when it has faded
    float u;    ///< where along the walk it left, which gives its colour
};

/// Sparks fly outwards from a walk's tip, fall, bounce and fade. They are a function of time alone,
/// so scrubbing, saving and replaying all show the same ones. Positions are about the sphere's centre.
struct SparkShower {
    struct Tip {
        glm::vec3 position;
        float u;
    };

    std::uint32_t seed;
    double radius; // m; speeds scale with it, so that a walk of any size looks alike
    double floor;  // m
    /// Where the tip was at a time in seconds, if it was moving then.
    std::function<std::optional<Tip>(double)> tipAt;

    [[nodiscard]] std::vector<Spark> at(double seconds) const;
};

} // namespace knotwork
