#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// Whether a model was drawn in the coordinates of the scene, which fills these bounds: it lies near them,
/// and either it is far from its own origin or the scene has a drawing. It may take that drawing's unit and
/// up axis.
bool adoptSceneCoordinates(Object& model, const Scene& scene, const Bounds& bounds);

/// Stands a model to the right of what is there. Many formats have no unit, so a model that would dwarf
/// its neighbours, or be lost among them, is scaled by a power of ten.
void placeModelBeside(Object& model, const Bounds& neighbours);

/// Turns and scales about a pivot, and then shifts.
struct Similarity {
    glm::dvec3 pivot{0};
    glm::dquat turn{1, 0, 0, 0};
    double factor = 1;
    glm::dvec3 shift{0};

    [[nodiscard]] glm::dvec3 operator()(const glm::dvec3& point) const
    {
        return pivot + shift + factor * (turn * (point - pivot));
    }
};

/// A net takes its pins and its pose along. Throws if that takes a value out of its range.
void transformObject(Object& object, const Similarity& change);

/// A loose sheet of fabric just above these bounds, large enough to drape them.
Object clothOver(const Bounds& bounds);

/// A walk in the middle of the view, of a size that suits it.
Object walkForView(WalkPreset preset, const View& view);

} // namespace knotwork
