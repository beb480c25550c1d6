#pragma once

#include "core/paper/Flow.h"

namespace knotwork {

/// All that the results depend on: the world, the nets with their materials, the site and the loads.
void addInputs(Flow& flow, const Study& study, const Results& overall);

/// The design as a scene file, without poses, and without models or pictures and so without any path. Empty
/// if it is too large to send along.
QByteArray designFile(const Scene& scene);

} // namespace knotwork
