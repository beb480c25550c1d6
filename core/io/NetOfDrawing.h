#pragma once

#include "core/drawings/Drawing.h"
#include "core/io/NetImport.h"

namespace knotwork {

/// For each layer, whether the options take it. Throws an Error about a name that is none of them.
std::vector<bool> layersTaken(const Drawing& drawing, const ImportOptions& options);

/// Of cord, and pinned at the marks that lie on it. Its `repairs` say what was mended or left out.
Net netOfDrawing(Drawing drawing, const ImportOptions& options, Progress& progress);

} // namespace knotwork
