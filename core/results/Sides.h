#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// A row of pins, which is built as one edge rather than as so many anchors.
struct Side {
    std::vector<std::uint32_t> pins; ///< by their numbers in the net, in order along it
    std::vector<double> shares;      ///< the length that each of them serves, in metres
    bool isRegular = false;          ///< straight, and evenly spaced

    [[nodiscard]] double length() const;
};

/// A corner ends a row, and belongs to none. Nor does a pin that has a name.
std::vector<Side> sidesOf(const Object& net);

} // namespace knotwork
