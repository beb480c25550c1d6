#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// One end of a line that is being drawn.
struct LineEnd {
    glm::dvec3 position{0}; ///< as the scene is posed
    ObjectId net{};         ///< that it lies on, if any
    std::optional<Knot> knot;
    std::optional<ThreadNumber> thread; ///< which gets a knot there
    bool isAnchored = false;            ///< it lies on the ground or on a model, and gets a pin
};

enum class LineKind : std::uint8_t { Rope, Bar };

/// Draws a line into the net of cord that it starts or ends on, else into `usual` if that is a free form of
/// cord, else into a new net. A rope that `goesOn` is one piece with the line drawn before it.
/// Returns its far end, as a knot.
LineEnd drawLine(Scene& scene, ObjectId usual, LineEnd from, LineEnd to, LineKind kind, bool goesOn);
/// They are sorted.
void removeKnots(Object& net, std::span<const Knot> knots);

} // namespace knotwork
