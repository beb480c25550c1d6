#include "core/scene/RovingGround.h"

#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/scene/GraphEdit.h"
#include "core/scene/Ropes.h"

namespace knotwork {
namespace {

constexpr int ringsOfLacing = 4; ///< at least; a line with riders has fewer

// A span is a thread longer than this, in metres, and than this share of its rope.
constexpr double shortestSpan = 2;
constexpr double spanShare = 0.1;
constexpr double steepestSpan = 0.5;  ///< the sine of 30 degrees
constexpr double steepestRope = 0.99; ///< the same for one that is chosen or stands alone
constexpr int spanParts = 20;

std::vector<bool> walkableThreads(const Net& net, const Topology& topology, const QString& over)
{
    const auto group = std::ranges::find(net.groups, over, &ThreadGroup::name);
    std::vector<bool> walkable(topology.threads.size());
    if (group == net.groups.end()) {
        const std::vector<std::uint32_t> groupOf = net.groupOfThreads();
        walkable = lacingThreads(net, topology);
        for (ThreadNumber thread = 0; thread < walkable.size(); ++thread)
            walkable[thread] = !walkable[thread] && !net.barOf(groupOf[thread]);
    } else {
        for (const ThreadNumber thread : group->threads)
            walkable[thread] = true;
    }
    for (const ThreadNumber thread : net.pose ? net.pose->severedWith(net.cuts) : net.cuts)
        walkable[thread] = false;
    return walkable;
}

std::vector<Knot> walkableKnots(const Net& net, const QString& over)
{
    const Topology topology(net.shape);
    const std::vector<bool> walkable = walkableThreads(net, topology, over);
    std::vector<bool> isFixed(net.shape.knotCount());
    for (const Pin& pin : net.pins())
        isFixed[pin.knot] = pin.slides.empty() && !pin.on;
    std::vector<Knot> knots;
    for (ThreadNumber thread = 0; thread < walkable.size(); ++thread)
        for (const Knot knot : {topology.threads[thread].a, topology.threads[thread].b})
            if (walkable[thread] && !isFixed[knot])
                knots.push_back(knot);
    return sortedSet(std::move(knots));
}

std::vector<glm::dvec3> builtPlaces(const Shape& shape, std::span<const Knot> knots)
{
    std::vector<glm::dvec3> places(knots.size());
    std::ranges::transform(knots, places.begin(), [&](Knot knot) { return shape.builtPosition(knot); });
    return places;
}

std::vector<ThreadNumber> spansOf(const Net& net, const QString& over)
{
    const Topology topology(net.shape);
    const std::vector<bool> walkable = walkableThreads(net, topology, over);
    const auto wayOf = [&](ThreadNumber thread) {
        return net.shape.builtPosition(topology.threads[thread].b) -
               net.shape.builtPosition(topology.threads[thread].a);
    };
    std::vector<bool> isPinned(net.shape.knotCount());
    for (const Pin& pin : net.pins())
        isPinned[pin.knot] = true;
    std::vector<ThreadNumber> spans;
    for (const RopeLine& line : ropesOf(net, topology, net.cuts)) {
        double length = 0;
        for (const ThreadNumber thread : line.threads)
            length += glm::length(wayOf(thread));
        // A rope that is all by itself is meant to be loaded, but a guy is not.
        const bool isAlone = line.threads.size() == 1 && isPinned[line.knots[0]] && isPinned[line.knots[1]];
        const double steepest = isAlone || !over.isEmpty() ? steepestRope : steepestSpan;
        for (const ThreadNumber thread : line.threads) {
            const glm::dvec3 way = wayOf(thread);
            const bool isLong = glm::length(way) > std::max(shortestSpan, spanShare * length);
            const bool isBare = line.threads.size() == 1 && (isAlone || !over.isEmpty());
            if (walkable[thread] && (isLong || isBare) && std::abs(way.y) < steepest * glm::length(way) &&
                !net.barOf(line.group))
                spans.push_back(thread);
        }
    }
    return spans;
}

} // namespace

std::vector<bool> lacingThreads(const Net& net, const Topology& topology)
{
    std::vector<bool> isLacing(topology.threads.size());
    if (net.rings.size() < ringsOfLacing || net.material.kind != MaterialKind::Cord)
        return isLacing;
    std::vector<bool> isRinged(isLacing.size());
    for (const Ring& ring : net.rings)
        isRinged[ring.thread] = true;
    for (const RopeLine& line : ropesOf(net, topology, {})) {
        const auto ringed =
            std::ranges::count_if(line.threads, [&](ThreadNumber thread) { return isRinged[thread]; });
        for (const ThreadNumber thread : line.threads)
            isLacing[thread] = ringed >= ringsOfLacing && 2 * ringed > std::ssize(line.threads);
    }
    return isLacing;
}

RovingGround::RovingGround(const Net& net, const CaseLoads& loads)
    : m_shape(net.shape),
      m_spread(loads.spread),
      m_knots(walkableKnots(net, loads.over)),
      m_index(builtPlaces(m_shape, m_knots))
{
}

std::vector<Knot> RovingGround::knotsNumbered(std::vector<std::uint32_t> numbers) const
{
    for (std::uint32_t& number : numbers)
        number = m_knots[number];
    return numbers;
}

std::vector<Knot> RovingGround::nearest(const glm::dvec3& place, std::size_t count) const
{
    return knotsNumbered(m_index.to(place, count));
}

std::vector<Knot> RovingGround::sharing(Knot knot) const
{
    constexpr double rim = 1 + 1e-6; // so that rounding does not choose among knots right on it
    return m_spread > 0 ? knotsNumbered(m_index.within(placeOf(knot), rim * m_spread / 2))
                        : std::vector{knot};
}

std::vector<Knot> RovingGround::scattered(std::size_t count) const
{
    if (m_knots.size() <= count)
        return m_knots;
    const std::vector<glm::dvec3> places = builtPlaces(m_shape, m_knots);
    std::vector<double> gaps(places.size(), INFINITY);
    std::vector<Knot> chosen =
        nearest(Bounds::of(std::vector<glm::vec3>(places.begin(), places.end())).centre(), 1);
    while (chosen.size() < count) {
        const glm::dvec3 last = placeOf(chosen.back());
        for (std::size_t i = 0; i < places.size(); ++i)
            gaps[i] = std::min(gaps[i], glm::distance(places[i], last));
        chosen.push_back(m_knots[std::ranges::max_element(gaps) - gaps.begin()]);
    }
    return chosen;
}

QStringList divideSpans(Scene& scene)
{
    QStringList lines;
    for (Object& object : scene.objects) {
        const Net* net = object.as<Net>();
        if (!net || net->material.kind != MaterialKind::Cord)
            continue;
        std::vector<ThreadNumber> spans;
        for (const auto& [name, loads] : net->cases)
            if (loads.roving && std::ranges::count(scene.cases, name, &LoadCase::name) > 0)
                std::ranges::copy(spansOf(*net, loads.over), std::back_inserter(spans));
        spans = sortedSet(std::move(spans));
        if (spans.empty())
            continue;
        GraphEdit edit(object);
        for (const ThreadNumber thread : spans)
            for (int parts = spanParts; parts > 1; --parts)
                edit.split(thread, 1 - 1.0 / parts);
        edit.finish();
        lines << object.name + ": " +
                     Text::tr("Long threads divided, so that the roving mass has knots to stand on: %L1")
                         .arg(spans.size());
    }
    return lines;
}

} // namespace knotwork
