#include "core/scene/Checks.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

namespace knotwork {

Parameters parametersOf(Checks& checks)
{
    constexpr Range factors{1, 1000};
    constexpr Range lengths{0, 1e5};
    return {
        {.key = "ropeFactor",
         .field = OptionalNumber{&checks.ropeFactor, 5},
         .label = Text::tr("Safety, ropes"),
         .help = Text::tr("Each rope's breaking load must be this many times its largest tension."),
         .range = factors},
        {.key = "barFactor",
         .field = OptionalNumber{&checks.barFactor, 3},
         .label = Text::tr("Safety, bars"),
         .help =
             Text::tr("The load at which each bar buckles or breaks must be this many times its largest."),
         .range = factors},
        {.key = "anchorRating",
         .field = OptionalNumber{&checks.anchorRating, 6000},
         .label = Text::tr("Anchor rating"),
         .help = Text::tr("The force that an anchor may carry. No safety factor is added to it."),
         .range = {1e-3, limits::force},
         .unit = "N"},
        {.key = "sag",
         .field = OptionalNumber{&checks.sag, 0.25},
         .label = Text::tr("Largest sag"),
         .help = Text::tr("How far a net may hang below the chord or the surface between its supports."),
         .range = lengths,
         .unit = "m"},
        {.key = "deflection",
         .field = OptionalNumber{&checks.deflection, 0.25},
         .label = Text::tr("Deflection"),
         .help = Text::tr("How far loads may move a net from where it hangs under its own weight."),
         .range = lengths,
         .unit = "m"},
        {.key = "clearance",
         .field = OptionalNumber{&checks.clearance, 0.5},
         .label = Text::tr("Clearance"),
         .help = Text::tr(
             "How far nets must stay from the floor, models and solids. At 0, they may touch what collides."),
         .range = lengths,
         .unit = "m"}};
}

Parameters parametersOf(Project& project)
{
    return {{.key = "name",
             .field = &project.name,
             .label = Text::tr("Project"),
             .help = Text::tr("The title. Without one, the file's name is printed.")},
            {.key = "author",
             .field = &project.author,
             .label = Text::tr("Author"),
             .help = Text::tr("Who made the design.")},
            {.key = "date",
             .field = &project.date,
             .label = Text::tr("Date"),
             .help = Text::tr("It is printed as typed. Without one, the day of the export is.")},
            {.key = "revision",
             .field = &project.revision,
             .label = Text::tr("Revision"),
             .help = Text::tr("A letter or a number that tells this issue from others.")},
            {.key = "paper",
             .field = Choice(&project.paper, {{"a4", "A4"}, {"letter", "Letter"}}),
             .label = Text::tr("Paper"),
             .help = Text::tr("The size of the pages.")}};
}

} // namespace knotwork
