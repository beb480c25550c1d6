#pragma once

#include "core/results/Settlement.h"

namespace knotwork {

/// Runs these nets of the settlement, and its bodies, among the scene's colliders until the forces balance.
/// It adds damping on the way, since only the end counts.
void runToRest(const Scene& scene, std::span<SettledNet*> nets, Settlement& settlement, Progress& progress);

} // namespace knotwork
