#pragma once

#include "core/geometry/SphereWalk.h"
#include "core/parameters/Parameter.h"
#include "core/physics/World.h"

namespace knotwork {

enum class WalkPreset : std::uint8_t { Wandering, Brownian };

/// How far a walk has played: its counterpart of a net's pose.
struct Playhead {
    double appear = 1;
    /// Frames since it began. They outrun `appear` once it loops or ends, which the sparks need.
    std::optional<double> played;

    bool operator==(const Playhead&) const = default;
};

struct Walk {
    SphereWalk steps;
    Colour firstColour{0x0fa3e0};
    Colour secondColour{0xf0368f};
    double width = 2.5;   // pixels
    double duration = 12; // s
    bool loop = false;
    bool sparks = true;
    bool globe = false;
    Playhead playhead;

    /// The preset's proportions, at any radius.
    static Walk preset(WalkPreset preset, double radius);

    /// How much shows after so many frames of play.
    [[nodiscard]] double appearAfter(double frames) const;
    /// The frames played, unless `appear` has since been set by hand. A whole walk has not begun.
    [[nodiscard]] double framesPlayed() const;
    void advance();

    bool operator==(const Walk&) const = default;
};

Parameters parametersOf(Walk& walk);

} // namespace knotwork
