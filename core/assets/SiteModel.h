#pragma once

#include "core/assets/ModelData.h"
#include "core/drawings/Drawing.h"

namespace knotwork {

/// The surfaces, lines and points of the layers that a drawing shows. Throws an Error if there are none.
ModelData siteModelOf(Drawing drawing, const Progress& progress);

} // namespace knotwork
