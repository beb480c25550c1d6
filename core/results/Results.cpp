#include "core/results/Results.h"

#include "core/base/Sorted.h"
#include "core/scene/Ropes.h"

namespace knotwork {
namespace {

Rope ropeOf(const SettledNet& settled, const RopeLine& line, const Adjacency& adjacency)
{
    const Net& net = settled.net();
    Rope rope{.net = &settled,
              .knots = line.knots,
              .way = {line.knots[0]},
              .cutLength = net.endAllowance,
              .marks = {net.endAllowance}};
    rope.strength = settled.threads[line.threads[0]].strength;
    for (std::size_t i = 0; i < line.threads.size(); ++i) {
        const Spring& thread = settled.threads[line.threads[i]];
        rope.length += thread.unstressed;
        rope.cutLength += thread.unstressed;
        rope.tension = std::max(rope.tension, settled.rest.tensions[line.threads[i]]);
        // Rope is used up where it is tied to another on its way. The mark is the middle of that.
        const bool tied = i + 1 < line.threads.size() && adjacency.at(line.knots[i + 1]).size() > 2;
        rope.marks.push_back(rope.cutLength + (tied ? net.knotAllowance / 2 : 0));
        rope.cutLength += tied ? net.knotAllowance : 0;

        const std::size_t before = rope.way.size();
        for (const RingSeat& seat :
             std::ranges::equal_range(settled.rest.seats, line.threads[i], {}, &RingSeat::thread))
            rope.way.insert(thread.ends.a == line.knots[i]
                                ? rope.way.end()
                                : rope.way.begin() + static_cast<std::ptrdiff_t>(before),
                            seat.knot);
        rope.way.push_back(line.knots[i + 1]);
    }
    rope.cutLength += net.endAllowance;
    return rope;
}

BarResult barOf(const SettledNet& settled, const RopeLine& line, std::span<const double> usages)
{
    const Spring& first = settled.threads[line.threads[0]];
    BarResult bar{.net = &settled,
                  .material = nameOf(*settled.net().barOf(line.group)),
                  .knots = line.knots,
                  .buckling = first.buckling,
                  .strength = first.strength};
    for (const ThreadNumber thread : line.threads) {
        bar.length += settled.threads[thread].unstressed;
        bar.tension = std::ranges::max(bar.tension, settled.rest.tensions[thread], {},
                                       [](double force) { return std::abs(force); });
        bar.usage = std::max(bar.usage, usages[thread]);
    }
    return bar;
}

void addRopes(const SettledNet& settled, std::span<const double> usages, Results& results)
{
    std::vector<Stock> kinds;
    const Net& net = settled.net();
    const Adjacency adjacency(net.shape.knotCount(), settled.topology->threads);
    for (const RopeLine& line : ropesOf(net, *settled.topology, settled.severed)) {
        const QString group = line.group == 0 ? QString() : net.groups[line.group - 1].name;
        if (net.barOf(line.group)) {
            BarResult& bar = results.bars.emplace_back(barOf(settled, line, usages));
            bar.label = 'B' + QString::number(results.bars.size());
            bar.group = group;
            continue;
        }
        Rope& rope = results.ropes.emplace_back(ropeOf(settled, line, adjacency));
        rope.label = 'R' + QString::number(results.ropes.size());
        rope.group = group;
        const Cord& cord = net.cordOf(line.group);
        const auto known = std::ranges::find(kinds, cord, &Stock::cord);
        Stock& stock = known == kinds.end() ? kinds.emplace_back(Stock{&settled, {}, cord}) : *known;
        stock.groups << (group.isEmpty() ? settled.object.name : group);
        stock.knots.insert(stock.knots.end(), rope.knots.begin(), rope.knots.end());
        stock.length += rope.cutLength;
        stock.tension = std::max(stock.tension, rope.tension);
    }

    std::ranges::stable_sort(kinds, std::greater(), &Stock::length);
    for (Stock& stock : kinds) {
        stock.groups.removeDuplicates();
        stock.knots = sortedSet(std::move(stock.knots));
        if (net.isPhysical())
            results.stocks.push_back(std::move(stock));
    }
}

} // namespace

Results::Results(Settlement converged) : settlement(std::move(converged))
{
    for (const SettledNet& net : settlement.nets) {
        const std::vector<double> usages = net.usages();
        if (net.net().material.kind != MaterialKind::Fabric)
            addRopes(net, usages, *this);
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
            usage = std::max(usage, usages[thread]);
            slackThreads +=
                carried == 0 && !net.threads[thread].isBar() && net.net().material.kind == MaterialKind::Cord
                    ? 1
                    : 0;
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
