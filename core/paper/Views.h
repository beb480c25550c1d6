#pragma once

#include "core/paper/Flow.h"

namespace knotwork {

/// The plan and two elevations, on one page and at the largest usual scale that fits.
void addViews(Flow& flow, const Study& study, const Results& overall, const Findings& findings);

} // namespace knotwork
