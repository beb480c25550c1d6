#include "core/scene/Rigs.h"

#include "core/base/Figures.h"
#include "core/base/Limits.h"
#include "core/geometry/Landmarks.h"

namespace knotwork {
namespace {

constexpr Range sizeRange{0.01, 1000};
constexpr std::array<glm::dvec3, 4> squareCorners{{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}}};

Parameter sizeRow(const QString& key, double& field, const QString& label, const QString& help)
{
    return {.key = key, .field = &field, .label = label, .help = help, .range = sizeRange, .unit = "m"};
}

Knot addKnot(Graph& graph, const glm::dvec3& place)
{
    graph.knots.push_back(place);
    return graph.knots.size() - 1;
}

/// Returns its threads.
std::vector<ThreadNumber> addRope(Graph& graph, std::span<const Knot> knots)
{
    const auto rope = static_cast<std::uint32_t>(graph.threads.size() + 1);
    std::vector<ThreadNumber> threads;
    for (std::size_t i = 1; i < knots.size(); ++i) {
        threads.push_back(graph.threads.size());
        graph.threads.push_back({knots[i - 1], knots[i]});
        graph.ropes.push_back(rope);
    }
    return threads;
}

/// Threads the lacing from one corner of the frame to the next, through these knots of the net's edge and
/// an eye between each two. Each of its threads has one ring.
void lace(std::span<const Knot> edge, const std::array<Knot, 2>& ends, Graph& graph, Net& net)
{
    const glm::dvec3 from = graph.knots[ends[0]];
    const glm::dvec3 along = glm::normalize(graph.knots[ends[1]] - from);
    std::vector<Knot> rings{edge[0]};
    for (std::size_t i = 1; i < edge.size(); ++i) {
        const glm::dvec3 middle = (graph.knots[edge[i - 1]] + graph.knots[edge[i]]) / 2.0;
        rings.insert(rings.end(), {addKnot(graph, from + glm::dot(middle - from, along) * along), edge[i]});
        net.listedPins.push_back({rings[rings.size() - 2]});
    }
    std::vector<Knot> knots{ends[0]};
    for (std::size_t i = 1; i < rings.size(); ++i)
        knots.push_back(addKnot(graph, (graph.knots[rings[i - 1]] + graph.knots[rings[i]]) / 2.0));
    knots.push_back(ends[1]);
    graph.lengths.resize(graph.threads.size());
    const std::vector<ThreadNumber> threads = addRope(graph, knots);
    for (std::size_t i = 0; i < threads.size(); ++i) {
        const glm::dvec3& ring = graph.knots[rings[i]];
        graph.lengths.push_back(glm::distance(graph.knots[knots[i]], ring) +
                                glm::distance(ring, graph.knots[knots[i + 1]]));
        net.rings.push_back({rings[i], threads[i]});
        net.groups.back().threads.push_back(threads[i]);
    }
}

} // namespace

Net Pyramid::net() const
{
    constexpr double hollow = 1.5; // the power by which the edges curve in, and so keep the level ropes taut
    // A start for one of 4 m, which grows with it.
    const double scale = std::max(height, width / 1.5) / 4;
    const double rope = roundedTo(2, 0.016 * std::sqrt(scale));
    ThreadGroup edges{.name = Text::tr("edges"),
                      .ownRope = true,
                      .cord = catalogueRope(RopeFibre::Polyester, rope),
                      .tension = roundedTo(1, 3000 * scale * scale)};
    ThreadGroup mast{.name = Text::tr("mast"),
                     .ownRope = true,
                     .isBar = true,
                     .bar =
                         Bar::of(BarMaterial::Steel, roundedTo(2, 0.1 * scale), roundedTo(1, 0.004 * scale))};

    Graph graph{.knots = {glm::dvec3(0), {0, height, 0}}};
    const Knot top = 1;
    mast.threads = addRope(graph, std::array<Knot, 2>{0, top});
    std::vector<Pin> pins{{0}};
    std::vector<std::vector<Knot>> loops(levels);
    for (int level = 0; level < levels; ++level) {
        const double rise = (level + 1.0) / (levels + 1.5);
        for (std::size_t side = 0; side < squareCorners.size(); ++side)
            for (int i = 0; i < meshes; ++i)
                loops[level].push_back(
                    addKnot(graph, width / 2 * std::pow(1 - rise, hollow) *
                                           glm::mix(squareCorners.at(side), squareCorners.at((side + 1) % 4),
                                                    static_cast<double>(i) / meshes) +
                                       glm::dvec3(0, rise * height, 0)));
        loops[level].push_back(loops[level].front());
        addRope(graph, loops[level]);
    }
    for (int i = 0; i < 4 * meshes; ++i) {
        std::vector<Knot> knots(loops.size());
        std::ranges::transform(loops, knots.begin(), [&](const std::vector<Knot>& loop) { return loop[i]; });
        if (i % meshes != 0) {
            addRope(graph, knots);
            continue;
        }
        pins.push_back({addKnot(graph, width / 2 * squareCorners.at(i / meshes))});
        knots.insert(knots.begin(), pins.back().knot);
        knots.push_back(top);
        std::ranges::copy(addRope(graph, knots), std::back_inserter(edges.threads));
    }
    return {.shape = Shape::of(std::move(graph)),
            .material = {.kind = MaterialKind::Cord, .cord = edges.cord},
            .pinPattern = PinPattern::Listed,
            .listedPins = pins,
            .groups = {edges, mast}};
}

Net LacedNet::net() const
{
    const glm::dvec2 size = glm::dvec2(width, length) - 2 * gap;
    const glm::dvec2 meshes = glm::round(size / spacing);
    if (std::min(meshes.x, meshes.y) < 1)
        throw Error(Text::tr("The gap leaves no room in the frame for a mesh."));
    limits::requireRoomForKnots((meshes.x + 1) * (meshes.y + 1));
    const Topology sheet(
        {ShapeKind::Sheet, static_cast<int>(meshes.x) + 1, static_cast<int>(meshes.y) + 1, spacing});
    const glm::dvec2 half = meshes * spacing / 2.0;
    if (half.x >= width / 2 || half.y >= length / 2)
        throw Error(Text::tr("In whole meshes, the net does not fit in the frame. Widen the gap."));

    constexpr double lacingTension = 200; // N
    const Cord rope = catalogueRope(RopeFibre::Polyester, 0.008);
    Graph graph = sheet.toGraph();
    Net net{.material = {.kind = MaterialKind::Cord, .cord = catalogueRope(RopeFibre::Polyester, 0.005)},
            .pinPattern = PinPattern::Listed,
            .groups = {
                {.name = Text::tr("border"), .threads = borderThreads(sheet), .ownRope = true, .cord = rope},
                {.name = Text::tr("lacing"), .ownRope = true, .cord = rope, .tension = lacingTension}}};
    for (const glm::dvec3& corner : squareCorners)
        net.listedPins.push_back({addKnot(graph, corner * glm::dvec3(width, 0, length) / 2.0)});
    const auto cellOf = [&](std::size_t corner) {
        return (glm::dvec2(squareCorners.at(corner % 4).x, squareCorners.at(corner % 4).z) + 1.0) / 2.0 *
               meshes;
    };
    for (std::size_t side = 0; side < squareCorners.size(); ++side) {
        const double cells = glm::distance(cellOf(side), cellOf(side + 1));
        const double loops = std::clamp(std::round(cells * spacing / pitch), 1.0, cells);
        std::vector<Knot> edge;
        for (int i = 0; i <= loops; ++i) {
            const glm::ivec2 cell = glm::round(glm::mix(cellOf(side), cellOf(side + 1), i / loops));
            edge.push_back(sheet.shape.knotAt(cell.x, cell.y));
        }
        lace(edge, {net.listedPins[side].knot, net.listedPins[(side + 1) % 4].knot}, graph, net);
    }
    graph.faces.clear(); // or the lacing would not show beside a surface
    net.shape = Shape::of(std::move(graph));
    return net;
}

Parameters parametersOf(Pyramid& pyramid)
{
    return {sizeRow("height", pyramid.height, Text::tr("Height"), Text::tr("The length of the mast.")),
            sizeRow("width", pyramid.width, Text::tr("Width"),
                    Text::tr("The distance between neighbouring anchors.")),
            {.key = "levels",
             .field = &pyramid.levels,
             .label = Text::tr("Levels"),
             .help = Text::tr("The ropes that run level round it."),
             .range = {1, 200}},
            {.key = "meshes",
             .field = &pyramid.meshes,
             .label = Text::tr("Meshes"),
             .help = Text::tr("The meshes across each face."),
             .range = {1, 200}}};
}

Parameters parametersOf(LacedNet& laced)
{
    Parameters table{
        sizeRow("width", laced.width, Text::tr("Width"), Text::tr("The size of the frame, from eye to eye.")),
        sizeRow("length", laced.length, Text::tr("Length"),
                Text::tr("The size of the frame, from eye to eye.")),
        sizeRow("spacing", laced.spacing, Text::tr("Spacing"),
                Text::tr("The distance between neighbouring knots as built.")),
        sizeRow("gap", laced.gap, Text::tr("Gap"),
                Text::tr("The room for the lacing, between the frame and the net.")),
        sizeRow("pitch", laced.pitch, Text::tr("Eyes every"),
                Text::tr("The distance between the frame's eyes."))};
    table[2].range.min = 0.001;
    return table;
}

} // namespace knotwork
