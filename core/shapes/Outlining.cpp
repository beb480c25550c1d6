#include "core/shapes/Outlining.h"

#include "core/base/Error.h"
#include "core/base/Figures.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/geometry/Landmarks.h"
#include "core/shapes/Piece.h"

namespace knotwork {
namespace {

constexpr double flatEnough = 1e-3; ///< of its size
/// A loose line's length over the diagonal of its bounds, past which it is a loop with a gap. Those have 2 or
/// more.
constexpr double windingLine = 1.8;

Error faultAt(const Shape& shape, Knot knot)
{
    constexpr int digits = 6;
    const std::optional<DrawingFrame> frame = shape.drawingFrame();
    const glm::dvec3 world = shape.origin() + shape.builtPosition(knot);
    const glm::dvec3 place = frame ? frame->fromWorld(world) : world;
    return Error(Text::tr("An outline is taken from closed loops, but the edge ends or branches at (%1; %2).")
                     .arg(formatFigure(place.x, digits),
                          formatFigure(frame && frame->zUp ? place.y : place.z, digits)));
}

/// Takes the threads that lead to no loop out of the list.
std::vector<Thread> takeLoose(std::size_t knotCount, std::vector<Thread>& threads)
{
    const std::vector<Thread> all = std::move(threads);
    const Adjacency adjacency(knotCount, all);
    std::vector<bool> isLoose(all.size());
    const auto isKept = [&](ThreadNumber thread) { return !isLoose[thread]; };
    for (Knot end = 0; end < knotCount; ++end) {
        for (Knot knot = end; std::ranges::count_if(adjacency.at(knot), isKept) == 1;) {
            const ThreadNumber thread = *std::ranges::find_if(adjacency.at(knot), isKept);
            isLoose[thread] = true;
            knot = all[thread].other(knot);
        }
    }
    std::vector<Thread> loose;
    threads = {};
    for (ThreadNumber thread = 0; thread < all.size(); ++thread)
        (isLoose[thread] ? loose : threads).push_back(all[thread]);
    return loose;
}

void refuseOpenLoops(const Shape& shape, std::span<const Thread> loose, bool isAll)
{
    const Adjacency adjacency(shape.knotCount(), loose);
    std::vector<bool> seen(shape.knotCount());
    for (Knot end = 0; end < seen.size(); ++end) {
        if (seen[end] || adjacency.at(end).size() != 1)
            continue;
        Bounds bounds;
        double length = 0;
        for (const Knot knot : adjacency.spread(end, seen)) {
            bounds.include(shape.builtPosition(knot));
            for (const ThreadNumber thread : adjacency.at(knot))
                length +=
                    glm::distance(shape.builtPosition(knot), shape.builtPosition(loose[thread].other(knot))) /
                    2;
        }
        if (isAll || length > windingLine * bounds.diagonal())
            throw faultAt(shape, end);
    }
}

} // namespace

Outline outlineOf(const Shape& shape)
{
    const Topology topology(shape.unturned());
    std::vector<Thread> threads;
    for (const ThreadNumber thread :
         topology.faces.empty() ? topology.intactThreads({}) : borderThreads(topology))
        threads.push_back(topology.threads[thread]);
    const std::vector<glm::dvec3> places = topology.shape.builtPositions<glm::dvec3>();
    Bounds bounds;
    for (const glm::dvec3& place : places)
        bounds.include(place);
    if (bounds.size().y > flatEnough * bounds.diagonal())
        throw Error(
            Text::tr("An outline is taken from a net that is built flat and level, and this one is not."));
    if (threads.size() > limits::outlinePoints)
        throw Error(Text::tr("An outline can have at most %L1 points.").arg(limits::outlinePoints));
    const std::vector<Thread> loose = takeLoose(places.size(), threads);
    refuseOpenLoops(topology.shape, loose, threads.empty());
    const Adjacency adjacency(places.size(), threads);
    for (Knot knot = 0; knot < places.size(); ++knot)
        if (adjacency.at(knot).size() > 2)
            throw faultAt(topology.shape, knot);
    Outline outline;
    for (const std::vector<Knot>& knots : loopsOf(adjacency, threads)) {
        std::vector<glm::dvec2>& loop = outline.emplace_back(knots.size());
        std::ranges::transform(knots, loop.begin(), [&](Knot knot) {
            return glm::dvec2(places[knot].x + shape.origin().x, places[knot].z + shape.origin().z);
        });
    }
    if (outline.empty())
        throw Error(Text::tr("An outline needs at least three points."));
    std::ranges::stable_sort(outline, std::greater(),
                             [](const std::vector<glm::dvec2>& loop) { return areaOfLoop(loop); });
    return outline;
}

} // namespace knotwork
