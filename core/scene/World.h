#pragma once

#include "core/parameters/Parameter.h"
#include "core/physics/World.h"

namespace knotwork {

/// What a scene holds. The panel leaves out or greys the rows that none of it would feel.
struct WorldContents {
    bool nets = true;
    bool physicalNets = true;
    bool contacts = true;
    bool bodies = true;
};

Parameters parametersOf(World& world, const WorldContents& contents = {});

} // namespace knotwork
