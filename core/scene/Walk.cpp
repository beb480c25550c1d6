#include "core/scene/Walk.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace knotwork {

Walk Walk::preset(WalkPreset preset, double radius)
{
    Walk walk;
    if (preset == WalkPreset::Brownian) {
        walk.steps = {.points = 10'000, .turn = 0, .stride = 0, .jitter = 0.15};
        walk.width = 1.5;
        walk.duration = 30;
    }
    const double factor = radius / walk.steps.radius;
    walk.steps.radius = radius;
    walk.steps.stride *= factor;
    walk.steps.jitter *= factor;
    return walk;
}

double Walk::appearAfter(double frames) const
{
    const double laps = frames / (duration * framesPerSecond);
    // A lap ends with the whole walk showing.
    return loop && laps > 1 ? laps - std::ceil(laps) + 1 : std::min(laps, 1.0);
}

double Walk::framesPlayed() const
{
    if (playhead.played && appearAfter(*playhead.played) == playhead.appear)
        return *playhead.played;
    return playhead.appear < 1 ? playhead.appear * duration * framesPerSecond : 0;
}

void Walk::advance()
{
    const double frames = framesPlayed() + 1;
    playhead = {appearAfter(frames), frames};
}

Parameters parametersOf(Walk& walk)
{
    Parameters table{{.key = "appear",
                      .field = &walk.playhead.appear,
                      .label = Text::tr("Appear"),
                      .help = Text::tr("How much of the walk shows. At 1, Run replays it from the start."),
                      .range = {0, 1},
                      .slider = SliderRange{0, 1}},
                     {.key = "points",
                      .field = &walk.steps.points,
                      .label = Text::tr("Points"),
                      .help = Text::tr("How many points the path has."),
                      .range = {2, limits::walkPoints},
                      .slider = SliderRange{2, 1e6, true}},
                     {.key = "radius",
                      .field = &walk.steps.radius,
                      .label = Text::tr("Radius"),
                      .help = Text::tr("The radius of the sphere."),
                      .range = {1e-6, 1e6},
                      .unit = "m",
                      .slider = SliderRange{0.1, 10, true}},
                     {.key = "turn",
                      .field = &walk.steps.turn,
                      .label = Text::tr("Turn"),
                      .help = Text::tr("How sharply the walker swerves at each point."),
                      .range = {0, 1e6},
                      .slider = SliderRange{0, 3}},
                     {.key = "stride",
                      .field = &walk.steps.stride,
                      .label = Text::tr("Stride"),
                      .help = Text::tr("How far the walker moves on in its own direction."),
                      .range = {0, 1e6},
                      .unit = "m",
                      .slider = SliderRange{0.001, 3, true}},
                     {.key = "jitter",
                      .field = &walk.steps.jitter,
                      .label = Text::tr("Jitter"),
                      .help = Text::tr("The largest random jump added to each step."),
                      .range = {0, 1e6},
                      .unit = "m",
                      .slider = SliderRange{0.001, 1, true}},
                     {.key = "seed",
                      .field = &walk.steps.seed,
                      .label = Text::tr("Seed"),
                      .help = Text::tr("The same seed gives the same walk on every computer."),
                      .range = {0, UINT32_MAX}}};
    append(
        table,
        inSection(Section::Look,
                  {{.key = "firstColour",
                    .field = &walk.firstColour,
                    .label = Text::tr("First colour"),
                    .help = Text::tr("The colour at the start of the path.")},
                   {.key = "secondColour",
                    .field = &walk.secondColour,
                    .label = Text::tr("Second colour"),
                    .help = Text::tr("The colour at the end of the path.")},
                   {.key = "width",
                    .field = &walk.width,
                    .label = Text::tr("Line width"),
                    .help = Text::tr("The width of the line."),
                    .range = {1, 50},
                    .unit = "px",
                    .slider = SliderRange{1, 12}},
                   {.key = "duration",
                    .field = &walk.duration,
                    .label = Text::tr("Duration"),
                    .help = Text::tr("How long the walk takes to draw itself."),
                    .range = {0.05, 1e6},
                    .unit = "s",
                    .slider = SliderRange{1, 300, true}},
                   {.key = "loop",
                    .field = &walk.loop,
                    .label = Text::tr("Loop"),
                    .help = Text::tr("Starts again when it reaches the end.")},
                   {.key = "sparks",
                    .field = &walk.sparks,
                    .label = Text::tr("Sparks"),
                    .help = Text::tr("Sparks fly from the tip, and the tip blooms.")},
                   {.key = "globe",
                    .field = &walk.globe,
                    .label = Text::tr("Globe"),
                    .help = Text::tr("Shows a translucent sphere, which dims the far side of the path.")}}));
    return table;
}

} // namespace knotwork
