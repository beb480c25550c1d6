#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// The box that the visible nets which lie as built will fill as they fall into their pins, so that a view
/// can leave room for it. It is found by a short run of each net alone, and leaves out those that would take
/// long.
Bounds roomToHang(const Scene& scene);

} // namespace knotwork
