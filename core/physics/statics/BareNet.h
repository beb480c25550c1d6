#pragma once

#include "core/physics/statics/StaticSolver.h"

namespace knotwork {

/// A net as it is while its ropes are cut to their tensions: with its own weight, and no loads or friction.
struct BareNet {
    BareNet(const Structure& real, std::span<const Hold> realPins, const World& world);

    std::vector<Hold> pins;    ///< with the feet of masts that stand loose
    std::vector<bool> dangles; ///< for each thread: whether it leads to a loose end, so no length tightens it
    Structure structure;
    std::vector<ThreadNumber> idle; ///< weightless rope that dangles has no one shape
};

} // namespace knotwork
