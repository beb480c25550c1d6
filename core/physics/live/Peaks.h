#pragma once

#include "core/geometry/Graph.h"

#include <algorithm>
#include <map>

// The extremes over the substeps of a frame, or of a run. Only faithful stepping has them.
namespace knotwork {

struct NetPeaks {
    float tension = 0;             // N
    float usage = 0;               ///< tension over breaking load
    ThreadNumber mostUsed = 0;     ///< the thread that had that
    double deepest = INFINITY;     ///< the least height of a knot
    std::map<Knot, float> anchors; ///< the force on each pin

    void include(const NetPeaks& other)
    {
        tension = std::max(tension, other.tension);
        mostUsed = other.usage > usage ? other.mostUsed : mostUsed;
        usage = std::max(usage, other.usage);
        deepest = std::min(deepest, other.deepest);
        for (const auto& [knot, force] : other.anchors)
            anchors[knot] = std::max(anchors[knot], force);
    }
    /// The pin with the largest force, and that; 0 if there is none.
    [[nodiscard]] std::pair<Knot, float> largestAnchor() const
    {
        const auto found =
            std::ranges::max_element(anchors, {}, [](const auto& entry) { return entry.second; });
        return found == anchors.end() ? std::pair<Knot, float>() : std::pair<Knot, float>(*found);
    }
};

struct BodyPeaks {
    double lowest = INFINITY; ///< of its surface
    double acceleration = 0;  ///< of its centre of mass, over about a millisecond, in m/s^2
    bool hasStruck = false;   ///< the floor, a collider or another body
    bool hasStruckPin = false;

    void include(const BodyPeaks& other)
    {
        lowest = std::min(lowest, other.lowest);
        acceleration = std::max(acceleration, other.acceleration);
        hasStruck = hasStruck || other.hasStruck;
        hasStruckPin = hasStruckPin || other.hasStruckPin;
    }
};

} // namespace knotwork
