#include "core/scene/NetEdits.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Sorted.h"
#include "core/base/Text.h"

#include <unordered_set>

namespace knotwork {
namespace {

glm::dvec3 positionOf(const Pin& pin, const Object& net)
{
    const Shape& shape = std::get<Net>(net.body).shape;
    return pin.position ? *pin.position : net.position + shape.origin() + shape.builtPosition(pin.knot);
}

/// Changes a copy of the pose, or of the net as built, by hand.
void handle(Object& net, const std::function<void(Pose&)>& change)
{
    Net& body = std::get<Net>(net.body);
    Pose pose = body.pose ? *body.pose : Pose::at(body.shape.builtPositions<glm::dvec3>());
    for (const Pin& pin : body.listedPins)
        if (!body.pose)
            pose.setPlace(pin.knot, body.placeOf(pin, net.position));
    change(pose);
    pose.overstretched = body.isPhysical();
    pose.stillness = {};
    body.pose = std::make_shared<const Pose>(std::move(pose));
}

} // namespace

glm::dvec3 knotPosition(const Object& net, Knot knot)
{
    const Net& body = std::get<Net>(net.body);
    return net.position + body.shape.origin() +
           (body.pose ? body.pose->place(knot) : body.shape.builtPosition(knot));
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

std::vector<Knot> pinnedAmong(const Net& net, std::span<const Knot> knots)
{
    std::vector<Knot> pinned;
    for (const Pin& pin : net.pins())
        if (std::ranges::binary_search(knots, pin.knot))
            pinned.push_back(pin.knot);
    return sortedSet(std::move(pinned));
}

glm::dvec3 middleOfPins(const Object& net, std::span<const Knot> knots)
{
    Bounds bounds;
    for (const Pin& pin : std::get<Net>(net.body).pins())
        if (std::ranges::binary_search(knots, pin.knot))
            bounds.include(positionOf(pin, net));
    return bounds.centre();
}

void shiftPins(Object& net, std::span<const Knot> knots, const glm::dvec3& shift)
{
    if (knots.empty())
        return;
    Net& body = std::get<Net>(net.body);
    std::vector<Pin> pins = body.pins();
    for (Pin& pin : pins)
        if (std::ranges::binary_search(knots, pin.knot))
            pin.position = limits::within(positionOf(pin, net) + shift);
    body.setPins(std::move(pins));
}

void bringToPins(Object& net, std::span<const Knot> knots)
{
    const Net& body = std::get<Net>(net.body);
    handle(net, [&](Pose& pose) {
        for (const Pin& pin : body.pins())
            if (std::ranges::binary_search(knots, pin.knot) && !pin.on)
                pose.setPlace(pin.knot, body.holdOf(pin, net.position).nearestTo(pose.place(pin.knot)));
    });
}

void moveKnot(Object& net, Knot knot, const glm::dvec3& position)
{
    const glm::dvec3 origin = net.position + std::get<Net>(net.body).shape.origin();
    handle(net, [&](Pose& pose) { pose.setPlace(knot, limits::within(position) - origin); });
    movePins(net, knot, {}, position);
}

void movePins(Object& net, Knot knot, std::span<const Knot> companions, const glm::dvec3& position)
{
    shiftPins(net, companions, position - middleOfPins(net, {&knot, 1}));
    Net& body = std::get<Net>(net.body);
    std::vector<Pin> pins = body.pins();
    if (const auto pin = std::ranges::find(pins, knot, &Pin::knot); pin != pins.end()) {
        pin->position = limits::within(position);
        body.setPins(std::move(pins));
    }
}

void setLoad(Object& net, std::span<const Knot> knots, const KnotLoad& each)
{
    removeLoad(net, knots, each.name, each.mass > 0);
    std::vector<KnotLoad>& loads = std::get<Net>(net.body).loads;
    for (const Knot knot : knots) {
        loads.push_back(each);
        loads.back().knot = knot;
    }
}

void removeLoad(Object& net, std::span<const Knot> knots, const QString& name, bool isMass)
{
    std::erase_if(std::get<Net>(net.body).loads, [&](const KnotLoad& load) {
        return std::ranges::binary_search(knots, load.knot) && load.name == name && (load.mass > 0) == isMass;
    });
}

std::vector<KnotLoad> loadsOn(const Net& net, std::span<const Knot> knots)
{
    std::vector<KnotLoad> sums;
    for (const KnotLoad& load : net.loads) {
        if (!std::ranges::binary_search(knots, load.knot))
            continue;
        const auto sum = std::ranges::find_if(sums, [&](const KnotLoad& known) {
            return known.name == load.name && (known.mass > 0) == (load.mass > 0);
        });
        if (sum == sums.end()) {
            sums.push_back(load);
        } else {
            sum->mass += load.mass;
            sum->force += sum->knot == load.knot ? load.force : glm::dvec3(0);
        }
    }
    return sums;
}

QString freeLoadName(const Net& net, std::span<const Knot> knots, const QString& wanted)
{
    const std::vector<KnotLoad> loads = loadsOn(net, knots);
    QString name = wanted;
    for (int number = 2; std::ranges::count(loads, name, &KnotLoad::name) > 0; ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

Parameter massRow(double& mass)
{
    return {.key = "carries",
            .field = &mass,
            .label = Text::tr("Carries"),
            .help = Text::tr("A mass that the selected knots share evenly. 0 removes it."),
            .range = {0, limits::mass},
            .unit = "kg"};
}

Parameter forceRow(glm::dvec3& force)
{
    return {.key = "load",
            .field = &force,
            .label = Text::tr("Load"),
            .help =
                Text::tr("The force on each selected knot. A weight is negative along the axis that is up."),
            .range = {-limits::force, limits::force},
            .unit = "N"};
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
    group.giveOwnRope(body);
    body.groups.push_back(std::move(group));
}

void joinKnots(Object& net, const Thread& ends)
{
    Net& body = std::get<Net>(net.body);
    body.setPins(body.pins()); // a pattern may mean other knots once there is another thread
    spellOut(body);
    Graph graph = *body.shape.graph;
    graph.lengths.resize(graph.threads.size());
    graph.threads.push_back(ends);
    graph.lengths.push_back(
        std::max(glm::distance(knotPosition(net, ends.a), knotPosition(net, ends.b)), 1e-6));
    body.shape.graph = Shape::of(std::move(graph)).graph;
    if (body.pose)
        body.pose = std::make_shared<const Pose>(
            Pose{.positions = body.pose->positions, .torn = body.pose->torn, .seats = body.pose->seats});
}

void cutThreads(Object& net, std::span<const ThreadNumber> threads)
{
    std::vector<ThreadNumber>& cuts = std::get<Net>(net.body).cuts;
    cuts.insert(cuts.end(), threads.begin(), threads.end());
    cuts = sortedSet(std::move(cuts));
}

} // namespace knotwork
