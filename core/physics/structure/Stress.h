#pragma once

#include "core/physics/structure/Structure.h"

namespace knotwork {

/// For each thread of fabric, in N/m: the mean, over its two knots, of the largest pull across a metre in any
/// direction. `tensions` are the threads'. What is sewn on does not count.
std::vector<float> stressesOf(const Structure& fabric, std::span<const ThreadNumber> severed,
                              std::span<const glm::vec3> places, std::span<const float> tensions);

} // namespace knotwork
