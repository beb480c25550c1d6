#include "core/io/NetImport.h"

#include "core/base/Encodings.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/drawings/AnchorTable.h"
#include "core/drawings/ObjFile.h"
#include "core/geometry/Landmarks.h"
#include "core/io/NetOfDrawing.h"
#include "core/shapes/Generators.h"

#include <QFileInfo>

namespace knotwork {
namespace {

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
        throw Error(Text::tr("The anchors all lie on one line. Give just two for a rope."));
    const glm::dvec3 side = glm::cross(glm::normalize(normal), first);
    const glm::dvec3 ahead = glm::cross(side, glm::normalize(normal));
    std::ranges::sort(anchors.begin() + 1, anchors.end(), {}, [&](const NamedPoint& anchor) {
        return std::atan2(-glm::dot(anchor.point - middle, side), -glm::dot(anchor.point - middle, ahead));
    });
    return anchors;
}

Net ropeBetween(const NamedPoint& start, const NamedPoint& end, double spacing)
{
    if (start.point == end.point)
        throw Error(end.name, Text::tr("Two anchors lie at the same place."));
    const double threads = std::max(2.0, std::round(glm::distance(start.point, end.point) / spacing));
    limits::requireRoomForKnots(threads + 1);
    Graph graph = singleRope(static_cast<int>(threads) + 1, spacing);
    for (std::size_t knot = 0; knot < graph.knots.size(); ++knot)
        graph.knots[knot] = glm::mix(start.point, end.point, static_cast<double>(knot) / threads);
    Net net = cordNetOf(std::move(graph));
    net.setPins({{.knot = 0, .name = start.name.left(limits::nameLength)},
                 {.knot = static_cast<Knot>(threads), .name = end.name.left(limits::nameLength)}});
    return net;
}

bool isObjFile(const QString& path)
{
    return path.endsWith(".obj", Qt::CaseInsensitive);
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
    return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool isNetFile(const QString& path)
{
    return isAnchorTable(path) || path.endsWith(".dxf", Qt::CaseInsensitive);
}

bool isSurfaceFile(const QString& path)
{
    if (!isObjFile(path))
        return !isNetFile(path);
    const ObjContents contents(readFile(path, limits::sceneBytes));
    return contents.hasFaces && !contents.hasLines;
}

bool holdsOnlyLines(const QString& path)
{
    if (!isObjFile(path))
        return false;
    const ObjContents contents(readFile(path, limits::sceneBytes));
    return contents.hasLines && !contents.hasFaces;
}

Net cordNetOf(Graph graph)
{
    return {.shape = Shape::of(std::move(graph)), .material = {.kind = MaterialKind::Cord}};
}

Net netBetween(const std::vector<NamedPoint>& anchors, double spacing)
{
    if (anchors.size() < 2 || anchors.size() > limits::anchors)
        throw Error(Text::tr("Expected from 2 to %L1 anchors, but found %L2.")
                        .arg(limits::anchors)
                        .arg(anchors.size()));
    if (anchors.size() == 2)
        return ropeBetween(anchors[0], anchors[1], spacing);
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
    Net net = cordNetOf(std::move(graph));
    net.setPins(std::move(pins));
    net.groups.push_back({.name = "border", .threads = borderThreads(Topology(net.shape))});
    return net;
}

Net netOfTable(const QByteArray& bytes, const ImportOptions& options)
{
    const bool isUnitChosen = options.units.unit != FileUnits::Unit::FromFile;
    AnchorTable table =
        readAnchorTable(decodedText(bytes, options.encoding),
                        isUnitChosen ? std::optional(options.units.frame().metresPerUnit) : std::nullopt);
    const DrawingFrame frame = options.units.frame(table.metresPerUnit, table.isZUp);
    for (NamedPoint& anchor : table.anchors)
        limits::requireWithin(anchor.point = frame.toWorld(anchor.point));
    Net net = netBetween(table.anchors, options.spacing);
    Graph graph = *net.shape.graph;
    graph.frame = frame;
    net.shape.graph = std::make_shared<const Graph>(std::move(graph));
    net.repairs = table.omissions;
    return net;
}

Drawing readDrawing(const QString& path, const QByteArray& bytes, const QString& encoding,
                    const Progress& progress)
{
    return isNetFile(path) ? readDxf(bytes, encoding, progress) : readObjLines(bytes, encoding, progress);
}

Net importNet(const QString& path, const ImportOptions& options, Progress& progress)
{
    const QByteArray bytes = readFile(path, limits::sceneBytes);
    try {
        Net net = isAnchorTable(path)
                      ? netOfTable(bytes, options)
                      : netOfDrawing(readDrawing(path, bytes, options.encoding, progress), options, progress);
        net.importedFrom = QFileInfo(path).absoluteFilePath();
        return net;
    } catch (const Error& error) {
        throw Error(path, error.message());
    }
}

} // namespace knotwork
