#include "core/results/ResultTables.h"

#include "core/base/Figures.h"
#include "core/base/Sorted.h"
#include "core/base/Text.h"

#include <QLocale>
#include <set>

namespace knotwork {
namespace {

constexpr auto columnOf = ResultTable::columnOf;
constexpr auto noFigure = "–";

QVariant forceCell(const SettledNet& net, double force)
{
    return net.net().isPhysical() ? QVariant(force) : QVariant(noFigure);
}

bool hasCases(const Results& results)
{
    return std::ranges::any_of(results.anchors,
                               [](const AnchorResult& anchor) { return !anchor.loadCase.isEmpty(); });
}

DrawingFrame axesOf(const Results& results)
{
    return {1, results.drawingFrame(false).zUp};
}

} // namespace

ResultTable::ResultTable(QString heading, std::vector<Column> itsColumns, std::vector<Row> itsRows)
    : title(std::move(heading)), columns(std::move(itsColumns)), rows(std::move(itsRows))
{
    constexpr int mostDecimals = 4;
    for (int column = 0; column < std::ssize(columns); ++column) {
        double largest = 0;
        for (const Row& row : rows)
            largest = std::max(largest, row.cells[column].typeId() == QMetaType::Double
                                            ? std::abs(row.cells[column].toDouble())
                                            : 0);
        const int needed = largest > 1e-7 ? 2 - static_cast<int>(std::floor(std::log10(largest))) : 0;
        columns[column].decimals = columns[column].decimals.value_or(std::clamp(needed, 0, mostDecimals));
    }
}

QString ResultTable::text(const Row& row, int column) const
{
    const QVariant& cell = row.cells[column];
    return cell.typeId() == QMetaType::Double ? formatDecimals(cell.toDouble(), *columns[column].decimals)
                                              : cell.toString();
}

QString describe(const Panel& panel, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure small = units == Units::Feet ? Measure{"in", 1 / 0.0254} : Measure{"mm", 1000};
    QString pattern = Text::tr("square");
    if (panel.pattern != ShapeKind::Sheet)
        pattern = panel.pattern == ShapeKind::Diamond ? Text::tr("diamond") : Text::tr("hexagonal");
    return Text::tr("%1 meshes (%2) of %3 from knot to knot, %4 unstretched")
        .arg(QString("%L1 × %L2").arg(panel.meshes.x).arg(panel.meshes.y), pattern,
             formatFigure(small(panel.mesh), 4) + ' ' + small.unit,
             length.figure(panel.size.x) + " × " + length.format(panel.size.y));
}

QString formatPlace(const glm::dvec3& place, const Results& results, Units units)
{
    const glm::dvec3 shown = axesOf(results).fromWorld(place);
    const Measure length = lengthsIn(units);
    return length.figure(shown.x) + " / " + length.figure(shown.y) + " / " + length.figure(shown.z);
}

QString summaryOf(const Results& results, Units units)
{
    QStringList lines;
    const auto add = [&](const QString& name, const QString& value) { lines << name + ": " + value; };
    add(Text::tr("Sag"), formatLength(results.sag, units));
    if (results.deflection > 0)
        add(Text::tr("Deflection"), formatLength(results.deflection, units));
    if (results.clearance)
        add(Text::tr("Clearance"), formatLength(*results.clearance, units));
    for (const Stock& stock : results.stocks)
        if (stock.panel)
            add(Text::tr("Netting"), describe(*stock.panel, units));
    if (!results.types.empty())
        add(Text::tr("Rope to cut"), formatLength(results.length, units));
    for (const SettledNet& net : results.settlement.nets)
        if (!net.net().isPhysical())
            add(net.object.name,
                Text::tr("Classic rubber has no forces. Choose Cord or Fabric to get them."));
    if (!results.hasForces())
        return lines.join('\n');
    add(Text::tr("Mass"), massesIn(units).format(results.mass));
    if (results.load > 0)
        add(Text::tr("Load"), formatForce(results.load, units));
    if (results.stress)
        add(Text::tr("Largest stress"), lineLoadsIn(units).format(*results.stress));
    if (!results.stress || results.tension > 0)
        add(Text::tr("Largest tension"), formatForce(results.tension, units));
    if (!results.bars.empty())
        add(Text::tr("Largest push in a bar"),
            formatForce(std::max(0.0, -std::ranges::min(results.bars, {}, &BarResult::tension).tension),
                        units));
    add(results.bars.empty() ? Text::tr("Most of a breaking load")
                             : Text::tr("Most of a breaking or buckling load"),
        percentages().format(results.usage));
    if (!results.stress || results.slackThreads > 0)
        add(Text::tr("Slack threads"), QLocale().toString(results.slackThreads));
    for (const SettledContact& contact : results.settlement.contacts) {
        const auto net = std::ranges::find(results.settlement.nets, contact.net,
                                           [](const SettledNet& each) { return each.object.id; });
        add(contact.with.isEmpty() ? Text::tr("%1 on the floor").arg(net->object.name)
                                   : Text::tr("%1 against %2").arg(net->object.name, contact.with),
            formatForce(glm::length(contact.force), units));
    }
    return lines.join('\n');
}

ResultTable checkTable(const Findings& findings)
{
    std::vector<ResultTable::Row> rows;
    for (const Finding& finding : findings.all) {
        rows.push_back(
            {.cells = {finding.passes ? Text::tr("Pass") : Text::tr("FAIL"), finding.name, finding.found,
                       finding.required,
                       finding.situation || !finding.passes ? caseLabel(finding.loadCase) : QString(),
                       finding.place},
             .fails = !finding.passes});
        if (finding.knot)
            std::tie(rows.back().net, rows.back().knots) =
                std::pair(finding.knot->net, std::vector{finding.knot->knot});
    }
    return {Text::tr("Checks"),
            {{Text::tr("Result")},
             {Text::tr("Check")},
             {Text::tr("Found")},
             {Text::tr("Required")},
             {Text::tr("Case")},
             {Text::tr("Where")}},
            std::move(rows)};
}

ResultTable caseTable(const Study& study, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    std::vector<ResultTable::Row> rows;
    for (const CaseResult& result : study.cases) {
        const auto cell = [&](const Measure& measure, const auto& valueOf) {
            double largest = -INFINITY;
            for (const NetEnvelope& net : result.envelope.nets)
                largest = std::max(largest, valueOf(net));
            return std::isfinite(largest) ? QVariant(std::abs(measure(largest))) : QVariant(noFigure);
        };
        const auto of = [](Criterion criterion) {
            return [criterion](const NetEnvelope& net) { return net[criterion].value; };
        };
        const auto tension = [](const NetEnvelope& net) {
            return net.tensions.empty() ? 0 : std::max(0.0, std::ranges::max(net.tensions));
        };
        const auto usage = [](const NetEnvelope& net) {
            return std::max(net[Criterion::Rope].value, net[Criterion::Bar].value);
        };
        const auto nearness = [](const NetEnvelope& net) { return -net.clearance().value_or(INFINITY); };
        rows.push_back({.cells = {result.label(), cell(force, tension), cell(percentages(), usage),
                                  cell(force, of(Criterion::Anchor)), cell(length, of(Criterion::Sag)),
                                  cell(length, of(Criterion::Deflection)), cell(length, nearness)}});
        rows.back().fails = !result.converged() || rows.back().cells[2].toDouble() > 100;
    }
    return {Text::tr("Cases"),
            {{Text::tr("Case")},
             columnOf(Text::tr("Tension"), force),
             columnOf(Text::tr("Used"), percentages()),
             columnOf(Text::tr("Anchor"), force),
             columnOf(Text::tr("Sag"), length),
             columnOf(Text::tr("Deflection"), length),
             columnOf(Text::tr("Clearance"), length)},
            std::move(rows)};
}

ResultTable stockTable(const Results& results, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    const Measure lineMass = lineMassesIn(units);
    std::vector<ResultTable::Row> rows;
    for (const Stock& stock : results.stocks) {
        const QString material =
            stock.panel ? Text::tr("Netting of %1: %2").arg(nameOf(stock.cord), describe(*stock.panel, units))
                        : nameOf(stock.cord);
        rows.push_back({{material, stock.panel ? QVariant(noFigure) : QVariant(length(stock.length)),
                         force(stock.tension), force(stock.cord.strength), lineMass(stock.cord.massPerLength),
                         stock.groups.join(", ")},
                        stock.net->object.id,
                        stock.knots,
                        stock.tension > stock.cord.strength});
    }
    return {Text::tr("To buy"),
            {{Text::tr("Material")},
             columnOf(Text::tr("To cut"), length),
             columnOf(Text::tr("Tension"), force),
             columnOf(Text::tr("Breaks at"), force),
             columnOf(Text::tr("Mass"), lineMass),
             {Text::tr("Group")}},
            std::move(rows)};
}

ResultTable clothTable(const Results& results, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure area{length.unit + "²", length.factor * length.factor};
    const Measure lineLoad = lineLoadsIn(units);
    std::vector<ResultTable::Row> rows;
    for (const SettledNet& net : results.settlement.nets) {
        if (!net.fabric)
            continue;
        const auto built = [&](Knot knot) {
            return (1 + net.net().slack) * net.net().shape.builtPosition(knot);
        };
        double sum = 0;
        for (const Face& face : net.topology->faces)
            sum += glm::length(face.areaVector(built));
        const Fabric& fabric = net.net().material.fabric;
        rows.push_back(
            {{net.object.name, area(sum), fabric.massPerArea, lineLoad(fabric.strength)}, net.object.id});
    }
    return {Text::tr("Cloth, without allowances"),
            {{Text::tr("Net")},
             columnOf(Text::tr("Area"), area),
             columnOf(Text::tr("Mass"), {"g/m²", 1}),
             columnOf(Text::tr("Breaks at"), lineLoad)},
            std::move(rows)};
}

ResultTable ropeTable(const Results& results, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    std::vector<ResultTable::Row> rows;
    for (const Rope& rope : results.ropes)
        if (rope.type)
            rows.push_back({{rope.label, results.types[*rope.type].label, length(rope.cutLength),
                             length(rope.length), forceCell(*rope.net, force(rope.tension)),
                             forceCell(*rope.net, 100 * rope.tension / rope.strength), rope.group},
                            rope.net->object.id,
                            sortedSet(rope.knots),
                            rope.tension > rope.strength});
    return {Text::tr("Ropes"),
            {{Text::tr("Label")},
             {Text::tr("Type")},
             columnOf(Text::tr("To cut"), length),
             columnOf(Text::tr("Length"), length),
             columnOf(Text::tr("Tension"), force),
             columnOf(Text::tr("Used"), percentages()),
             {Text::tr("Group")}},
            std::move(rows)};
}

ResultTable barTable(const Results& results, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    std::vector<ResultTable::Row> rows;
    rows.reserve(results.bars.size());
    for (const BarResult& bar : results.bars)
        rows.push_back({{bar.label, length(bar.length), force(bar.tension), 100 * bar.usage,
                         force(bar.buckling), bar.material, bar.group},
                        bar.net->object.id,
                        sortedSet(bar.knots),
                        bar.usage > 1});
    return {Text::tr("Bars"),
            {{Text::tr("Label")},
             columnOf(Text::tr("Length"), length),
             columnOf(Text::tr("Tension"), force),
             columnOf(Text::tr("Used"), percentages()),
             columnOf(Text::tr("Buckles at"), force),
             {Text::tr("Material")},
             {Text::tr("Group")}},
            std::move(rows)};
}

ResultTable anchorTable(const Results& results, Units units, AnchorChoice which, std::optional<double> rating)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    const DrawingFrame axes = axesOf(results);
    std::vector<ResultTable::Column> columns{{Text::tr("Label")}, columnOf(Text::tr("Force"), force)};
    for (const Measure& measure : {force, length})
        for (const QString axis : {"x", "y", "z"})
            columns.push_back(
                columnOf(axis == (axes.zUp ? "z" : "y") ? Text::tr("%1, up").arg(axis) : axis, measure));
    const bool namesCases = hasCases(results);
    if (namesCases)
        columns.push_back({Text::tr("Case")});
    std::set<const AnchorResult*> leftOut;
    for (const SideResult& side : results.sides)
        if (side.isRegular && which == AnchorChoice::OutsideRegularSides)
            leftOut.insert(side.anchors.begin(), side.anchors.end());

    std::vector<ResultTable::Row> rows;
    for (const AnchorResult& anchor : results.anchors) {
        if (leftOut.contains(&anchor))
            continue;
        const glm::dvec3 pull = force.factor * axes.fromWorld(anchor.force);
        const glm::dvec3 place = length.factor * axes.fromWorld(anchor.position);
        rows.push_back(
            {{anchor.label, forceCell(*anchor.net, glm::length(pull)), forceCell(*anchor.net, pull.x),
              forceCell(*anchor.net, pull.y), forceCell(*anchor.net, pull.z), place.x, place.y, place.z},
             anchor.net->object.id,
             {anchor.knot},
             glm::length(anchor.force) > rating.value_or(INFINITY)});
        if (namesCases)
            rows.back().cells << caseLabel(anchor.loadCase);
    }
    ResultTable table(Text::tr("Anchors"), std::move(columns), std::move(rows));
    for (ResultTable::Column& part : std::span(table.columns).subspan(2, 3)) // as precise as their sum
        part.decimals = table.columns[1].decimals;
    return table;
}

ResultTable sideTable(const Results& results, Units units, std::optional<double> rating)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    const Measure lineLoad = lineLoadsIn(units);
    std::vector<ResultTable::Column> columns{{Text::tr("Label")},
                                             {Text::tr("Pins"), 0},
                                             columnOf(Text::tr("Spacing"), length),
                                             columnOf(Text::tr("Mean"), lineLoad),
                                             columnOf(Text::tr("Peak"), lineLoad),
                                             columnOf(Text::tr("One pin"), force),
                                             columnOf(Text::tr("Upwards"), force),
                                             columnOf(Text::tr("First pin"), length),
                                             columnOf(Text::tr("Last pin"), length)};
    const bool namesCases = hasCases(results);
    if (namesCases)
        columns.push_back({Text::tr("Case")});
    std::vector<ResultTable::Row> rows;
    for (const SideResult& side : results.sides) {
        const SettledNet& net = *side.worst->net;
        const glm::dvec3& pull = side.worst->force;
        std::vector<Knot> knots(side.anchors.size());
        std::ranges::transform(side.anchors, knots.begin(), &AnchorResult::knot);
        const auto pins = static_cast<double>(knots.size());
        rows.push_back(
            {{side.label, pins, length(side.length / pins), forceCell(net, lineLoad(side.mean)),
              forceCell(net, lineLoad(side.peak)), forceCell(net, force(glm::length(pull))),
              forceCell(net, force(pull.y)), formatPlace(side.anchors.front()->position, results, units),
              formatPlace(side.anchors.back()->position, results, units)},
             net.object.id,
             sortedSet(std::move(knots)),
             glm::length(pull) > rating.value_or(INFINITY)});
        if (namesCases)
            rows.back().cells << caseLabel(side.worst->loadCase);
    }
    ResultTable table(Text::tr("Sides"), std::move(columns), std::move(rows));
    table.columns[6].decimals = table.columns[5].decimals; // a part of that force
    return table;
}

} // namespace knotwork
