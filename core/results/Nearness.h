#pragma once

#include "core/results/Settlement.h"
#include "core/results/Site.h"

namespace knotwork {

/// Where a net's ropes come closest to the floor or the site.
struct Nearness {
    enum class Meeting : std::uint8_t { Clear, Touches, PassesThrough };

    double distance = std::numeric_limits<double>::infinity(); ///< from a rope's centre line; 0 if they meet
    Knot knot = 0;
    QString with; ///< empty for the floor
    Meeting meeting = Meeting::Clear;
};

/// A rope must run down to an anchor that stands on something. So what climbs steadily away from such an
/// anchor is left out, unless it is nearly level with the ground or carries a mass.
Nearness nearnessOf(const SettledNet& net, std::span<const SettledContact> contacts, const Site& site,
                    std::optional<double> floor);

} // namespace knotwork
