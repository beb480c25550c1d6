#include "core/scene/Ropes.h"

namespace knotwork {
namespace {

// The most that each may bend at a knot, in degrees.
constexpr double madeAsOne = 179.9;
constexpr double straightRope = 30;
constexpr double straightBar = 0.1;

/// For each thread and each of its two ends, the thread in which it goes on.
class Links {
public:
    Links(const Net& net, const Topology& topology, std::span<const ThreadNumber> severed)
        : groups(net.groupOfThreads()),
          m_topology(topology),
          m_severed(severed),
          m_built(topology.shape.builtPositions<glm::dvec3>()),
          m_links(topology.threads.size(), {Adjacency::missing, Adjacency::missing})
    {
        const auto isBar = [&](ThreadNumber thread) { return net.barOf(groups[thread]) != nullptr; };
        pair(madeAsOne, [&](ThreadNumber thread) { return !isBar(thread) && topology.ropeOf(thread) != 0; });
        pair(straightRope,
             [&](ThreadNumber thread) { return !isBar(thread) && topology.ropeOf(thread) == 0; });
        pair(straightBar, isBar);
        if (net.material.kind == MaterialKind::Cord && !net.rings.empty())
            joinRunsOf(net);
    }

    [[nodiscard]] ThreadNumber next(ThreadNumber thread, Knot knot) const
    {
        return m_links[thread][endOf(thread, knot)];
    }

    std::vector<std::uint32_t> groups;

private:
    [[nodiscard]] int endOf(ThreadNumber thread, Knot knot) const
    {
        return m_topology.threads[thread].b == knot ? 1 : 0;
    }

    void join(Knot knot, ThreadNumber first, ThreadNumber second)
    {
        m_links[first][endOf(first, knot)] = second;
        m_links[second][endOf(second, knot)] = first;
    }

    template <class Test>
    void pair(double degrees, const Test& takesPart)
    {
        const std::size_t count = m_links.size();
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> numbers;
        std::vector<std::uint32_t> kinds(count);
        for (ThreadNumber thread = 0; thread < count; ++thread)
            kinds[thread] =
                takesPart(thread) && !std::ranges::binary_search(m_severed, thread)
                    ? numbers.try_emplace({m_topology.ropeOf(thread), groups[thread]}, count + numbers.size())
                          .first->second
                    : thread;
        if (!numbers.empty())
            for (const auto& [knot, first, second] :
                 continuations(m_built, m_topology.threads, degrees, kinds))
                join(knot, first, second);
    }

    void joinRunsOf(const Net& net)
    {
        const Adjacency adjacency(m_built.size(), m_topology.threads);
        std::vector<bool> isEnd(m_built.size());
        for (const Pin& pin : net.pins())
            isEnd[pin.knot] = true;
        std::vector<ThreadNumber> waiting;
        waiting.reserve(net.rings.size());
        for (const Ring& ring : net.rings) {
            waiting.push_back(ring.thread);
            isEnd[ring.knot] = true;
        }
        while (!waiting.empty()) {
            const Thread ends = m_topology.threads[waiting.back()];
            waiting.pop_back();
            for (const Knot knot : {ends.a, ends.b}) {
                const std::span<const ThreadNumber> here = adjacency.at(knot);
                if (isEnd[knot] || here.size() != 2 || groups[here[0]] != groups[here[1]] ||
                    std::ranges::find_first_of(here, m_severed) != here.end())
                    continue;
                isEnd[knot] = true;
                join(knot, here[0], here[1]);
                waiting.insert(waiting.end(), here.begin(), here.end());
            }
        }
    }

    const Topology& m_topology;
    std::span<const ThreadNumber> m_severed;
    std::vector<glm::dvec3> m_built;
    std::vector<std::array<ThreadNumber, 2>> m_links;
};

} // namespace

std::vector<RopeLine> ropesOf(const Net& net, const Topology& topology, std::span<const ThreadNumber> severed)
{
    const Links links(net, topology, severed);
    const std::vector<ThreadNumber> intact = topology.intactThreads(severed);
    std::vector<RopeLine> lines;
    std::vector<bool> taken(topology.threads.size());
    const auto follow = [&](ThreadNumber thread, Knot knot) {
        RopeLine& line = lines.emplace_back(RopeLine{links.groups[thread], {knot}});
        for (; thread != Adjacency::missing && !taken[thread]; thread = links.next(thread, knot)) {
            taken[thread] = true;
            knot = topology.threads[thread].other(knot);
            line.threads.push_back(thread);
            line.knots.push_back(knot);
        }
    };
    for (const bool loops : {false, true})
        for (const ThreadNumber thread : intact)
            for (const Knot end : {topology.threads[thread].a, topology.threads[thread].b})
                if (!taken[thread] && (loops || links.next(thread, end) == Adjacency::missing))
                    follow(thread, end);
    return lines;
}

} // namespace knotwork
