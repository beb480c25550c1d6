#include "core/scene/LoadCase.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/scene/World.h"

namespace knotwork {

Parameters parametersOf(Drop& drop)
{
    return {{.key = "mass",
             .field = &drop.mass,
             .label = Text::tr("Mass"),
             .help = Text::tr("The mass of the ball."),
             .range = {1e-3, 1e6},
             .unit = "kg"},
            {.key = "diameter",
             .field = &drop.diameter,
             .label = Text::tr("Diameter"),
             .help = Text::tr("The size of the ball."),
             .range = {1e-3, 100},
             .unit = "m"},
            {.key = "height",
             .field = &drop.height,
             .label = Text::tr("Height"),
             .help = Text::tr("How far it falls before it meets the net."),
             .range = {0, 1000},
             .unit = "m"},
            {.key = "anchor-rating",
             .field = OptionalNumber{&drop.anchorRating, 6000},
             .label = Text::tr("Anchor rating"),
             .help = Text::tr("The force at which an anchor fails."),
             .range = {1e-3, limits::force},
             .unit = "N"}};
}

Parameters ballParameters(Drop& drop)
{
    Parameters table = parametersOf(drop);
    table.pop_back();
    return table;
}

Parameter windRow(glm::dvec3& wind)
{
    World world;
    const Parameters table = parametersOf(world);
    Parameter row = *std::ranges::find(table, "wind", &Parameter::key);
    row.field = &wind;
    return row;
}

Parameters parametersOf(CaseLoads& loads)
{
    return {{.key = "snow",
             .field = OptionalNumber{&loads.snow, usualSnow},
             .label = Text::tr("Snow"),
             .help = Text::tr(
                 "A weight on each square metre that the net encloses, seen from above as it is built."),
             .range = {0, 1e6},
             .unit = "N/m²"},
            {.key = "mass",
             .field = OptionalNumber{&loads.roving, usualPerson},
             .label = Text::tr("Roving mass"),
             .help = Text::tr("A mass that is tried all over the net. Each check takes its worst place."),
             .range = {0, limits::mass},
             .unit = "kg"},
            {.key = "spread",
             .field = &loads.spread,
             .label = Text::tr("Spread"),
             .help = Text::tr(
                 "The knots in a circle of this diameter share the roving mass. At 0, one knot carries it."),
             .range = {0, 1000},
             .unit = "m",
             .appears = inPanelIf(loads.roving.has_value())}};
}

} // namespace knotwork
