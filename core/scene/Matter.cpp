#include "core/scene/Matter.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace knotwork {

Parameters parametersOf(Matter& matter, bool& collider)
{
    const Appears forBody = inPanelIf(matter.mass.has_value());
    return {
        {.key = "collider",
         .field = &collider,
         .label = Text::tr("Collider"),
         .help = Text::tr("Nets rest on it, and cannot pass through it."),
         .appears = inPanelIf(!matter.mass)},
        {.key = "mass",
         .field = OptionalNumber{&matter.mass, 1},
         .label = Text::tr("Mass"),
         .help =
             Text::tr("With a mass it is a free body, which falls and collides. Without one it is fixed."),
         .range = {1e-6, limits::mass},
         .unit = "kg",
         .slider = SliderRange{0.01, 200, true}},
        {.key = "velocity",
         .field = &matter.velocity,
         .label = Text::tr("Velocity"),
         .help = Text::tr("The velocity with which a body starts."),
         .range = {-limits::speed, limits::speed},
         .unit = "m/s",
         .appears = forBody},
        {.key = "bounce",
         .field = &matter.bounce,
         .label = Text::tr("Bounce"),
         .help = Text::tr(
             "The share of its speed with which a body rebounds from the floor, colliders and other bodies."),
         .range = {0, 1},
         .slider = SliderRange{0, 1},
         .appears = forBody}};
}

} // namespace knotwork
