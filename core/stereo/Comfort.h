#pragma once

#include "core/stereo/View.h"

namespace knotwork {

/// The distances from the viewer between which a scene shows, in the units of the virtual screen.
struct DepthRange {
    double nearest = INFINITY;
    double farthest = 0;

    [[nodiscard]] bool isEmpty() const { return nearest > farthest; }
};

/// How a picture is looked at, in metres. Disparity is positive behind the screen.
struct Viewing {
    double pictureHeight = 0.3;
    double distance = 0.7;

    /// Within one degree, and never so far apart that the eyes would have to diverge.
    [[nodiscard]] Range comfortable() const;
    [[nodiscard]] Range disparity(const View& view, const DepthRange& depths) const;
    /// Sets the parallax and the depth so that the range is comfortable. What one eye would see stays the
    /// same.
    void adjust(View& view, const DepthRange& depths) const;
};

} // namespace knotwork
