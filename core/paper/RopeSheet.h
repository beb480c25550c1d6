#pragma once

#include "core/paper/Flow.h"

namespace knotwork {

/// Marks in words. Five or more that are evenly spaced are given by the first, the number of steps and the
/// last.
QString listOfMarks(std::span<const double> marks, const Measure& length);

/// Each type of rope once, with its count, its length and its marks.
void addRopeSheet(Flow& flow, const Results& overall, Units units);

} // namespace knotwork
