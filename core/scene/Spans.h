#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// A thread is straight. So this gives knots to the long, level ones that a roving mass would miss; and, in a
/// scene with checks, to those that would hang under their own weight. Returns a sentence for each net that
/// has changed.
QStringList divideSpans(Scene& scene);
[[nodiscard]] bool hasSpans(const Scene& scene);

} // namespace knotwork
