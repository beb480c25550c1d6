#include "core/drawings/CurveDivision.h"

#include "core/base/Limits.h"
#include "core/shapes/Crossings.h"
#include "core/shapes/Welder.h"

// The curves are first followed so finely that whatever touches them is found. Then each stretch between two
// such ties is divided evenly, which leaves no slivers of thread.
namespace knotwork {
namespace {

using Path = std::vector<glm::dvec3>;

std::vector<Path> finePaths(const Drawing& drawing, double weld, const Progress& progress)
{
    const Closeness fine{std::min(weld / 4, curveCloseness.gap / 16), curveCloseness.mostTurn / 4};
    std::vector<Path> paths;
    double knots = 0;
    for (const Drawing::Line& line : drawing.lines) {
        for (const auto& [first, curve] : line.curves) {
            progress.throwIfCancelled();
            Path& path = paths.emplace_back(sampled(curve, fine, weld));
            path.front() = line.points[first];
            path.back() = line.points[first + 1];
            std::ranges::for_each(path, limits::requireWithin);
            limits::requireRoomForKnots(knots += static_cast<double>(path.size()) / 4);
        }
    }
    return paths;
}

/// Where two paths cross at a point of each, neither has a place between its points to show it.
void tieSharedPoints(const std::vector<Path>& paths, double weld, Welder& ties)
{
    constexpr std::size_t neighbours = 4;
    Welder all(weld);
    std::vector<std::size_t> lastVisits;
    std::size_t visit = 0;
    for (const Path& path : paths) {
        for (const glm::dvec3& point : path) {
            const Knot knot = all.knotAt(point);
            lastVisits.resize(all.graph.knots.size(), ++visit);
            if (visit - std::exchange(lastVisits[knot], visit) > neighbours)
                ties.knotAt(point);
        }
    }
}

/// Puts a point into the paths wherever something touches them. Returns all that could, as knots.
Welder tiePaths(std::vector<Path>& paths, const Drawing& drawing, double weld, bool tiesCrossings,
                const Progress& progress)
{
    std::vector<Segment> segments;
    for (const Path& path : paths)
        for (std::size_t i = 1; i < path.size(); ++i)
            segments.push_back({path[i - 1], path[i]});
    Welder ties(weld);
    for (const Drawing::Line& line : drawing.lines) {
        for (std::size_t i = 0; i < line.points.size(); ++i) {
            ties.knotAt(line.points[i]);
            if (tiesCrossings && i > 0 &&
                !std::ranges::binary_search(line.curves, i - 1, {}, &std::pair<std::size_t, Curve>::first))
                segments.push_back({line.points[i - 1], line.points[i]});
        }
    }
    for (const Drawing::Mark& mark : drawing.marks)
        ties.knotAt(mark.place.point);
    std::vector<Segment> others = tiesCrossings ? segments : std::vector<Segment>();
    for (const glm::dvec3& point : ties.graph.knots)
        others.push_back({point, point});
    if (tiesCrossings)
        tieSharedPoints(paths, weld, ties);

    const std::vector<std::vector<double>> places = crossings(segments, others, weld, progress);
    for (std::size_t i = 0; i < segments.size(); ++i)
        for (const double place : places[i])
            ties.knotAt(glm::mix(segments[i][0], segments[i][1], place));
    std::size_t next = 0;
    for (Path& path : paths) {
        const std::size_t end = next + path.size() - 1;
        for (path.resize(1); next < end; ++next) {
            for (const double place : places[next])
                path.push_back(glm::mix(segments[next][0], segments[next][1], place));
            path.push_back(segments[next][1]);
        }
    }
    return ties;
}

/// Appends what lies between the path's ends.
void appendDivided(const Path& path, const Welder& ties, Path& points)
{
    std::size_t start = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const std::optional<Knot> knot = ties.knotNear(path[i]);
        if (!knot)
            continue;
        const Path between = thinned(std::span(path).subspan(start, i + 1 - start), curveCloseness);
        points.insert(points.end(), between.begin(), between.end());
        if (knot != ties.knotNear(points.back()))
            points.push_back(ties.graph.knots[*knot]);
        start = i;
    }
    if (points.size() > 1 && ties.knotNear(points.back()) == ties.knotNear(path.back()))
        points.pop_back();
}

} // namespace

void divideCurves(Drawing& drawing, double weld, bool tiesCrossings, const Progress& progress)
{
    std::vector<Path> paths = finePaths(drawing, weld, progress);
    if (paths.empty())
        return;
    const Welder ties = tiePaths(paths, drawing, weld, tiesCrossings, progress);
    auto path = paths.begin();
    for (Drawing::Line& line : drawing.lines) {
        progress.throwIfCancelled();
        Path points;
        auto curve = line.curves.begin();
        for (std::size_t i = 0; i < line.points.size(); ++i) {
            points.push_back(line.points[i]);
            if (curve != line.curves.end() && curve->first == i) {
                appendDivided(*path++, ties, points);
                ++curve;
            }
        }
        line.points = std::move(points);
        line.curves.clear();
    }
}

} // namespace knotwork
