#pragma once

#include "core/results/Results.h"
#include "ui/render/Renderer.h"

namespace knotwork {

/// Adds the anchors' arrows, and the labels that the view asks for.
void addResultMarks(const Results& results, RenderRequest& request);

/// The report's picture of the settled scene: on white, fitted, and with its marks.
RenderRequest reportRequest(const Results& results, Scene scene);

} // namespace knotwork
