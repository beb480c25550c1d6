// The threads are laid flat and knotted where they cross. A walk that always takes the next thread round a
// knot then goes round one mesh, whose area is the shoelace sum.
#include "core/shapes/PlanAreas.h"

#include "core/shapes/Crossings.h"
#include "core/shapes/Welder.h"

#include <numeric>

namespace knotwork {
namespace {

/// The place on a real thread that a flat knot stands for.
struct Source {
    Thread ends;
    double share;
    double height;
};

struct FlatNet {
    Graph graph;
    std::vector<Source> sources; ///< the highest, for each knot
};

FlatNet laidFlat(std::span<const glm::dvec3> knots, std::span<const Thread> threads, const Progress& progress)
{
    const double tolerance = 1e-6 * Bounds::of(std::vector<glm::vec3>(knots.begin(), knots.end())).diagonal();
    const glm::dvec3 level(1, 0, 1);
    std::vector<Segment> segments;
    std::vector<Thread> kept;
    for (const Thread& thread : threads) {
        if (glm::distance(level * knots[thread.a], level * knots[thread.b]) > tolerance) {
            segments.push_back({level * knots[thread.a], level * knots[thread.b]});
            kept.push_back(thread);
        }
    }
    std::vector<std::vector<double>> shares = crossings(segments, segments, tolerance, progress);
    Welder welder(tolerance);
    std::vector<Source> sources;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        shares[i].insert(shares[i].begin(), 0);
        shares[i].push_back(1);
        std::optional<Knot> last;
        for (const double share : shares[i]) {
            const glm::dvec3 place = glm::mix(knots[kept[i].a], knots[kept[i].b], share);
            const Knot knot = welder.knotAt(level * place);
            sources.resize(welder.graph.knots.size(), {.height = -INFINITY});
            if (place.y > sources[knot].height)
                sources[knot] = {kept[i], share, place.y};
            if (last)
                welder.addThread({*last, knot});
            last = knot;
        }
    }
    return {std::move(welder.graph), std::move(sources)};
}

/// Thread i is the two ways 2 i, from a to b, and 2 i + 1 back.
Knot startOfWay(const Graph& graph, std::size_t way)
{
    return way % 2 == 0 ? graph.threads[way / 2].a : graph.threads[way / 2].b;
}

/// For each way, the one that follows it round its mesh.
std::vector<std::size_t> nextWays(const Graph& graph)
{
    std::vector<std::pair<Knot, double>> headings(2 * graph.threads.size());
    for (std::size_t way = 0; way < headings.size(); ++way) {
        const glm::dvec3 step = graph.knots[startOfWay(graph, way ^ 1)] - graph.knots[startOfWay(graph, way)];
        headings[way] = {startOfWay(graph, way), std::atan2(step.z, step.x)};
    }
    std::vector<std::size_t> order(headings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t way) { return headings[way]; });
    std::vector<std::size_t> next(order.size());
    for (std::size_t i = 0, first = 0; i < order.size(); ++i) {
        const bool isLast = i + 1 == order.size() || headings[order[i + 1]].first != headings[order[i]].first;
        next[order[isLast ? first : i + 1] ^ 1] = order[i];
        first = isLast ? i + 1 : first;
    }
    return next;
}

} // namespace

std::vector<double> planAreas(std::span<const glm::dvec3> knots, std::span<const Thread> threads,
                              const Progress& progress)
{
    const auto [graph, sources] = laidFlat(knots, threads, progress);
    const std::vector<std::size_t> next = nextWays(graph);
    std::vector<double> areas(knots.size());
    std::vector<bool> isWalked(next.size());
    for (std::size_t first = 0; first < next.size(); ++first) {
        std::vector<std::pair<Thread, double>> sides;
        double area = 0;
        double perimeter = 0;
        for (std::size_t way = first; !isWalked[way]; way = next[way]) {
            isWalked[way] = true;
            const Thread side{startOfWay(graph, way), startOfWay(graph, way ^ 1)};
            const glm::dvec3 from = graph.knots[side.a] - graph.knots[startOfWay(graph, first)];
            const glm::dvec3 to = graph.knots[side.b] - graph.knots[startOfWay(graph, first)];
            area += (from.x * to.z - from.z * to.x) / 2;
            perimeter += sides.emplace_back(side, glm::distance(from, to)).second;
        }
        constexpr double noArea = 1e-12;            // of the perimeter squared
        if (area <= noArea * perimeter * perimeter) // the outline runs the other way round
            continue;
        for (const auto& [side, length] : sides) {
            for (const Source& source : {sources[side.a], sources[side.b]}) {
                const double part = area * length / perimeter / 2;
                areas[source.ends.a] += (1 - source.share) * part;
                areas[source.ends.b] += source.share * part;
            }
        }
    }
    return areas;
}

} // namespace knotwork
