#include "core/scene/World.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace knotwork {

Parameters parametersOf(World& world, const WorldContents& contents)
{
    const Appears physical = inPanelIf(contents.physicalNets || contents.bodies);
    return {
        {.key = "gravity",
         .field = &world.gravity,
         .label = Text::tr("Gravity"),
         .help = Text::tr("The downward acceleration: 9.81 on Earth, 1.62 on the Moon."),
         .range = {-1000, 1000},
         .unit = "m/s²",
         .slider = SliderRange{0, 30},
         .appears = greyedUnless(contents.nets || contents.bodies)},
        {.key = "iterations",
         .field = &world.iterations,
         .label = Text::tr("Iterations"),
         .help = Text::tr("Passes over the threads in each frame."),
         .range = {1, 10'000},
         .slider = SliderRange{1, 200, true},
         .appears = greyedUnless(contents.nets)},
        {.key = "floor",
         .field = OptionalNumber{&world.floor, -0.75},
         .label = Text::tr("Floor"),
         .help = Text::tr("The height of a solid floor."),
         .range = {-limits::coordinate, limits::coordinate},
         .unit = "m",
         .slider = SliderRange{-2, 1}},
        {.key = "friction",
         .field = &world.friction,
         .label = Text::tr("Friction"),
         .help = Text::tr("Coulomb's coefficient of friction between all things that touch."),
         .range = {0, 10},
         .slider = SliderRange{0, 1.5},
         .appears = inPanelIf(contents.contacts || (world.floor && contents.physicalNets))},
        {.key = "stepping",
         .field = Choice(&world.stepping, {{"auto", Text::tr("Automatic")},
                                           {"faithful", Text::tr("Faithful")},
                                           {"quick", Text::tr("Quick")}}),
         .label = Text::tr("Stepping"),
         .help = Text::tr(
             "Faithful stepping follows the real motion. Quick stepping is for very fine, stiff nets, and is true only at rest."),
         .appears = world.adaptive ? inPanelIf(contents.physicalNets) : Appears::InFileOnly},
        {.key = "adaptive",
         .field = &world.adaptive,
         .label = Text::tr("Adaptive"),
         .help = Text::tr(
             "Cord and fabric take the substeps that they need. When off, they take one quick substep for each iteration."),
         .appears = inPanelIf(contents.physicalNets)},
        {.key = "damping",
         .field = &world.damping,
         .label = Text::tr("Damping"),
         .help = Text::tr("Slows everything that moves, beyond what the air and the materials do."),
         .range = {0, 1000},
         .unit = "1/s",
         .slider = SliderRange{0, 10},
         .appears = physical,
         .shown = {Text::tr("per second")}},
        {.key = "air",
         .field = &world.air,
         .label = Text::tr("Air"),
         .help = Text::tr("The density of the air. 0 is a vacuum."),
         .range = {0, 2000},
         .unit = "kg/m³",
         .slider = SliderRange{0, 5},
         .appears = physical},
        {.key = "wind",
         .field = &world.wind,
         .label = Text::tr("Wind"),
         .help = Text::tr("The velocity of the air, which pushes cord, fabric and bodies."),
         .range = {-200, 200},
         .unit = "m/s",
         .appears = physical},
    };
}

} // namespace knotwork
