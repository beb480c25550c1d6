#include "core/scene/Net.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <set>

namespace knotwork {

std::vector<Pin> Net::pins() const
{
    if (pinPattern == PinPattern::Listed)
        return listedPins;

    const int lastColumn = shape.columns - 1;
    const int lastRow = shape.rows - 1;
    std::set<Knot> knots;
    const auto addRow = [&](int row) {
        for (int column = 0; column <= lastColumn; ++column)
            knots.insert(shape.knotAt(column, row));
    };
    if (pinPattern == PinPattern::Corners && shape.isClosed()) {
        for (int quarter = 0; quarter < 4; ++quarter)
            knots.insert(shape.knotAt(quarter * shape.columns / 4, lastRow));
    } else if (pinPattern == PinPattern::Corners) {
        knots = {0, shape.knotAt(lastColumn, 0), shape.knotAt(0, lastRow), shape.knotAt(lastColumn, lastRow)};
    } else if (pinPattern == PinPattern::Top) {
        addRow(lastRow);
    } else if (pinPattern == PinPattern::Border) {
        addRow(0);
        addRow(lastRow);
        for (int row = 0; row <= lastRow && !shape.isClosed(); ++row)
            knots.insert({shape.knotAt(0, row), shape.knotAt(lastColumn, row)});
    }
    std::vector<Pin> all;
    all.reserve(knots.size());
    for (const Knot knot : knots)
        all.push_back({knot});
    return all;
}

void Net::setPins(std::vector<Pin> list)
{
    pinPattern = list.empty() ? PinPattern::None : PinPattern::Listed;
    listedPins = std::move(list);
}

Parameters parametersOf(Net& net)
{
    std::vector<Option> patterns{{"corners", Text::tr("Corners")},
                                 {"border", Text::tr("Border")},
                                 {"top", Text::tr("Last row")},
                                 {"none", Text::tr("None")}};
    if (net.pinPattern == PinPattern::Listed)
        patterns.push_back({"listed", Text::tr("Placed by hand")});
    return {
        {.key = "shape.kind",
         .field = Choice(&net.shape.kind, {{"sheet", Text::tr("Sheet")}, {"tube", Text::tr("Tube")}}),
         .label = Text::tr("Shape"),
         .help = Text::tr("The form in which the net is built.")},
        {.key = "shape.columns",
         .field = &net.shape.columns,
         .label = Text::tr("Columns"),
         .help = Text::tr("Knots along a row. A tube needs at least 3."),
         .range = {1, limits::knotsPerSide},
         .slider = SliderRange{3, 400, true}},
        {.key = "shape.rows",
         .field = &net.shape.rows,
         .label = Text::tr("Rows"),
         .help = Text::tr("Knots along a column."),
         .range = {1, limits::knotsPerSide},
         .slider = SliderRange{2, 400, true}},
        {.key = "shape.spacing",
         .field = &net.shape.spacing,
         .label = Text::tr("Spacing"),
         .help = Text::tr("The distance between neighbouring knots as built."),
         .range = {1e-6, 1000},
         .unit = "m",
         .slider = SliderRange{0.002, 1, true}},
        {.key = "material.kind",
         .field = Choice(&net.material.kind, {{"classic", Text::tr("Classic rubber")}}),
         .label = Text::tr("Material"),
         .help = Text::tr("What the net is made of.")},
        {.key = "material.weight",
         .field = &net.material.weight,
         .label = Text::tr("Weight"),
         .help = Text::tr("How far a knot sinks in each pass under Earth's gravity. Larger nets need less."),
         .range = {0, 1000},
         .unit = "m",
         .slider = SliderRange{1e-6, 0.02, true}},
        {.key = "pins",
         .field = Choice(&net.pinPattern, patterns),
         .label = Text::tr("Pins"),
         .help = Text::tr("Which knots are held in place."),
         .appears = Appears::InPanelOnly},
    };
}

} // namespace knotwork
