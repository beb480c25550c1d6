#pragma once

#include "core/assets/ModelData.h"
#include "core/parameters/Parameter.h"
#include "core/scene/Matter.h"

namespace knotwork {

enum class SolidKind : std::uint8_t { Sphere, Box, Capsule };

/// About its own middle. Lengths are in metres.
struct SolidShape {
    SolidKind kind = SolidKind::Sphere;
    double radius = 0.25;
    double length = 0.5; ///< of a capsule, along y, between the middles of its caps
    glm::dvec3 size{0.5};

    [[nodiscard]] Bounds bounds() const;
    bool operator==(const SolidShape&) const = default;
};

struct Solid {
    SolidShape shape;
    glm::dvec3 angles{0}; // degrees
    Colour colour{0x8793a8};
    bool collider = true;
    Matter matter;

    /// What is drawn, exported and collided with.
    [[nodiscard]] ModelData model() const;
    bool operator==(const Solid&) const = default;
};

Parameters parametersOf(Solid& solid);
/// The sizes that only its other shapes have.
Parameters unusedParameters(Solid& solid);

} // namespace knotwork
