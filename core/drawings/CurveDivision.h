#pragma once

#include "core/drawings/Drawing.h"

#include <glm/trigonometric.hpp>

namespace knotwork {

/// Of a curve's threads, in metres. docs/designing.md states it.
constexpr Closeness curveCloseness{.gap = 0.001, .mostTurn = glm::radians(5.0)};

/// Replaces the curves of a drawing in metres by chords. There is a point wherever a mark or a line's point
/// lies within `weld` of a curve, and if `tiesCrossings` wherever a line crosses one.
void divideCurves(Drawing& drawing, double weld, bool tiesCrossings, const Progress& progress);

} // namespace knotwork
