#pragma once

#include "core/parameters/Parameter.h"
#include "core/physics/NetSolver.h"

namespace knotwork {

/// Without cord or fabric in the scene, the panel leaves out the rows that only they feel.
Parameters parametersOf(World& world, bool hasPhysicalNets = true, bool hasContacts = true);

} // namespace knotwork
