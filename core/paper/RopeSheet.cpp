#include "core/paper/RopeSheet.h"

#include "core/base/Text.h"

namespace knotwork {
namespace {

constexpr std::size_t fewestSteps = 4;
constexpr double evenSteps = 0.00075; // m; each mark is rounded to a millimetre

bool isEven(std::span<const double> marks)
{
    for (std::size_t i = 1; i + 1 < marks.size(); ++i)
        if (std::abs(marks[i] - std::lerp(marks.front(), marks.back(),
                                          static_cast<double>(i) / static_cast<double>(marks.size() - 1))) >
            evenSteps)
            return false;
    return true;
}

void addRope(Flow& flow, const RopeType& type, const Results& overall, Units units, double longest)
{
    const Measure length = lengthsIn(units);
    const Rope& first = overall.ropes[type.ropes.front()];
    QStringList groups;
    QStringList labels;
    for (const std::size_t rope : type.ropes) {
        groups << overall.ropes[rope].group;
        labels << overall.ropes[rope].label;
    }
    groups.removeDuplicates();
    groups.removeAll(QString());
    QStringList facts{Text::tr("cut %1").arg(length.format(type.cutLength))};
    if (first.net->net().isPhysical())
        facts << nameOf(first.cord()) << Text::tr("up to %1").arg(formatForce(type.tension, units));
    if (!groups.isEmpty())
        facts << listed(groups);
    facts << labels.join(' ');

    constexpr double together = 12;
    constexpr double indent = 30;
    flow.keepTogether(together);
    flow.entry(QString("%1   × %L2").arg(type.label).arg(type.ropes.size()), facts.join("; "));
    const QRectF area = flow.take(2.5).adjusted(indent, -0.8, 0, -0.8);
    // Short ropes are drawn shorter, but not so short that their marks would run together.
    const double drawn = area.width() * std::lerp(0.5, 1.0, type.cutLength / longest);
    const QPointF start(area.left(), area.center().y());
    flow.page().addLine(Layer::Ropes, start, start + QPointF(drawn, 0));
    for (const double mark : type.marks) {
        const double x = start.x() + drawn * mark / std::max(type.cutLength, 1e-3);
        flow.page().addLine(Layer::Dimensions, {x, area.top()}, {x, area.bottom()});
    }
    if (type.marks.size() > 2 || type.marks.front() > 0)
        flow.entry({}, listOfMarks(type.marks, length));
}

} // namespace

QString listOfMarks(std::span<const double> marks, const Measure& length)
{
    QString list = length.figure(marks.front());
    for (std::size_t first = 0; first + 1 < marks.size();) {
        // The longest run is tried first, since rounding may unsettle a short one.
        std::size_t steps = marks.size() - 1 - first;
        if (!isEven(marks.subspan(first)))
            for (steps = 1; isEven(marks.subspan(first, steps + 2)); ++steps) {
            }
        steps = steps < fewestSteps ? 1 : steps;
        first += steps;
        list += " | " + (steps == 1
                             ? length.figure(marks[first])
                             : Text::tr("%1 equal steps to %2").arg(steps).arg(length.figure(marks[first])));
    }
    return list;
}

void addRopeSheet(Flow& flow, const Results& overall, Units units)
{
    if (overall.types.empty())
        return;
    flow.heading(Text::tr("Ropes to cut"));
    flow.paragraph(
        Text::tr(
            "Marks are in %1 from the cut end, on rope without tension. They show where it is tied. The sketches are not to scale.")
            .arg(lengthsIn(units).unit),
        {2.6});
    const double longest =
        std::max(std::ranges::max(overall.types, {}, &RopeType::cutLength).cutLength, 1e-3);
    for (const RopeType& type : overall.types)
        addRope(flow, type, overall, units, longest);
}

} // namespace knotwork
