#pragma once

#include "core/physics/statics/StiffnessMatrix.h"

namespace knotwork {

/// The solver is a module, loaded on first use: OpenBLAS would keep every core busy while the program starts.
std::unique_ptr<StiffnessMatrix> makeCholmodMatrix(const std::vector<bool>& isFree,
                                                   std::span<const Thread> threads);

} // namespace knotwork
