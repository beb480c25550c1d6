#pragma once

#include "core/results/Findings.h"
#include "ui/render/Renderer.h"

namespace knotwork {

class Settler;

/// Gives the nets the loads that they were settled under, but for snow, whose marks would hide them.
void showLoads(const Settlement& settlement, Scene& scene);

/// Gives the nets the loads of the case that is chosen, or the tensions of the envelope.
void showChosenCase(const Settler& settler, RenderRequest& request);

/// Adds the places at which checks fail, the anchors' arrows, and the labels that the view asks for.
void addResultMarks(const Results& results, const Findings& findings, RenderRequest& request);

/// The report's picture: on white and fitted, in the situation that loads the ropes most.
RenderRequest reportRequest(const Study& study);

} // namespace knotwork
