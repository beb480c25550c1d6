#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace knotwork {

/// One knot from each of 32 neighbouring rows, or of 32 neighbouring columns.
struct alignas(64) Slice {
    static constexpr std::size_t width = 32;
    using Lanes = std::array<float, width>;

    std::array<Lanes, 3> position{};
    Lanes freedom{}; ///< 1 for a free knot; 0 for a held one, and for padding
};

/// Copies positions between two runs of Slice::width slices, exchanging slices and lanes.
void transposeSlices(const Slice* from, Slice* to);

/// The cubic rubber rule along each lane, knot after knot. `closed` joins the last knot to the first.
void relaxSlices(std::span<Slice> line, float unstressed, bool closed);

/// Lowers the free knots by `drop`, but not below `floor`.
void lowerSlices(std::span<Slice> line, float drop, float floor);

} // namespace knotwork
