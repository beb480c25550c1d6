#pragma once

#include "core/assets/ImportExchange.h"

#include <functional>

namespace knotwork {

/// Reads a model in this process, which may then abort: only the import process calls it.
ImportResult importWithAssimp(const ModelSource& source, const std::function<void(double)>& reportProgress);

} // namespace knotwork
