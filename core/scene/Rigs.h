#pragma once

#include "core/scene/Net.h"

namespace knotwork {

// Whole structures, with their ropes, bars, pins and rings. Sizes are in metres.

/// Four edge ropes from the top of a mast to the ground, with a net between each two.
struct Pyramid {
    double height = 4;
    double width = 6;
    int levels = 7;
    int meshes = 4;

    [[nodiscard]] Net net() const;
};

/// A level net with a border rope, which a rope along each side laces to the eyes of a frame.
struct LacedNet {
    double width = 3.2;
    double length = 2.4;
    double spacing = 0.05;
    double gap = 0.1;
    double pitch = 0.2;

    [[nodiscard]] Net net() const;
};

Parameters parametersOf(Pyramid& pyramid);
Parameters parametersOf(LacedNet& laced);

} // namespace knotwork
