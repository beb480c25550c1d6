#pragma once

#include "core/assets/ImportBudget.h"
#include "core/assets/ImportExchange.h"

#include <functional>

namespace knotwork {

/// Reads a model in this process, which may then abort: only the import process calls it.
/// An image becomes a square that wears it.
ImportResult importWithAssimp(const ModelSource& source, ImportBudget& budget,
                              const std::function<void(double)>& reportProgress);

} // namespace knotwork
