#pragma once

#include "core/base/Progress.h"
#include "core/scene/Scene.h"

namespace knotwork {

/// Sets the least tension at which a net of cord sags no more than this, under its loads and in every case
/// without a drop test. If it has tensions already, they all grow by one factor; otherwise the net's own rope
/// gets one. Returns a sentence that says what was set. Throws an Error if no tension will do.
QString tensionForSag(Scene& scene, ObjectId net, double sag, Progress& progress);

Parameter sagRow(double& sag);

} // namespace knotwork
