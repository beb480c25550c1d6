#pragma once

#include "core/scene/DrawEdits.h"
#include "ui/viewport/Gesture.h"

namespace knotwork {

/// Where a line that is being drawn would end.
struct Snap {
    LineEnd end;
    QString what; ///< it has snapped to, in words
    EyeArea seenIn;
};

/// In this order: a knot; a point of a thread; a line along an axis from `start`; a model or a solid; and the
/// ground, or with Shift the plane that faces the viewer. What is not on anything is rounded to a grid.
std::optional<Snap> snapAt(Workbench& workbench, const Pointer& pointer,
                           const std::optional<glm::dvec3>& start);
inline bool isDrawing(Tool tool)
{
    return tool == Tool::DrawRope || tool == Tool::DrawBar;
}
/// The floor's height, or else zero.
double groundOf(const Workbench& workbench);

} // namespace knotwork
