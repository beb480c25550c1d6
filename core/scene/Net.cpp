#include "core/scene/Net.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/geometry/Landmarks.h"
#include "core/scene/Model.h"

namespace knotwork {
namespace {

Parameters pieceRows(Shape& shape)
{
    Parameters rows{
        {.key = "grain",
         .field = &shape.grain,
         .label = Text::tr("Grain"),
         .help = Text::tr(
             "The angle by which the weave is turned in the piece. At 0, the warp runs along z; 45 is the bias."),
         .range = {-180, 180},
         .unit = "°",
         .slider = SliderRange{0, 90}}};
    if (shape.kind == ShapeKind::Disc)
        rows.insert(rows.begin(), {.key = "radius",
                                   .field = &shape.radius,
                                   .label = Text::tr("Radius"),
                                   .help = Text::tr("From the middle of the disc to its edge."),
                                   .range = {1e-6, 1e6},
                                   .unit = "m",
                                   .slider = SliderRange{0.05, 5, true}});
    return rows;
}

} // namespace

Parameters parametersOf(Shape& shape)
{
    Parameters table{{.key = "kind",
                      .field = Choice(&shape.kind, {{"sheet", Text::tr("Sheet")},
                                                    {"tube", Text::tr("Tube")},
                                                    {"diamond", Text::tr("Diamond mesh")},
                                                    {"hexagonal", Text::tr("Hexagonal mesh")},
                                                    {"web", Text::tr("Radial web")},
                                                    {"rope", Text::tr("Single rope")},
                                                    {"disc", Text::tr("Disc")},
                                                    {"outline", Text::tr("Outline")},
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
    if (shape.kind == ShapeKind::Web) {
        table[1].label = Text::tr("Spokes");
        table[2].label = Text::tr("Rings");
    } else if (shape.kind == ShapeKind::Rope) {
        table[1].label = Text::tr("Knots");
        table[2].appears = Appears::InFileOnly;
    } else if (shape.isPiece()) {
        table.erase(table.begin() + 1, table.begin() + 3);
        append(table, pieceRows(shape));
    }
    return table;
}

namespace {

Parameters sizeRows(Net& net)
{
    const auto row = [&](int axis, const QString& key, const QString& label, const QString& help) {
        return Parameter{.key = key,
                         .field = DerivedNumber{net.shape.meshes()[axis] * net.shape.spacing,
                                                [&net, axis](double size) { net.givenSize.at(axis) = size; }},
                         .label = label,
                         .help = help,
                         .range = {0, limits::coordinate},
                         .unit = "m",
                         .slider = SliderRange{0.1, 10, true}};
    };
    return {
        row(0, "width", Text::tr("Width"),
            Text::tr(
                "Sets the columns to the nearest whole mesh. The width is then kept when the spacing changes.")),
        row(1, "height", Text::tr("Height"),
            Text::tr(
                "Sets the rows to the nearest whole mesh. The height is then kept when the spacing changes."))};
}

Parameter slackRow(double& slack, std::optional<double>& tension)
{
    return {.key = "slack",
            .field = &slack,
            .label = Text::tr("Slack"),
            .help = Text::tr(
                "How much longer the threads are than as built: 0.05 is 5 %. Negative slack is prestress."),
            .range = {-0.9, 100},
            .slider = SliderRange{-0.1, 0.5},
            .appears = greyedUnless(!tension),
            .then = [&tension] { tension.reset(); }};
}

Parameter tensionRow(std::optional<double>& tension, const Cord& cord)
{
    return {
        .key = "tension",
        .field = OptionalNumber{&tension, cord.usualTension()},
        .label = Text::tr("Tension"),
        .help = Text::tr(
            "In place of slack: each rope of cord is cut so that this is its largest tension under the net's own weight."),
        .range = {1e-3, limits::force},
        .unit = "N"};
}

} // namespace

glm::dmat3 Pin::freedom() const
{
    if (slides.empty())
        return glm::dmat3(0);
    const glm::dvec3 axis = glm::normalize(slides.size() == 1 ? slides[0] : glm::cross(slides[0], slides[1]));
    return slides.size() == 1 ? glm::outerProduct(axis, axis) : glm::dmat3(1) - glm::outerProduct(axis, axis);
}

void ThreadGroup::giveOwnRope(const Net& net)
{
    if (std::exchange(ownRope, true))
        return;
    isBar = false;
    cord = net.material.cord;
    slack = net.slack;
    tension = net.tension;
}

void ThreadGroup::makeBar(bool bars)
{
    if (std::exchange(isBar, bars) != bars && bars)
        slack = 0; // a rope's would make it too long
}

Parameters parametersOf(ThreadGroup& group)
{
    Parameters table{
        {.key = "ownRope",
         .field = &group.ownRope,
         .label = Text::tr("Own material"),
         .help =
             Text::tr("Gives the group another rope and slack than the rest of the net, or makes it bars."),
         .appears = Appears::InPanelOnly}};
    if (!group.ownRope)
        return table;
    Choice kind(&group.isBar, {{"cord", Text::tr("Cord")}, {"bar", Text::tr("Bar")}});
    kind.choose = [&group](int chosen) { group.makeBar(chosen == 1); };
    table.push_back({.key = "material.kind",
                     .field = kind,
                     .label = Text::tr("Material"),
                     .help = Text::tr("Cord only pulls. A bar pushes too.")});
    append(table, group.isBar ? parametersOf(group.bar) : parametersOf(group.cord), "material.");
    table.push_back(slackRow(group.slack, group.tension));
    if (group.isBar)
        table.back().appears = Appears::Everywhere;
    else
        table.push_back(tensionRow(group.tension, group.cord));
    return table;
}

std::optional<double> Net::tensionOf(std::uint32_t group) const
{
    if (material.kind != MaterialKind::Cord || barOf(group))
        return std::nullopt;
    return ownRopeOf(group) ? groups[group - 1].tension : tension;
}

bool Net::hasBars() const
{
    return isPhysical() &&
           std::ranges::any_of(groups, [](const ThreadGroup& group) { return group.ownRope && group.isBar; });
}

bool Net::hasSewnRopes() const
{
    return material.kind == MaterialKind::Fabric && std::ranges::any_of(groups, &ThreadGroup::ownRope);
}

bool Net::hasTensions() const
{
    for (std::uint32_t group = 0; group <= groups.size(); ++group)
        if (tensionOf(group))
            return true;
    return false;
}

std::vector<Hold> Net::holds(const glm::dvec3& position) const
{
    std::vector<Hold> all;
    for (const Pin& pin : pins())
        all.push_back(holdOf(pin, position));
    return all;
}

std::vector<std::uint32_t> Net::groupOfThreads() const
{
    std::vector<std::uint32_t> numbers(shape.threadCount());
    for (std::uint32_t group = 0; group < groups.size(); ++group)
        for (const ThreadNumber thread : groups[group].threads)
            numbers[thread] = group + 1;
    return numbers;
}

double Net::radiusOf(std::uint32_t group) const
{
    const double thickness =
        material.kind == MaterialKind::Cord || ownRopeOf(group) ? cordOf(group).thickness() : 0;
    return thickness > 0 ? thickness / 2 : 0.045 * shape.typicalSpacing();
}

std::map<std::uint32_t, std::vector<ThreadNumber>>
Net::threadsByRope(const Topology& topology, std::span<const ThreadNumber> severed) const
{
    std::map<std::uint32_t, std::vector<ThreadNumber>> threads;
    // A frame may be older than the net, and then has other threads.
    if (shape != topology.shape || std::ranges::none_of(groups, &ThreadGroup::ownRope)) {
        threads[0] = topology.intactThreads(severed);
        return threads;
    }
    const std::vector<std::uint32_t> groupOf = groupOfThreads();
    for (const ThreadNumber thread : topology.intactThreads(severed))
        threads[ownRopeOf(groupOf[thread]) ? groupOf[thread] : 0].push_back(thread);
    return threads;
}

void Net::noteRepair(const char* phrase, std::size_t count)
{
    if (count > 0)
        repairs.push_back({phrase, count});
}

QStringList Net::repairLines() const
{
    QStringList lines;
    for (const Phrase& repair : repairs)
        lines << repair.text();
    return lines;
}

void Net::meetGivenSize()
{
    const std::array counts{&shape.columns, &shape.rows};
    for (std::size_t axis = 0; axis < counts.size(); ++axis) {
        if (!givenSize[axis])
            continue;
        const double knots = std::round(*givenSize[axis] / shape.spacing) + 1;
        if (knots > limits::knotsPerSide)
            throw Error(Text::tr("At this spacing that makes %L1 knots along one side, and the limit is %L2.")
                            .arg(knots, 0, 'f', 0)
                            .arg(limits::knotsPerSide));
        *counts[axis] = static_cast<int>(knots);
    }
}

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

Parameters parametersOf(Net& net)
{
    Parameters table = inSection(Section::Place, {anglesRow(net.shape.angles)});
    append(table, inSection(Section::Shape, parametersOf(net.shape)), "shape.");
    if (net.shape.kind == ShapeKind::Sheet)
        append(table, inSection(Section::Shape, sizeRows(net)), "shape.");
    append(table, inSection(Section::Material, parametersOf(net.material)), "material.");
    Parameters lengths{slackRow(net.slack, net.tension), tensionRow(net.tension, net.material.cord)};
    if (net.material.kind != MaterialKind::Cord) {
        lengths[0].appears = Appears::Everywhere;
        lengths[1].appears = Appears::InFileOnly;
    }
    lengths[1].section = Section::Cutting;
    append(table, inSection(Section::Material, lengths));
    std::vector<Option> patterns{{"corners", Text::tr("Corners")},
                                 {"border", Text::tr("Border")},
                                 {"top", Text::tr("Last row")},
                                 {"none", Text::tr("None")}};
    if (net.pinPattern == PinPattern::Listed)
        patterns.push_back({"listed", Text::tr("Placed by hand")});
    const Appears forCord = inPanelIf(net.material.kind == MaterialKind::Cord);
    append(table,
           {{.key = "knotAllowance",
             .field = &net.knotAllowance,
             .label = Text::tr("Per knot"),
             .help = Text::tr("Rope that the cut list adds wherever a rope is tied to another on its way."),
             .range = {0, 100},
             .unit = "m",
             .appears = forCord,
             .section = Section::Cutting},
            {.key = "endAllowance",
             .field = &net.endAllowance,
             .label = Text::tr("Per end"),
             .help = Text::tr("Rope that the cut list adds at each end of a rope."),
             .range = {0, 100},
             .unit = "m",
             .appears = forCord,
             .section = Section::Cutting},
            {.key = "pressure",
             .field = &net.pressure,
             .label = Text::tr("Pressure"),
             .help = Text::tr(
                 "Pushes on fabric at right angles: up on a sheet, and outwards in a tube or a closed form."),
             .range = {-limits::pressure, limits::pressure},
             .unit = "Pa",
             .slider = SliderRange{-200, 200},
             .appears = inPanelIf(net.material.kind == MaterialKind::Fabric),
             .section = Section::Behaviour},
            {.key = "tears",
             .field = &net.tears,
             .label = Text::tr("Tears"),
             .help = Text::tr("Threads of cord and fabric break when they carry more than they can."),
             .appears = inPanelIf(net.isPhysical()),
             .section = Section::Behaviour},
            {.key = "selfCollision",
             .field = &net.material.selfCollision,
             .label = Text::tr("Self collision"),
             .help = Text::tr("It collides with itself and with other nets. For fabric this is on at first."),
             .section = Section::Behaviour},
            {.key = "pins",
             .field = Choice(&net.pinPattern, patterns),
             .label = Text::tr("Pins"),
             .help = Text::tr("Which knots are held in place."),
             .appears = Appears::InPanelOnly,
             .section = Section::Shape},
            {.key = "colour",
             .field = &net.colour,
             .label = Text::tr("Colour"),
             .help = Text::tr("The colour of the net's surface."),
             .appears = inPanelIf(!net.skin.isSet() && (!net.shape.graph || !net.shape.graph->faces.empty())),
             .section = Section::Material}});
    if (net.skin.isSet()) {
        append(table, inSection(Section::Material, parametersOf(net.skin)), "picture.");
        table.back().appears = Appears::InPanelOnly; // the file has it beside the picture's path
    }
    return table;
}

void spellOut(Net& net)
{
    const std::vector<Pin> pins = net.pins();
    const Shape old = net.shape;
    net.shape.graph = std::make_shared<const Graph>(Topology(old).toGraph());
    net.shape.kind = ShapeKind::Graph;
    net.shape.outline = nullptr;
    net.givenSize = {};
    if (net.pins() != pins) // a pattern may mean other knots in a graph
        net.setPins(pins);
    if (const glm::dvec3 shift = old.origin() - net.shape.origin(); net.pose && shift != glm::dvec3(0)) {
        Pose pose = *net.pose;
        for (Knot knot = 0; knot < pose.positions.size(); ++knot)
            pose.setPlace(knot, pose.place(knot) + shift);
        net.pose = std::make_shared<const Pose>(std::move(pose));
    }
}

} // namespace knotwork
