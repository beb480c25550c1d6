#include "core/io/NetOfDrawing.h"

#include "core/base/Limits.h"
#include "core/base/Spelling.h"
#include "core/drawings/CurveDivision.h"
#include "core/shapes/Crossings.h"
#include "core/shapes/Welder.h"

#include <set>

namespace knotwork {
namespace {

void placeInWorld(Drawing& drawing, const DrawingFrame& frame)
{
    const auto place = [&](glm::dvec3& point) { limits::requireWithin(point = frame.toWorld(point)); };
    for (Drawing::Line& line : drawing.lines) {
        std::ranges::for_each(line.points, place);
        for (auto& [first, curve] : line.curves)
            curve = transformed(std::move(curve), frame.toWorld());
    }
    for (Drawing::Mark& mark : drawing.marks)
        mark.place.point = frame.toWorld(mark.place.point);
    drawing.lonePoints += std::erase_if(drawing.marks, [](const Drawing::Mark& mark) {
        return limits::within(mark.place.point) != mark.place.point;
    });
}

/// A thread, and the number of the line that it is part of.
using DrawnThread = std::pair<Thread, std::uint32_t>;

/// A border rope is often drawn over the mesh's outer lines. So a thread that was drawn twice goes to the
/// layer of which more was.
void preferTracedLayers(const Drawing& drawing, const Graph& graph, const std::vector<DrawnThread>& doubled,
                        std::vector<std::uint32_t>& lineOfThread)
{
    if (doubled.empty())
        return;
    struct Count {
        double all = 0;
        double twice = 0;
    };
    std::vector<Count> counts(drawing.layers.size());
    const auto countOf = [&](std::uint32_t line) -> Count& { return counts[drawing.lines[line].layer]; };
    const Adjacency adjacency(graph.knots.size(), graph.threads);
    for (const std::uint32_t line : lineOfThread)
        ++countOf(line).all;
    for (const auto& [thread, line] : doubled) {
        const std::uint32_t first = lineOfThread[adjacency.between(thread)];
        if (drawing.lines[line].layer != drawing.lines[first].layer) {
            ++countOf(first).twice;
            ++countOf(line).twice;
            ++countOf(line).all;
        }
    }
    const auto share = [&](std::uint32_t line) { return countOf(line).twice / countOf(line).all; };
    for (const auto& [thread, line] : doubled)
        if (std::uint32_t& kept = lineOfThread[adjacency.between(thread)]; share(line) > share(kept))
            kept = line;
}

/// Joins a drawing's lines, which are straight and in metres, into one graph.
struct LineWelding {
    LineWelding(const Drawing& drawing, const ImportOptions& options, Progress& progress)
        : welder(options.weld)
    {
        std::vector<Segment> segments;
        std::vector<std::uint32_t> lineOf;
        for (std::uint32_t number = 0; number < drawing.lines.size(); ++number) {
            const std::vector<glm::dvec3>& points = drawing.lines[number].points;
            for (std::size_t i = 1; i < points.size(); ++i) {
                segments.push_back({points[i - 1], points[i]});
                lineOf.push_back(number);
            }
        }
        const std::size_t count = segments.size();
        for (const Drawing::Mark& mark : drawing.marks)
            segments.push_back({mark.place.point, mark.place.point});
        const auto places =
            crossings(std::span(segments).first(count),
                      std::span(segments).subspan(options.crossings ? 0 : count), options.weld, progress);
        for (std::size_t i = 0; i < count; ++i) {
            progress.throwIfCancelled();
            progress.report(static_cast<double>(i) / static_cast<double>(count));
            if (glm::distance(segments[i][0], segments[i][1]) > options.weld)
                add(segments[i], places[i], lineOf[i], options.weld);
            else
                ++tooShort;
        }
    }

    void add(const Segment& segment, const std::vector<double>& places, std::uint32_t line, double weld)
    {
        const auto& [start, end] = segment;
        std::vector<Knot> knots{welder.knotAt(start)};
        for (const double place : places)
            knots.push_back(welder.knotAt(glm::mix(start, end, place)));
        knots.push_back(welder.knotAt(end));
        for (const auto& [point, knot] : {std::pair{start, knots.front()}, {end, knots.back()}})
            if (glm::distance(welder.graph.knots[knot], point) > 1e-6 * weld) // more than rounding
                moved.insert({point.x, point.y, point.z});
        knots.erase(std::ranges::unique(knots).begin(), knots.end());

        for (std::size_t k = 1; k < knots.size(); ++k) {
            if (const Thread thread{knots[k - 1], knots[k]}; welder.addThread(thread))
                lineOfThread.push_back(line);
            else
                doubled.emplace_back(thread, line);
        }
    }

    Welder welder;
    std::vector<std::uint32_t> lineOfThread;
    std::vector<DrawnThread> doubled;
    std::set<std::array<double, 3>> moved;
    std::size_t tooShort = 0;
};

/// Returns how many marks lie on no line.
std::size_t pinMarks(const Drawing& drawing, const Welder& welder, std::vector<Pin>& pins)
{
    std::size_t lone = 0;
    std::map<Knot, std::size_t> pinAt;
    for (const Drawing::Mark& mark : drawing.marks) {
        const std::optional<Knot> knot = welder.knotNear(mark.place.point);
        if (!knot) {
            ++lone;
            continue;
        }
        const auto [entry, isNew] = pinAt.try_emplace(*knot, pins.size());
        Pin& pin = isNew ? pins.emplace_back(Pin{*knot}) : pins[entry->second];
        if (pin.name.isEmpty())
            pin.name = mark.place.name.left(limits::nameLength);
    }
    return lone;
}

/// Free ends that stop so near a line that they were probably meant to be tied to it.
std::size_t nearMisses(const Graph& graph, const std::vector<Pin>& pins, double weld,
                       const Progress& progress)
{
    const double near = 25 * weld;
    std::vector<int> holds(graph.knots.size());
    for (const Pin& pin : pins)
        ++holds[pin.knot];
    for (const Thread& thread : graph.threads) {
        ++holds[thread.a];
        ++holds[thread.b];
    }
    std::vector<Segment> ends;
    for (const Thread& thread : graph.threads)
        for (const Knot knot : {thread.a, thread.b})
            if (holds[knot] == 1 &&
                glm::distance(graph.knots[thread.a], graph.knots[thread.b]) > 2 * near) // else it overshoots
                ends.push_back({graph.knots[knot], graph.knots[knot]});
    if (ends.empty())
        return 0;
    std::vector<Segment> threads(graph.threads.size());
    std::ranges::transform(graph.threads, threads.begin(), [&](const Thread& thread) {
        return Segment{graph.knots[thread.a], graph.knots[thread.b]};
    });
    std::size_t count = 0;
    for (const std::vector<double>& places : crossings(threads, ends, near, progress))
        count += places.size();
    return std::min(count, ends.size());
}

Error nothingToWeld(const Drawing& drawing)
{
    QStringList lines{drawing.lines.empty()
                          ? Text::tr("The drawing has no lines to make a net of.")
                          : Text::tr("No line is longer than the weld distance. Check the unit.")};
    for (const Phrase& omission : drawing.omissions)
        lines << omission.text();
    return Error(lines.join('\n'));
}

} // namespace

std::vector<bool> layersTaken(const Drawing& drawing, const ImportOptions& options)
{
    QStringList names;
    std::vector<bool> taken;
    for (const Drawing::Layer& layer : drawing.layers) {
        names << layer.name;
        taken.push_back(options.layers ? options.layers->contains(layer.name, Qt::CaseInsensitive)
                                       : layer.isShown);
    }
    for (const QString& wanted : options.layers.value_or(QStringList()))
        if (!names.contains(wanted, Qt::CaseInsensitive))
            throw Error(Text::tr("Nothing is drawn in a layer \"%1\". Did you mean \"%2\"?")
                            .arg(wanted, nearestWord(wanted, names)));
    return taken;
}

Net netOfDrawing(Drawing drawing, const ImportOptions& options, Progress& progress)
{
    const DrawingFrame frame = options.units.frame(drawing.metresPerUnit, drawing.isUsuallyZUp);
    drawing.keepLayers(layersTaken(drawing, options));
    placeInWorld(drawing, frame);
    divideCurves(drawing, options.weld, options.crossings, progress);
    LineWelding welding(drawing, options, progress);
    Graph& graph = welding.welder.graph;
    if (graph.threads.empty())
        throw nothingToWeld(drawing);

    preferTracedLayers(drawing, graph, welding.doubled, welding.lineOfThread);
    std::vector<std::vector<ThreadNumber>> threadsOfLayers(drawing.layers.size());
    for (const std::uint32_t number : welding.lineOfThread) {
        const Drawing::Line& line = drawing.lines[number];
        threadsOfLayers[line.layer].push_back(graph.ropes.size());
        graph.ropes.push_back(line.role == Drawing::Role::Rope ? number + 1 : 0);
    }
    std::vector<Pin> pins;
    const std::size_t loneMarks = pinMarks(drawing, welding.welder, pins);
    const std::size_t misses = options.crossings ? nearMisses(graph, pins, options.weld, progress) : 0;
    graph.frame = frame;

    Net net = cordNetOf(std::move(graph));
    for (std::size_t layer = 0; layer < drawing.layers.size(); ++layer)
        if (const QString& name = drawing.layers[layer].name;
            !name.isEmpty() && !threadsOfLayers[layer].empty())
            net.groups.push_back(
                {.name = name.left(limits::nameLength), .threads = std::move(threadsOfLayers[layer])});
    std::ranges::stable_sort(net.groups, {}, &ThreadGroup::name);
    if (!pins.empty())
        net.setPins(std::move(pins));
    const auto isOwnLine = [&](const DrawnThread& thread) {
        return drawing.lines[thread.second].role != Drawing::Role::Edges;
    };
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Knots welded: %1"),
                   drawing.repeatedPoints + welding.moved.size());
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Doubled threads removed: %1"),
                   std::ranges::count_if(welding.doubled, isOwnLine));
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Threads of zero length removed: %1"), welding.tooShort);
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Lone points left out: %1"), drawing.lonePoints + loneMarks);
    if (loneMarks > 0 && net.listedPins.empty())
        net.repairs.push_back(
            {QT_TRANSLATE_NOOP("Text", "No point lies on a line, so the corners are pinned.")});
    net.noteRepair(
        QT_TRANSLATE_NOOP("Text",
                          "Ends that stop just short of a line: %1. A larger weld distance would tie them."),
        misses);
    constexpr double largestLikely = 300; // m
    if (!drawing.metresPerUnit && options.units.unit == FileUnits::Unit::FromFile &&
        net.shape.graph->bounds.diagonal() > largestLikely)
        net.repairs.push_back({QT_TRANSLATE_NOOP(
            "Text", "The drawing states no unit. It was read in metres, and is very large.")});
    net.repairs.insert(net.repairs.end(), drawing.omissions.begin(), drawing.omissions.end());
    return net;
}

} // namespace knotwork
