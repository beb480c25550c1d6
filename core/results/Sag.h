#pragma once

#include "core/results/Settlement.h"

namespace knotwork {

/// In metres: the furthest that a knot or a ring lies below the line or the surface that the net was built
/// along. What is built steeper than 45 degrees, such as a hanger or a mast, has no sag.
double sagOf(const SettledNet& net);

/// Sets the least tension at which a net of cord sags no more than this under its loads. If it has tensions
/// already, they all grow by one factor; otherwise the net's own rope gets one. Returns a sentence that says
/// what was set. Throws an Error if no tension will do.
QString tensionForSag(Scene& scene, ObjectId net, double sag, Progress& progress);

Parameter sagRow(double& sag);

} // namespace knotwork
