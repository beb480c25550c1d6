#pragma once

#include "core/base/Progress.h"
#include "core/scene/Scene.h"

namespace knotwork {

struct MakeNetOptions {
    MaterialKind material = MaterialKind::Fabric;
    std::optional<double> mostKnots = 5000;
};

Parameters parametersOf(MakeNetOptions& options);

/// The model as a net that lies where it does and wears its materials, hung by its top.
/// Its `repairs` say what was mended on the way.
Net netFromModel(const Model& model, const MakeNetOptions& options, const Progress& progress = {});

} // namespace knotwork
