#include "core/io/NetImport.h"

#include "core/base/Error.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/geometry/Crossings.h"
#include "core/geometry/Generators.h"
#include "core/geometry/Landmarks.h"
#include "core/geometry/Welder.h"

#include <QFileInfo>
#include <QTextStream>

namespace knotwork {
namespace {

glm::dvec3 checked(const glm::dvec3& point)
{
    if (limits::within(point) != point)
        throw Error(Text::tr("A point lies more than %L1 m from the origin. Check the unit.")
                        .arg(limits::coordinate, 0, 'f', 0));
    return point;
}

Net netOf(Graph graph)
{
    return {.shape = Shape::of(std::move(graph)), .material = {.kind = MaterialKind::Cord}};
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
    QHash<QString, Count> counts;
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

Net weldDrawing(const Drawing& drawing, const DrawingFrame& frame, const ImportOptions& options,
                Progress& progress)
{
    std::vector<Segment> segments;
    std::vector<std::uint32_t> lineOf;
    for (std::uint32_t number = 0; number < drawing.lines.size(); ++number) {
        const std::vector<glm::dvec3>& points = drawing.lines[number].points;
        for (std::size_t i = 1; i < points.size(); ++i) {
            segments.push_back({checked(frame.toWorld(points[i - 1])), checked(frame.toWorld(points[i]))});
            lineOf.push_back(number);
        }
    }
    const auto places = options.crossings ? crossings(segments, options.weld, progress)
                                          : std::vector<std::vector<double>>(segments.size());

    Welder welder(options.weld);
    std::vector<std::uint32_t> lineOfThread;
    std::vector<DrawnThread> doubled;
    std::set<std::array<double, 3>> moved;
    int tooShort = 0;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        progress.throwIfCancelled();
        progress.report(static_cast<double>(i) / static_cast<double>(segments.size()));
        const auto& [start, end] = segments[i];
        if (glm::distance(start, end) <= options.weld) {
            ++tooShort;
            continue;
        }
        std::vector<Knot> knots{welder.knotAt(start)};
        for (const double place : places[i])
            knots.push_back(welder.knotAt(glm::mix(start, end, place)));
        knots.push_back(welder.knotAt(end));
        for (const auto& [point, knot] : {std::pair{start, knots.front()}, {end, knots.back()}})
            if (glm::distance(welder.graph.knots[knot], point) > 1e-6 * options.weld) // more than rounding
                moved.insert({point.x, point.y, point.z});
        knots.erase(std::ranges::unique(knots).begin(), knots.end());

        for (std::size_t k = 1; k < knots.size(); ++k) {
            if (const Thread thread{knots[k - 1], knots[k]}; welder.addThread(thread))
                lineOfThread.push_back(lineOf[i]);
            else
                doubled.emplace_back(thread, lineOf[i]);
        }
    }
    if (welder.graph.threads.empty())
        throw Error(Text::tr("The drawing has no straight lines longer than the weld distance."));

    preferTracedLayers(drawing, welder.graph, doubled, lineOfThread);
    std::map<QString, std::vector<ThreadNumber>> layers;
    for (const std::uint32_t number : lineOfThread) {
        layers[drawing.lines[number].layer].push_back(welder.graph.ropes.size());
        welder.graph.ropes.push_back(drawing.lines[number].isRope ? number + 1 : 0);
    }
    welder.graph.frame = frame;
    Net net = netOf(std::move(welder.graph));
    for (auto& [name, threads] : layers)
        if (!name.isEmpty())
            net.groups.push_back({.name = name.left(limits::nameLength), .threads = std::move(threads)});
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Knots welded: %1"), drawing.repeatedPoints + moved.size());
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Doubled threads removed: %1"), doubled.size());
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Threads of zero length removed: %1"), tooShort);
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Lone points left out: %1"), drawing.lonePoints);
    net.noteRepair(QT_TRANSLATE_NOOP("Text", "Curves and blocks left out or straightened: %1"),
                   drawing.unsupported);
    return net;
}

/// People list anchors in any order, so they are sorted by their bearing in the plane that they span.
std::vector<NamedPoint> roundTheEdge(std::vector<NamedPoint> anchors)
{
    glm::dvec3 middle(0);
    for (const NamedPoint& anchor : anchors)
        middle += anchor.point / static_cast<double>(anchors.size());
    const glm::dvec3 first = anchors[0].point - middle;
    glm::dvec3 normal(0);
    for (const NamedPoint& a : anchors)
        for (const NamedPoint& b : anchors)
            if (const glm::dvec3 part = glm::cross(a.point - middle, b.point - middle); &a < &b)
                normal += glm::dot(part, normal) < 0 ? -part : part;
    if (glm::length(normal) <= 1e-6 * glm::dot(first, first))
        throw Error(Text::tr("A net needs from 3 to 1,000 anchors that do not all lie on one line."));
    const glm::dvec3 side = glm::cross(glm::normalize(normal), first);
    const glm::dvec3 ahead = glm::cross(side, glm::normalize(normal));
    std::ranges::sort(anchors.begin() + 1, anchors.end(), {}, [&](const NamedPoint& anchor) {
        return std::atan2(-glm::dot(anchor.point - middle, side), -glm::dot(anchor.point - middle, ahead));
    });
    return anchors;
}

Net netOfTable(AnchorTable table, const ImportOptions& options)
{
    const DrawingFrame frame = options.units.frame(table.metresPerUnit, true);
    for (NamedPoint& anchor : table.anchors)
        anchor.point = checked(frame.toWorld(anchor.point));
    Net net = netBetween(table.anchors, options.spacing);
    Graph graph = *net.shape.graph;
    graph.frame = frame;
    net.shape.graph = std::make_shared<const Graph>(std::move(graph));
    return net;
}

} // namespace

Parameters parametersOf(ImportOptions& options, bool forAnchors)
{
    Parameters table = parametersOf(options.units);
    if (forAnchors)
        table.push_back({.key = "spacing",
                         .field = &options.spacing,
                         .label = Text::tr("Spacing"),
                         .help = Text::tr("The distance between neighbouring knots as built."),
                         .range = {1e-4, 1000},
                         .unit = "m"});
    else
        append(table, {{.key = "weld",
                        .field = &options.weld,
                        .label = Text::tr("Weld within"),
                        .help = Text::tr("Points this close become one knot."),
                        .range = {1e-9, 100},
                        .unit = "m"},
                       {.key = "crossings",
                        .field = &options.crossings,
                        .label = Text::tr("Knot crossings"),
                        .help = Text::tr("Ties lines together where they cross.")}});
    return table;
}

bool isAnchorTable(const QString& path)
{
    return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
}

bool isNetFile(const QString& path)
{
    return isAnchorTable(path) || path.endsWith(".dxf", Qt::CaseInsensitive);
}

bool isSurfaceFile(const QString& path)
{
    if (!path.endsWith(".obj", Qt::CaseInsensitive))
        return !isNetFile(path);
    const QByteArray text = readFile(path, limits::sceneBytes);
    return text.contains("\nf ") && !text.contains("\nl ");
}

Net netBetween(const std::vector<NamedPoint>& anchors, double spacing)
{
    if (anchors.size() < 3 || anchors.size() > 1000)
        throw Error(Text::tr("A net needs from 3 to 1,000 anchors that do not all lie on one line."));
    const std::vector<NamedPoint> ordered = roundTheEdge(anchors);
    std::vector<glm::dvec3> points(ordered.size());
    std::ranges::transform(ordered, points.begin(), &NamedPoint::point);
    auto [graph, knots] = spannedNet(points, spacing);
    std::vector<Pin> pins;
    for (std::size_t i = 0; i < knots.size(); ++i) {
        if (std::ranges::count(knots, knots[i]) > 1)
            throw Error(ordered[i].name, Text::tr("Two anchors lie at the same place."));
        pins.push_back({.knot = knots[i], .name = ordered[i].name.left(limits::nameLength)});
    }
    Net net = netOf(std::move(graph));
    net.setPins(std::move(pins));
    net.groups.push_back({.name = "border", .threads = borderThreads(Topology(net.shape))});
    return net;
}

Net importNet(const QString& path, const ImportOptions& options, Progress& progress)
{
    const QString text = QTextStream(readFile(path, limits::sceneBytes)).readAll();
    Net net;
    try {
        if (isAnchorTable(path)) {
            net = netOfTable(readAnchorTable(text), options);
        } else {
            const Drawing drawing = isNetFile(path) ? readDxf(text, progress) : readObjLines(text, progress);
            net = weldDrawing(drawing, options.units.frame(drawing.metresPerUnit, isNetFile(path)), options,
                              progress);
        }
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
    net.importedFrom = QFileInfo(path).absoluteFilePath();
    return net;
}

} // namespace knotwork
