#include "core/scene/Net.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/geometry/Landmarks.h"

namespace knotwork {
namespace {

Parameters parametersOf(Shape& shape)
{
    Parameters table{{.key = "kind",
                      .field = Choice(&shape.kind, {{"sheet", Text::tr("Sheet")},
                                                    {"tube", Text::tr("Tube")},
                                                    {"graph", Text::tr("Free form")}}),
                      .label = Text::tr("Shape"),
                      .help = Text::tr("The form in which the net is built.")}};
    if (shape.kind == ShapeKind::Graph)
        return table;
    append(table, {{.key = "columns",
                    .field = &shape.columns,
                    .label = Text::tr("Columns"),
                    .help = Text::tr("Knots along a row. A tube needs at least 3."),
                    .range = {1, limits::knotsPerSide},
                    .slider = SliderRange{3, 400, true}},
                   {.key = "rows",
                    .field = &shape.rows,
                    .label = Text::tr("Rows"),
                    .help = Text::tr("Knots along a column."),
                    .range = {1, limits::knotsPerSide},
                    .slider = SliderRange{2, 400, true}},
                   {.key = "spacing",
                    .field = &shape.spacing,
                    .label = Text::tr("Spacing"),
                    .help = Text::tr("The distance between neighbouring knots as built."),
                    .range = {1e-6, 1000},
                    .unit = "m",
                    .slider = SliderRange{0.002, 1, true}}});
    return table;
}

} // namespace

std::vector<Pin> Net::pins() const
{
    if (pinPattern == PinPattern::Listed || pinPattern == PinPattern::None)
        return listedPins;
    const auto pattern = pinPattern == PinPattern::Corners
                             ? cornerKnots
                             : (pinPattern == PinPattern::Border ? borderKnots : topKnots);
    std::vector<Pin> all;
    for (const Knot knot : pattern(shape))
        all.push_back({knot});
    return all;
}

void Net::setPins(std::vector<Pin> list)
{
    pinPattern = list.empty() ? PinPattern::None : PinPattern::Listed;
    listedPins = std::move(list);
}

Structure Net::structure(const std::shared_ptr<const Topology>& topology) const
{
    Structure result{.topology = topology};
    if (material.kind == MaterialKind::Fabric) {
        result = fabricStructure(topology, material.fabric, slack);
    } else {
        result.masses.resize(shape.knotCount());
        result.springs.reserve(topology->threads.size());
        const Cord& cord = material.cord;
        const auto thickness = static_cast<float>(cord.thickness());
        for (ThreadNumber number = 0; number < topology->threads.size(); ++number) {
            const Thread& ends = topology->threads[number];
            const double length = topology->unstressedLength(number, slack);
            result.springs.push_back(
                {ends, length, cord.stiffness, static_cast<float>(cord.strength), thickness});
            result.masses[ends.a] += cord.massPerLength * length / 2;
            result.masses[ends.b] += cord.massPerLength * length / 2;
        }
    }
    result.loads = loads;
    return result;
}

Parameters parametersOf(Net& net)
{
    Parameters table;
    append(table, parametersOf(net.shape), "shape.");
    append(table, parametersOf(net.material), "material.");
    std::vector<Option> patterns{{"corners", Text::tr("Corners")},
                                 {"border", Text::tr("Border")},
                                 {"top", Text::tr("Last row")},
                                 {"none", Text::tr("None")}};
    if (net.pinPattern == PinPattern::Listed)
        patterns.push_back({"listed", Text::tr("Placed by hand")});
    append(table,
           {{.key = "slack",
             .field = &net.slack,
             .label = Text::tr("Slack"),
             .help = Text::tr(
                 "How much longer the threads are than as built: 0.05 is 5 %. Negative slack is prestress."),
             .range = {-0.9, 100},
             .slider = SliderRange{-0.1, 0.5}},
            {.key = "tears",
             .field = &net.tears,
             .label = Text::tr("Tears"),
             .help = Text::tr("Threads of cord and fabric break when they carry more than they can."),
             .appears = net.isPhysical() ? Appears::Everywhere : Appears::InFileOnly},
            {.key = "pins",
             .field = Choice(&net.pinPattern, patterns),
             .label = Text::tr("Pins"),
             .help = Text::tr("Which knots are held in place."),
             .appears = Appears::InPanelOnly}});
    return table;
}

} // namespace knotwork
