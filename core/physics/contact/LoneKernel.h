#pragma once

#include "core/physics/Lanes.h"

#include <span>

namespace knotwork {

/// Contacts of single knots with one collider, as in Contact. Impulses are the moves that they give.
struct LoneBlock {
    std::array<Lanes, 3> move; ///< in this substep
    std::array<Lanes, 3> normal, slide;
    std::array<Lanes, 3> place; ///< from the bottom of a round collider's axis
    std::array<Lanes, 3> total;
    Lanes gap, clearance;
    Triple axis;
    float radius; ///< 0 unless they follow a round collider
};

/// The figures of ContactLaw and Contact.
struct LoneLaw {
    float friction, recovery, slop, mostOverlap, firmness;
};

void resolveLoneBlocks(std::span<LoneBlock> blocks, const LoneLaw& law);

} // namespace knotwork
