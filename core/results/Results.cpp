#include "core/results/Results.h"

#include "core/base/Sorted.h"

namespace knotwork {
namespace {

/// For each thread and each of its two ends, the thread in which its rope goes on.
std::vector<std::array<ThreadNumber, 2>> ropeLinks(const SettledNet& settled,
                                                   const std::vector<std::uint32_t>& groups)
{
    const Topology& topology = *settled.topology;
    const std::vector<glm::dvec3> built = topology.shape.builtPositions<glm::dvec3>();
    const std::size_t count = topology.threads.size();
    std::vector<std::array<ThreadNumber, 2>> links(count, {Adjacency::missing, Adjacency::missing});
    // Ropes that were made or drawn as one go round any corner. Others take the straightest way on.
    for (const bool given : {true, false}) {
        std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> numbers;
        std::vector<std::uint32_t> kinds(count);
        for (ThreadNumber thread = 0; thread < count; ++thread) {
            const bool takesPart = (topology.ropeOf(thread) != 0) == given &&
                                   !std::ranges::binary_search(settled.severed, thread);
            kinds[thread] =
                takesPart
                    ? numbers.try_emplace({topology.ropeOf(thread), groups[thread]}, count + numbers.size())
                          .first->second
                    : thread;
        }
        for (const auto& [knot, first, second] :
             continuations(built, topology.threads, given ? 179.9 : 30, kinds)) {
            links[first][topology.threads[first].b == knot ? 1 : 0] = second;
            links[second][topology.threads[second].b == knot ? 1 : 0] = first;
        }
    }
    return links;
}

void addRopes(const SettledNet& settled, std::vector<Rope>& ropes, std::vector<Stock>& stocks)
{
    std::vector<Stock> kinds;
    const Net& net = settled.net();
    const std::vector<Thread>& threads = settled.topology->threads;
    const std::vector<std::uint32_t> groups = net.groupOfThreads();
    const auto links = ropeLinks(settled, groups);
    const Adjacency adjacency(net.shape.knotCount(), threads);
    std::vector<bool> taken(threads.size());

    const auto follow = [&](ThreadNumber thread, Knot knot) {
        Rope rope{&settled,
                  'R' + QString::number(ropes.size() + 1),
                  groups[thread] == 0 ? QString() : net.groups[groups[thread] - 1].name,
                  {knot}};
        const Cord& cord = net.cordOf(groups[thread]);
        const auto known = std::ranges::find(kinds, cord, &Stock::cord);
        Stock& stock = known == kinds.end() ? kinds.emplace_back(Stock{&settled, {}, cord}) : *known;
        stock.groups << (rope.group.isEmpty() ? settled.object.name : rope.group);
        rope.strength = settled.threads[thread].strength;
        rope.marks = {net.endAllowance};
        rope.cutLength = net.endAllowance;
        while (thread != Adjacency::missing && !taken[thread]) {
            taken[thread] = true;
            knot = threads[thread].other(knot);
            rope.knots.push_back(knot);
            rope.length += settled.threads[thread].unstressed;
            rope.cutLength += settled.threads[thread].unstressed;
            rope.tension = std::max(rope.tension, settled.rest.tensions[thread]);
            thread = links[thread][threads[thread].b == knot ? 1 : 0];
            // Rope is used up where it is tied to another on its way. The mark is the middle of that.
            const bool tied = thread != Adjacency::missing && !taken[thread] && adjacency.at(knot).size() > 2;
            rope.marks.push_back(rope.cutLength + (tied ? net.knotAllowance / 2 : 0));
            rope.cutLength += tied ? net.knotAllowance : 0;
        }
        rope.cutLength += net.endAllowance;
        stock.knots.insert(stock.knots.end(), rope.knots.begin(), rope.knots.end());
        stock.length += rope.cutLength;
        stock.tension = std::max(stock.tension, rope.tension);
        ropes.push_back(std::move(rope));
    };
    for (const bool rings : {false, true})
        for (const ThreadNumber thread : settled.topology->intactThreads(settled.severed))
            for (const int end : {0, 1})
                if (!taken[thread] && (rings || links[thread][end] == Adjacency::missing))
                    follow(thread, end == 0 ? threads[thread].a : threads[thread].b);
    std::ranges::stable_sort(kinds, std::greater(), &Stock::length);
    for (Stock& stock : kinds) {
        stock.groups.removeDuplicates();
        stock.knots = sortedSet(std::move(stock.knots));
        if (net.isPhysical())
            stocks.push_back(std::move(stock));
    }
}

} // namespace

Results::Results(Settlement converged) : settlement(std::move(converged))
{
    for (const SettledNet& net : settlement.nets) {
        if (net.net().material.kind != MaterialKind::Fabric)
            addRopes(net, ropes, stocks);
        const std::vector<Pin> pins = net.net().pins();
        double lowestPin = INFINITY;
        for (std::size_t i = 0; i < pins.size(); ++i) {
            const QString label =
                pins[i].name.isEmpty() ? 'P' + QString::number(anchors.size() + 1) : pins[i].name;
            anchors.push_back(
                {&net, label, pins[i].knot, net.position(pins[i].knot), net.rest.anchors[i].force});
            lowestPin = std::min(lowestPin, net.rest.positions[pins[i].knot].y);
        }
        if (!pins.empty())
            sag = std::max(sag, lowestPin - std::ranges::min(net.rest.positions, {}, [](const glm::dvec3& p) {
                                                return p.y;
                                            }).y);
        mass += net.mass;
        for (const KnotLoad& each : net.net().loads)
            load += net.net().isPhysical() ? glm::length(each.forceUnder(settlement.gravity)) : 0;
        for (const ThreadNumber thread : net.topology->intactThreads(net.severed)) {
            const double carried = net.rest.tensions[thread];
            tension = std::max(tension, carried);
            usage = std::max(usage, carried / net.threads[thread].strength);
            slackThreads += carried == 0 && net.net().material.kind == MaterialKind::Cord ? 1 : 0;
        }
    }
    for (const Rope& rope : ropes)
        length += rope.cutLength;
}

bool Results::hasForces() const
{
    return std::ranges::any_of(settlement.nets, [](const SettledNet& net) { return net.net().isPhysical(); });
}

DrawingFrame Results::drawingFrame(bool usuallyZUp) const
{
    for (const SettledNet& net : settlement.nets)
        if (const std::optional<DrawingFrame> frame = net.net().shape.drawingFrame())
            return *frame;
    return {1, usuallyZUp};
}

} // namespace knotwork
