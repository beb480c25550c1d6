#include "core/physics/statics/BareNet.h"

#include "core/physics/statics/StaticNet.h"

namespace knotwork {
namespace {

/// A bar that rises from a loose end to above every pin cannot be hanging there, so it stands on something.
std::vector<Hold> withFeet(const Structure& structure, std::span<const Hold> pins)
{
    std::vector<Hold> all(pins.begin(), pins.end());
    if (pins.empty() || !structure.hasBars())
        return all;
    const Shape& shape = structure.topology->shape;
    const std::vector<Thread>& threads = structure.topology->threads;
    const Adjacency adjacency(structure.masses.size(), threads);
    const double highest =
        std::ranges::max(pins, {}, [](const Hold& pin) { return pin.position.y; }).position.y;
    for (Knot foot = 0; foot < structure.masses.size(); ++foot) {
        if (adjacency.at(foot).size() != 1 || std::ranges::count(pins, foot, &Hold::knot) > 0)
            continue;
        Knot top = foot;
        for (ThreadNumber thread = adjacency.at(foot).front(); structure.springs[thread].isBar();) {
            top = threads[thread].other(top);
            const auto next = adjacency.at(top);
            if (next.size() != 2)
                break;
            thread = next[0] == thread ? next[1] : next[0];
        }
        if (shape.builtPosition(top).y > std::max(highest, shape.builtPosition(foot).y))
            all.push_back({foot, shape.builtPosition(foot)});
    }
    return all;
}

std::vector<bool> danglingThreads(const Structure& structure, std::span<const Hold> pins)
{
    const std::vector<Thread>& threads = structure.topology->threads;
    const Adjacency adjacency(structure.masses.size(), threads);
    std::vector<std::size_t> holders(structure.masses.size());
    for (const Hold& pin : pins)
        holders[pin.knot] += 2;
    for (const Ring& ring : structure.rings)
        ++holders[ring.knot];
    for (Knot knot = 0; knot < holders.size(); ++knot)
        holders[knot] += adjacency.at(knot).size();
    std::vector<bool> dangles(threads.size());
    for (Knot start = 0; start < holders.size(); ++start) {
        for (Knot knot = start; holders[knot] == 1;) {
            const auto last = std::ranges::find_if(adjacency.at(knot),
                                                   [&](ThreadNumber thread) { return !dangles[thread]; });
            if (last == adjacency.at(knot).end())
                break;
            dangles[*last] = true;
            holders[knot] = 0;
            knot = threads[*last].other(knot);
            --holders[knot];
        }
    }
    return dangles;
}

/// A rider, which is a ring and what dangles from it, is a load too.
Structure unloaded(Structure structure, std::span<const Hold> pins, const std::vector<bool>& dangles)
{
    for (const CarriedMass& carried : structure.carried)
        structure.loads.push_back({carried.knot});
    structure.carried.clear();
    for (Load& load : structure.loads) // they still stop rings
        load.force = glm::dvec3(0);
    std::ranges::fill(structure.masses, 0);
    std::vector<int> holders(structure.masses.size());
    for (ThreadNumber thread = 0; thread < dangles.size(); ++thread) {
        Spring& spring = structure.springs[thread];
        const double length = spring.unstressed;
        spring.unstressed = 0;
        structure.recut(thread, length);
        for (const Knot end : {spring.ends.a, spring.ends.b})
            holders[end] += dangles[thread] ? 0 : 2;
    }
    for (const Hold& pin : pins)
        holders[pin.knot] += 2;
    for (Ring& ring : structure.rings) {
        ring.friction = 0;
        ++holders[ring.knot];
    }
    const Adjacency adjacency(holders.size(), structure.topology->threads);
    std::vector<bool> seen(holders.size());
    for (const Ring& ring : structure.rings)
        for (const Knot knot :
             holders[ring.knot] == 1 ? adjacency.spread(ring.knot, seen) : std::vector<Knot>())
            structure.masses[knot] = 0;
    std::erase_if(structure.rings, [&](const Ring& ring) { return holders[ring.knot] == 1; });
    return structure;
}

} // namespace

BareNet::BareNet(const Structure& real, std::span<const Hold> realPins, const World& world)
    : pins(withFeet(real, realPins)),
      dangles(danglingThreads(real, pins)),
      structure(unloaded(real, pins, dangles))
{
    // What no pin holds may lie on something, which then carries its weight.
    const std::vector<Knot> unheld =
        unheldParts({structure, {}, pins, world, structure.topology->shape.builtPositions<glm::dvec3>()})
            .knots;
    for (const Knot knot : unheld)
        structure.masses[knot] = 0;
    for (ThreadNumber thread = 0; thread < dangles.size(); ++thread) {
        const auto [a, b] = structure.springs[thread].ends;
        if (std::ranges::binary_search(unheld, a))
            structure.massesPerLength[thread] = 0;
        if (dangles[thread] && structure.masses[a] == 0 && structure.masses[b] == 0)
            idle.push_back(thread);
    }
}

} // namespace knotwork
