#pragma once

#include "core/assets/ImportExchange.h"
#include "core/assets/ModelFiles.h"

#include <functional>

namespace knotwork {

/// Reads a model in this process, which may then abort: only the import process calls it.
/// An image becomes a square that wears it.
ImportResult readModel(const ModelSource& source, ImportBudget& budget,
                       const std::function<void(double)>& reportProgress);

// The readers that it chooses from. Each throws an ImportFailure, and lifts the budget before it decodes
// images.
ModelData readObjModel(ModelFiles& files, ImportBudget& budget);
ModelData readPly(ModelFiles& files, ImportBudget& budget);
ModelData read3mf(ModelFiles& files, ImportBudget& budget);
ModelData readWithAssimp(ModelFiles& files, ImportBudget& budget,
                         const std::function<void(double)>& reportProgress);

} // namespace knotwork
