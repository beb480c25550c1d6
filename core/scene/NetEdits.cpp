#include "core/scene/NetEdits.h"

#include "core/base/Limits.h"

#include <unordered_set>

namespace knotwork {

void followNewShape(Net& net, const Shape& old)
{
    if (net.shape.kind == ShapeKind::Graph && old.kind != ShapeKind::Graph) { // the same net, spelt out
        net.shape.graph = std::make_shared<const Graph>(Topology(old).toGraph());
        net.pose = nullptr;
        return;
    }
    net.shape.rebuild();
    net.pose = nullptr;
    net.cuts.clear();
    std::unordered_set<Knot> taken;
    for (Pin& pin : net.listedPins)
        pin.knot = old.nearestKnotIn(net.shape, pin.knot);
    std::erase_if(net.listedPins, [&](const Pin& pin) { return !taken.insert(pin.knot).second; });
    for (Load& load : net.loads)
        load.knot = old.nearestKnotIn(net.shape, load.knot);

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
        if (!body.pose && pin.position)
            pose.positions[pin.knot] = *pin.position - net.position - body.shape.origin();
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

void cutThreads(Object& net, std::span<const ThreadNumber> threads)
{
    std::vector<ThreadNumber>& cuts = std::get<Net>(net.body).cuts;
    cuts.insert(cuts.end(), threads.begin(), threads.end());
    std::ranges::sort(cuts);
    cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());
}

} // namespace knotwork
