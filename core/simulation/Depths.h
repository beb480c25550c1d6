#pragma once

#include "core/simulation/Frame.h"
#include "core/stereo/Comfort.h"

namespace knotwork {

/// Of what reaches into a picture of this aspect ratio. It is measured on boxes round small parts of each
/// object, so it errs on the wide side.
DepthRange depthsOf(const Scene& scene, const Frame& frame, double aspect);

} // namespace knotwork
