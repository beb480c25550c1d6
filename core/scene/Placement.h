#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// Stands a model to the right of what is there. Many formats have no unit, so a model that would dwarf
/// its neighbours, or be lost among them, is scaled by a power of ten.
void placeModelBeside(Object& model, const Bounds& neighbours);

/// A walk in the middle of the view, of a size that suits it.
Object walkForView(WalkPreset preset, const View& view);

} // namespace knotwork
