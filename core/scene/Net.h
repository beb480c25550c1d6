#pragma once

#include "core/physics/Pose.h"
#include "core/scene/NetMaterial.h"

namespace knotwork {

struct Pin {
    Knot knot = 0;
    /// In world coordinates. Without one, the knot is held where it was built.
    std::optional<glm::dvec3> position;

    bool operator==(const Pin&) const = default;
};

enum class PinPattern : std::uint8_t { Corners, Border, Top, None, Listed };

struct Net {
    Shape shape;
    NetMaterial material;
    double slack = 0;
    bool tears = false;
    PinPattern pinPattern = PinPattern::Corners;
    std::vector<Pin> listedPins;
    std::vector<Load> loads;
    std::vector<ThreadNumber> cuts;   ///< sorted
    std::shared_ptr<const Pose> pose; ///< null while it lies as built

    /// Whether it is in real units: cord or fabric.
    [[nodiscard]] bool isPhysical() const { return material.kind != MaterialKind::Classic; }
    /// The pattern, spelt out.
    [[nodiscard]] std::vector<Pin> pins() const;
    void setPins(std::vector<Pin> list);
    /// Of a net in real units.
    [[nodiscard]] Structure structure(const std::shared_ptr<const Topology>& topology) const;

    bool operator==(const Net&) const = default;
};

Parameters parametersOf(Net& net);

} // namespace knotwork
