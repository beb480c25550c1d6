#include "core/results/ResultTables.h"

#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/results/Sag.h"

#include <QLocale>

namespace knotwork {
namespace {

QString formatNumber(double number, int decimals = 1)
{
    return QLocale().toString(std::abs(number) < 5e-4 ? 0 : number, 'f',
                              std::abs(number) < 100 ? 3 : decimals);
}

struct Measure {
    QString unit;
    double factor; ///< from metres or newtons
    int decimals = 1;

    double operator()(double value) const { return factor * value; }
    [[nodiscard]] ResultTable::Column heading(const QString& name) const
    {
        return {name + " (" + unit + ')', decimals};
    }
    [[nodiscard]] QString format(double value) const { return formatNumber(factor * value) + ' ' + unit; }
};

Measure lengthsIn(Units units)
{
    return units == Units::Metres ? Measure{"m", 1, 3} : Measure{"mm", 1000};
}

Measure forcesIn(Units units)
{
    return units == Units::Metres ? Measure{"N", 1} : Measure{"kN", 0.001};
}

/// A dash where the net has no forces.
QVariant forceCell(const SettledNet& net, double force)
{
    return net.net().isPhysical() ? QVariant(force) : QVariant("–");
}

} // namespace

QString ResultTable::text(const Row& row, int column) const
{
    const QVariant& cell = row.cells[column];
    return cell.typeId() == QMetaType::Double ? formatNumber(cell.toDouble(), columns[column].decimals)
                                              : cell.toString();
}

QString formatLength(double metres, Units units)
{
    return lengthsIn(units).format(metres);
}

QString formatForce(double newtons, Units units)
{
    return forcesIn(units).format(newtons);
}

QString summaryOf(const Results& results, Units units)
{
    QStringList lines;
    const auto add = [&](const QString& name, const QString& value) { lines << name + ": " + value; };
    add(Text::tr("Sag below the pins"), formatLength(results.sag, units));
    for (const SettledNet& net : results.settlement.nets)
        if (net.net().hasTensions() || !net.rest.seats.empty())
            add(Text::tr("Sag of %1 from where it is built").arg(net.object.name),
                formatLength(sagOf(net), units));
    add(Text::tr("Rope to cut"), formatLength(results.length, units));
    for (const SettledNet& net : results.settlement.nets)
        if (!net.net().isPhysical())
            add(net.object.name,
                Text::tr("Classic rubber has no forces. Choose Cord or Fabric to get them."));
    if (!results.hasForces())
        return lines.join('\n');
    add(Text::tr("Mass"), formatNumber(results.mass) + " kg");
    if (results.load > 0)
        add(Text::tr("Load"), formatForce(results.load, units));
    add(Text::tr("Largest tension"), formatForce(results.tension, units));
    if (!results.bars.empty())
        add(Text::tr("Largest push in a bar"),
            formatForce(std::max(0.0, -std::ranges::min(results.bars, {}, &BarResult::tension).tension),
                        units));
    add(results.bars.empty() ? Text::tr("Most of a breaking load")
                             : Text::tr("Most of a breaking or buckling load"),
        QLocale().toString(100 * results.usage, 'f', 1) + " %");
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

ResultTable stockTable(const Results& results, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    ResultTable table{Text::tr("To buy"),
                      {{Text::tr("Material")},
                       length.heading(Text::tr("To cut")),
                       force.heading(Text::tr("Tension")),
                       force.heading(Text::tr("Breaks at")),
                       {Text::tr("Mass") + " (kg/m)"},
                       {Text::tr("Group")}}};
    for (const Stock& stock : results.stocks)
        table.rows.push_back({{nameOf(stock.cord), length(stock.length), force(stock.tension),
                               force(stock.cord.strength), stock.cord.massPerLength, stock.groups.join(", ")},
                              stock.net->object.id,
                              stock.knots});
    return table;
}

ResultTable ropeTable(const Results& results, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    ResultTable table{Text::tr("Ropes"),
                      {{Text::tr("Label")},
                       length.heading(Text::tr("To cut")),
                       force.heading(Text::tr("Tension")),
                       length.heading(Text::tr("Length")),
                       {Text::tr("Group")}}};
    for (const Rope& rope : results.ropes)
        table.rows.push_back({{rope.label, length(rope.cutLength), forceCell(*rope.net, force(rope.tension)),
                               length(rope.length), rope.group},
                              rope.net->object.id,
                              sortedSet(rope.knots)});
    return table;
}

ResultTable barTable(const Results& results, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    ResultTable table{Text::tr("Bars"),
                      {{Text::tr("Label")},
                       length.heading(Text::tr("Length")),
                       force.heading(Text::tr("Tension")),
                       {Text::tr("Used") + " (%)"},
                       force.heading(Text::tr("Buckles at")),
                       {Text::tr("Material")},
                       {Text::tr("Group")}}};
    for (const BarResult& bar : results.bars)
        table.rows.push_back({{bar.label, length(bar.length), force(bar.tension), 100 * bar.usage,
                               force(bar.buckling), bar.material, bar.group},
                              bar.net->object.id,
                              sortedSet(bar.knots)});
    return table;
}

ResultTable anchorTable(const Results& results, Units units)
{
    const Measure length = lengthsIn(units);
    const Measure force = forcesIn(units);
    const DrawingFrame axes{1, results.drawingFrame(false).zUp};
    ResultTable table{Text::tr("Anchors"), {{Text::tr("Label")}, force.heading(Text::tr("Force"))}};
    for (const Measure& measure : {force, length})
        for (const QString axis : {"x", "y", "z"})
            table.columns.push_back(
                measure.heading(axis == (axes.zUp ? "z" : "y") ? Text::tr("%1, up").arg(axis) : axis));
    for (const AnchorResult& anchor : results.anchors) {
        const glm::dvec3 pull = force.factor * axes.fromWorld(anchor.force);
        const glm::dvec3 place = length.factor * axes.fromWorld(anchor.position);
        table.rows.push_back(
            {{anchor.label, forceCell(*anchor.net, glm::length(pull)), forceCell(*anchor.net, pull.x),
              forceCell(*anchor.net, pull.y), forceCell(*anchor.net, pull.z), place.x, place.y, place.z},
             anchor.net->object.id,
             {anchor.knot}});
    }
    return table;
}

} // namespace knotwork
