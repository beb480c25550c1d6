#pragma once

#include "core/physics/live/LiveKernel.h"
#include "core/physics/structure/Structure.h"

namespace knotwork {

/// Where the live solver keeps each knot, spring and hinge. No two lanes of a block share a knot, and what
/// is worked on together lies together in memory. It depends on the topology alone.
struct LiveLayout {
    explicit LiveLayout(const Structure& structure);

    /// Whether it is a sheet wide enough for its rows to fill the lanes. A hinge needs strips three knots
    /// wide.
    static bool isWoven(const Shape& shape)
    {
        return shape.kind == ShapeKind::Sheet && shape.columns > 2 * int{blockSize};
    }

    /// Where one of a slot's four numbers is in an array of KnotBlock, counted in floats.
    [[nodiscard]] std::size_t offset(std::uint32_t slot, int component) const
    {
        return woven ? 4 * slot - 3 * (slot % blockSize) + blockSize * component
                     : std::size_t{4} * slot + component;
    }
    [[nodiscard]] int stageOf(std::uint32_t slot) const { return static_cast<int>(slot / slotsPerStage); }

    /// The springs, the hinges or the faces.
    struct Blocks {
        std::vector<std::uint32_t> ends;   ///< offsets, as LiveFrame takes them
        std::vector<std::uint32_t> laneOf; ///< for each: block x blockSize + lane
    };

    bool woven;
    std::uint32_t slotsPerStage = 0;
    int reach = 1;
    std::vector<std::uint32_t> slotOf; ///< for each knot
    std::vector<Stage> stages;
    Blocks springs;
    Blocks hinges;
    Blocks faces; ///< the twists or the plates
};

} // namespace knotwork
