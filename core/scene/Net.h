#pragma once

#include "core/geometry/Shape.h"
#include "core/parameters/Parameter.h"

#include <memory>

namespace knotwork {

enum class MaterialKind : std::uint8_t { Classic };

struct NetMaterial {
    MaterialKind kind = MaterialKind::Classic;
    double weight = 0.002; // m per pass, at 9.81 m/s^2

    bool operator==(const NetMaterial&) const = default;
};

struct Pin {
    Knot knot = 0;
    /// In world coordinates. Without one, the knot is held where it was built.
    std::optional<glm::dvec3> position;

    bool operator==(const Pin&) const = default;
};

enum class PinPattern : std::uint8_t { Corners, Border, Top, None, Listed };

/// All the state that a net needs to carry on, about its own origin.
struct Pose {
    std::vector<glm::vec3> positions;
};

struct Net {
    Shape shape;
    NetMaterial material;
    PinPattern pinPattern = PinPattern::Corners;
    std::vector<Pin> listedPins;
    std::shared_ptr<const Pose> pose; ///< null while it lies as built

    /// The pattern, spelt out.
    [[nodiscard]] std::vector<Pin> pins() const;
    void setPins(std::vector<Pin> list);

    bool operator==(const Net&) const = default;
};

Parameters parametersOf(Net& net);

} // namespace knotwork
