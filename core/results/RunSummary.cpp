#include "core/results/RunSummary.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/results/Csv.h"
#include "core/results/Measures.h"

#include <QLocale>

namespace knotwork {

QStringList cautionsOf(const Record& record)
{
    QStringList lines;
    if (record.plans.contains(StepPlan::Kind::QuickAsAsked))
        lines << Text::tr(
            "Quick stepping is set, so masses, bodies and tearing do not follow the real motion. Forces are true only at rest.");
    if (record.plans.contains(StepPlan::Kind::TooStiff))
        lines
            << Text::tr(
                   "Faithful stepping would take over %L1 substeps a frame, so it is quick, and forces are true only at rest. Use longer threads.")
                   .arg(StepPlan::mostSubsteps);
    if (record.plans.contains(StepPlan::Kind::Rigged))
        lines << Text::tr("Quick stepping is set, but bars and rings are always stepped faithfully.");
    if (record.missesTensions)
        lines << Text::tr(
            "No lengths give the ropes the tension that is set, so they are cut as if they stayed as built. Settle shows where.");
    if (record.hadBodyInNet)
        lines << Text::tr(
            "A body was inside a net, and was pushed out. The peaks include that push, so start it clear.");
    if (std::ranges::any_of(record.bodies, [](const auto& body) { return body.second.hasStruckPin; }))
        lines << Text::tr("A body struck a pin. Both are rigid, so the peak force there means nothing.");
    if (record.wasCalmed)
        lines << Text::tr("Calm has damped part of this run.");
    if (record.addedInertia > 0)
        lines << Text::tr("Threads too light or too short to follow were given %1 g of extra inertia.")
                     .arg(formatFigure(1000 * record.addedInertia, 2));
    if (record.lastResorts > 0)
        lines << Text::tr("Times that knots were stopped, to keep them from passing through something: %L1")
                     .arg(record.lastResorts);
    return lines;
}

QString pinLabel(const Net& net, Knot knot)
{
    const auto pin = std::ranges::find(net.listedPins, knot, &Pin::knot);
    return pin == net.listedPins.end() || pin->name.isEmpty() ? Text::tr("knot %1").arg(knot) : pin->name;
}

QStringList peakLines(const Record& record, const Scene& scene)
{
    QStringList lines;
    const Units units = scene.view.units;
    for (const Object& object : record.faithful ? scene.objects : std::span<const Object>()) {
        const auto add = [&](const QString& text) { lines << object.name + ": " + text; };
        if (const auto net = record.nets.find(object.id); net != record.nets.end()) {
            const NetPeaks& peaks = net->second;
            add(Text::tr("deepest point %1").arg(formatLength(peaks.deepest, units)));
            add(Text::tr("peak tension %1, at most %2 % of a breaking load")
                    .arg(formatForce(peaks.tension, units), formatFigure(100 * peaks.usage, 2)));
            if (const auto [knot, force] = peaks.largestAnchor(); force > 0)
                add(Text::tr("peak on a pin %1, at %2")
                        .arg(formatForce(force, units), pinLabel(*object.as<Net>(), knot)));
        } else if (const auto body = record.bodies.find(object.id); body != record.bodies.end()) {
            add(Text::tr("deepest point %1").arg(formatLength(body->second.lowest, units)));
            add(Text::tr("peak acceleration %1 m/s², or %2 g")
                    .arg(formatFigure(body->second.acceleration),
                         formatFigure(body->second.acceleration / earthGravity, 2)));
        }
    }
    return lines;
}

SeriesName nameOf(const Trace::Key& key, const Scene& scene)
{
    const Object* object = scene.find(key.object);
    const QString owner = object ? object->name + '.' : QString();
    const auto named = [&](const QString& label, const QString& column, const QString& unit) {
        return SeriesName{label, unit,
                          owner + column + '_' + QString(unit).replace('/', '_').replace("²", "2")};
    };
    const auto ofKnot = [&](const QString& axis, const QString& label) {
        return named(Text::tr("Knot %1").arg(key.part) + ", " + label,
                     QString("knot%1.%2").arg(key.part).arg(axis), "m");
    };
    switch (key.quantity) {
    case Quantity::Kinetic:
        return named(Text::tr("Kinetic"), "kinetic", "J");
    case Quantity::Elastic:
        return named(Text::tr("Elastic"), "elastic", "J");
    case Quantity::Potential:
        return named(Text::tr("Potential"), "potential", "J");
    case Quantity::Lost:
        return named(Text::tr("Lost"), "lost", "J");
    case Quantity::Work:
        return named(Text::tr("Work put in"), "work", "J");
    case Quantity::Height:
        return named(Text::tr("Height"), "height", "m");
    case Quantity::Speed:
        return named(Text::tr("Speed"), "speed", "m/s");
    case Quantity::Acceleration:
        return named(Text::tr("Acceleration"), "acceleration", "m/s²");
    case Quantity::Lowest:
        return named(Text::tr("Lowest knot"), "lowest", "m");
    case Quantity::LargestTension:
        return named(Text::tr("Largest tension"), "peak_tension", "N");
    case Quantity::LargestPinForce:
        return named(Text::tr("Largest force on a pin"), "peak_pin_force", "N");
    case Quantity::KnotX:
        return ofKnot("x", "x");
    case Quantity::KnotY:
        return ofKnot("y", scene.axes().zUp ? "z" : "y");
    case Quantity::KnotZ:
        return ofKnot("z", scene.axes().zUp ? "−y" : "z");
    case Quantity::PinForce:
        return named(Text::tr("Force on the pin at knot %1").arg(key.part),
                     QString("pin%1.force").arg(key.part), "N");
    case Quantity::Tension:
        break;
    }
    return named(Text::tr("Tension of thread %1").arg(key.part), QString("thread%1.tension").arg(key.part),
                 "N");
}

std::vector<Trace::Key> keysIn(const Trace& trace, const Scene& scene)
{
    std::vector<Trace::Key> keys = trace.keys();
    std::erase_if(keys,
                  [&](const Trace::Key& key) { return key.object != ObjectId{} && !scene.find(key.object); });
    std::ranges::stable_sort(keys, {}, [&](const Trace::Key& key) {
        const Object* object = scene.find(key.object);
        return std::pair(object ? object - scene.objects.data() : -1, key.quantity >= Quantity::KnotX);
    });
    return keys;
}

QByteArray historyCsv(const Trace& trace, const Scene& scene)
{
    QStringList headings{"frame", "time_s"};
    std::vector<Trace::Series> columns;
    const std::int64_t last = trace.lastFrame().value_or(-1);
    std::int64_t first = last + 1;
    for (const Trace::Key& key : keysIn(trace, scene)) {
        const QString heading = nameOf(key, scene).column;
        headings << (key.object == ObjectId{} ? heading : textCell(heading));
        first = std::min(first, columns.emplace_back(trace.series(key)).firstFrame);
    }
    QStringList rows{headings.join(',')};
    for (std::int64_t frame = first; frame <= last; ++frame) {
        QStringList cells{QString::number(frame), plainNumber(static_cast<double>(frame) * frameTime)};
        for (const auto& [start, values] : columns) {
            const bool isKnown =
                frame >= start && frame - start < std::ssize(values) && !std::isnan(values[frame - start]);
            cells << (isKnown ? plainNumber(values[frame - start]) : QString());
        }
        rows << cells.join(',');
    }
    return csvFile(rows);
}

} // namespace knotwork
