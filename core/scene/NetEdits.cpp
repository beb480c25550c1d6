#include "core/scene/NetEdits.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/geometry/Landmarks.h"
#include "core/geometry/NearestKnots.h"

#include <unordered_set>

namespace knotwork {

void followThreads(Net& net, const Shape& old)
{
    net.shape.rebuild();
    net.pose = nullptr;
    net.cuts.clear();
    const std::vector<ThreadNumber> oldBorder =
        net.groups.empty() ? std::vector<ThreadNumber>() : borderThreads(Topology(old));
    std::erase_if(net.groups, [&](const ThreadGroup& group) { return group.threads != oldBorder; });
    for (ThreadGroup& group : net.groups)
        group.threads = borderThreads(Topology(net.shape));
}

void followNewShape(Net& net, const Shape& old)
{
    if (net.shape.kind == ShapeKind::Graph && old.kind != ShapeKind::Graph) { // the same net, spelt out
        net.shape.graph = std::make_shared<const Graph>(Topology(old).toGraph());
        net.pose = nullptr;
        return;
    }
    followThreads(net, old);
    std::vector<Knot> knots;
    std::ranges::transform(net.listedPins, std::back_inserter(knots), &Pin::knot);
    std::ranges::transform(net.loads, std::back_inserter(knots), &Load::knot);
    knots = nearestKnots(old, std::move(knots), net.shape);
    auto next = knots.begin();
    for (Pin& pin : net.listedPins)
        pin.knot = *next++;
    for (Load& load : net.loads)
        load.knot = *next++;
    std::unordered_set<Knot> taken;
    std::erase_if(net.listedPins, [&](const Pin& pin) { return !taken.insert(pin.knot).second; });

    // The strain at the pins goes with weight x knots / spacing. Keeping that, the net hangs much as before.
    const auto strain = [](const Shape& shape) {
        return static_cast<double>(shape.knotCount()) / shape.typicalSpacing();
    };
    net.material.weight = std::min(net.material.weight * strain(old) / strain(net.shape), 1000.0);
}

glm::dvec3 knotPosition(const Object& net, Knot knot)
{
    const Net& body = std::get<Net>(net.body);
    return net.position + body.shape.origin() +
           (body.pose ? glm::dvec3(body.pose->positions.at(knot)) : body.shape.builtPosition(knot));
}

void setPinned(Object& net, std::span<const Knot> knots, bool pinned)
{
    Net& body = std::get<Net>(net.body);
    std::vector<Pin> pins = body.pins();
    const std::size_t before = pins.size();
    std::unordered_set<Knot> chosen(knots.begin(), knots.end());
    std::erase_if(pins, [&](const Pin& pin) { return chosen.erase(pin.knot) > 0 && !pinned; });
    for (const Knot knot : knots)
        if (pinned && chosen.contains(knot))
            pins.push_back(
                {knot, body.pose ? std::optional(limits::within(knotPosition(net, knot))) : std::nullopt});
    if (pins.size() != before)
        body.setPins(std::move(pins));
}

void togglePin(Object& net, Knot knot)
{
    setPinned(net, {&knot, 1}, std::ranges::count(std::get<Net>(net.body).pins(), knot, &Pin::knot) == 0);
}

void moveKnot(Object& net, Knot knot, const glm::dvec3& position)
{
    Net& body = std::get<Net>(net.body);
    Pose pose = body.pose ? *body.pose : Pose{body.shape.builtPositions()};
    for (const Pin& pin : body.listedPins)
        if (!body.pose)
            pose.positions[pin.knot] = body.placeOf(pin, net.position);
    pose.positions.at(knot) = limits::within(position) - net.position - body.shape.origin();
    pose.handled = body.isPhysical();
    body.pose = std::make_shared<const Pose>(std::move(pose));
    movePin(net, knot, position);
}

void movePin(Object& net, Knot knot, const glm::dvec3& position)
{
    Net& body = std::get<Net>(net.body);
    std::vector<Pin> pins = body.pins();
    if (const auto pin = std::ranges::find(pins, knot, &Pin::knot); pin != pins.end()) {
        pin->position = limits::within(position);
        body.setPins(std::move(pins));
    }
}

void setLoad(Object& net, std::span<const Knot> knots, const glm::dvec3& force)
{
    std::vector<Load>& loads = std::get<Net>(net.body).loads;
    const std::unordered_set<Knot> chosen(knots.begin(), knots.end());
    std::erase_if(loads, [&](const Load& load) { return chosen.contains(load.knot); });
    for (const Knot knot : force == glm::dvec3(0) ? knots.first(0) : knots)
        loads.push_back({knot, force});
}

glm::dvec3 totalLoad(const Object& net, std::span<const Knot> knots)
{
    glm::dvec3 sum(0);
    for (const Load& load : std::get<Net>(net.body).loads)
        if (std::ranges::binary_search(knots, load.knot))
            sum += load.force;
    return sum;
}

std::vector<ThreadNumber> threadsAmong(const Object& net, std::span<const Knot> knots)
{
    const Topology topology(std::get<Net>(net.body).shape);
    std::vector<ThreadNumber> threads = topology.intactThreads({});
    std::erase_if(threads, [&](ThreadNumber i) {
        return !std::ranges::binary_search(knots, topology.threads[i].a) ||
               !std::ranges::binary_search(knots, topology.threads[i].b);
    });
    return threads;
}

void addGroup(Object& net, const QString& name, std::vector<ThreadNumber> threads)
{
    if (threads.empty())
        throw Error(Text::tr("There are no such threads."));
    Net& body = std::get<Net>(net.body);
    ThreadGroup group{name, std::move(threads)};
    for (int number = 2; std::ranges::count(body.groups, group.name, &ThreadGroup::name) > 0; ++number)
        group.name = name + ' ' + QString::number(number);
    group.giveOwnRope(body.material.cord, body.slack);
    body.groups.push_back(std::move(group));
}

void joinKnots(Object& net, const Thread& ends)
{
    Net& body = std::get<Net>(net.body);
    body.setPins(body.pins()); // a pattern may mean other knots in a graph
    Graph graph = Topology(body.shape).toGraph();
    graph.lengths.resize(graph.threads.size());
    graph.threads.push_back(ends);
    graph.lengths.push_back(
        std::max(glm::distance(knotPosition(net, ends.a), knotPosition(net, ends.b)), 1e-6));
    graph.finish();
    if (body.pose) {
        Pose pose{.positions = body.pose->positions, .torn = body.pose->torn};
        for (glm::vec3& position : pose.positions)
            position += body.shape.origin() - graph.bounds.centre();
        body.pose = std::make_shared<const Pose>(std::move(pose));
    }
    body.shape.kind = ShapeKind::Graph;
    body.shape.graph = std::make_shared<const Graph>(std::move(graph));
}

void cutThreads(Object& net, std::span<const ThreadNumber> threads)
{
    std::vector<ThreadNumber>& cuts = std::get<Net>(net.body).cuts;
    cuts.insert(cuts.end(), threads.begin(), threads.end());
    cuts = sortedSet(std::move(cuts));
}

} // namespace knotwork
