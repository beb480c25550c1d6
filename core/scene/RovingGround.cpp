#include "core/scene/RovingGround.h"

#include "core/base/Sorted.h"
#include "core/scene/Ropes.h"

namespace knotwork {
namespace {

constexpr int ringsOfLacing = 4; ///< at least; a line with riders has fewer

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

} // namespace knotwork
