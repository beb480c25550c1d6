#pragma once

#include "core/results/Results.h"
#include "ui/render/Renderer.h"

namespace knotwork {

/// Adds the anchors' arrows, and the labels that the view asks for.
void addResultMarks(const Results& results, RenderRequest& request);

} // namespace knotwork
