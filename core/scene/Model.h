#pragma once

#include "core/scene/Asset.h"
#include "core/scene/FileUnits.h"
#include "core/scene/Matter.h"

namespace knotwork {

struct Model : Asset {
    glm::dvec3 angles{0}; // degrees
    double scale = 1;
    FileUnits units;
    bool collider = false;
    Matter matter;

    /// From the coordinates of its data to the world's.
    [[nodiscard]] glm::dmat4 transform(const glm::dvec3& position) const;
    /// In metres with Y up, and scaled, but neither turned nor moved. It must have its data.
    [[nodiscard]] Bounds uprightBounds() const;
    bool operator==(const Model&) const = default;
};

/// Turns by `angles`, in degrees, and then shifts.
glm::dmat4 placedAt(const glm::dvec3& position, const glm::dvec3& angles);

Parameters parametersOf(Model& model);

/// The row for an object's `angles`.
Parameter anglesRow(glm::dvec3& angles);

} // namespace knotwork
