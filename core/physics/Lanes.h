#pragma once

#include <array>
#include <cstddef>

namespace knotwork {

/// Kernels work on blocks of this many things, whatever the processor's vectors hold.
constexpr std::size_t blockSize = 16;

struct alignas(64) Lanes : std::array<float, blockSize> {};
using Triple = std::array<float, 3>;

} // namespace knotwork
