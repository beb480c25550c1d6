#pragma once

#include "core/assets/ModelData.h"
#include "core/base/Progress.h"

#include <chrono>
#include <memory>

namespace knotwork {

/// Reads a model in a child process, because assimp aborts on some valid files. Blocks until it is done;
/// throws an Error or Cancelled.
std::shared_ptr<const ModelData> importModel(const ModelSource& source, Progress& progress,
                                             std::chrono::seconds patience = std::chrono::seconds(20));

} // namespace knotwork
