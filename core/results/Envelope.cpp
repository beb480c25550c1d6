#include "core/results/Envelope.h"

#include "core/results/Sag.h"
#include "core/scene/GraphEdit.h"

namespace knotwork {
namespace {

constexpr double sameForce = 1 + 1e-9; ///< so that rounding names no case

Worst worstOf(const Nearness& nearness, const std::shared_ptr<const Situation>& situation)
{
    if (!std::isfinite(nearness.distance))
        return {};
    const double value = nearness.meeting == Nearness::Meeting::Clear ? -nearness.distance
                                                                      : static_cast<double>(nearness.meeting);
    return {{value, nearness.knot}, situation, 0, nearness.with};
}

} // namespace

void Worst::include(const Worst& other)
{
    if (other.value > value)
        *this = other;
}

std::optional<double> NetEnvelope::clearance() const
{
    const Worst& nearness = (*this)[Criterion::Nearness];
    return nearness.in ? std::optional(std::max(-nearness.value, 0.0)) : std::nullopt;
}

Nearness::Meeting NetEnvelope::meeting() const
{
    return static_cast<Nearness::Meeting>(std::max((*this)[Criterion::Nearness].value, 0.0));
}

void NetEnvelope::include(const NetEnvelope& other)
{
    assert(id == other.id && usages.size() == other.usages.size() && anchors.size() == other.anchors.size());
    for (std::size_t i = 0; i < worst.size(); ++i)
        worst.at(i).include(other.worst.at(i));
    for (ThreadNumber thread = 0; thread < usages.size(); ++thread)
        if (other.usages[thread] > usages[thread])
            std::tie(usages[thread], tensions[thread]) =
                std::pair(other.usages[thread], other.tensions[thread]);
    for (std::size_t pin = 0; pin < anchors.size(); ++pin)
        if (glm::length(other.anchors[pin].force) > sameForce * glm::length(anchors[pin].force))
            anchors[pin] = other.anchors[pin];
    stress = std::max(stress, other.stress);
    for (std::size_t side = 0; side < sides.size(); ++side)
        sides[side] = std::max(sides[side], other.sides[side]);
}

void Envelope::include(const Envelope& other)
{
    if (nets.empty())
        nets = other.nets;
    for (std::size_t i = 0; i < other.nets.size(); ++i)
        nets[i].include(other.nets[i]);
}

Gauge::Gauge(const Scene& scene, const Site& site, std::shared_ptr<const Settlement> unloaded)
    : m_site(site), m_floor(scene.world.floor), m_unloaded(std::move(unloaded))
{
    for (const Object& object : scene.objects)
        if (object.as<Net>())
            m_sides.push_back(sidesOf(object));
}

Extreme Gauge::deflectionOf(const SettledNet& net, std::size_t number) const
{
    if (!m_unloaded)
        return {0};
    const Equilibrium& unloaded = m_unloaded->nets[number].rest;
    const std::vector<glm::dvec3> from = unloaded.converged ? unloaded.positions : spanningShape(net);
    const std::vector<bool> rides = net.riders();
    Extreme deflection{0};
    for (Knot knot = 0; knot < from.size(); ++knot)
        if (!rides[knot])
            deflection.include(glm::distance(net.rest.positions[knot], from[knot]), knot);
    for (const RingSeat& seat : net.rest.seats) { // a rider counts by how far it takes its rope
        const auto [a, b] = net.threads[seat.thread].ends;
        const glm::dvec3& place = net.rest.positions[seat.knot];
        if (rides[seat.knot])
            deflection.include(glm::distance(place, glm::mix(from[a], from[b],
                                                             GraphEdit::shareAlong(from[a], from[b], place))),
                               seat.knot);
    }
    return deflection;
}

void Gauge::judgeForces(NetEnvelope& envelope, std::size_t number,
                        const std::shared_ptr<const Situation>& situation) const
{
    const SettledNet& net = situation->settlement.nets[number];
    envelope.sides.clear();
    for (const Side& side : m_sides[number]) {
        double& sum = envelope.sides.emplace_back();
        for (const std::uint32_t pin : side.pins)
            sum += glm::length(envelope.anchors[pin].force);
    }
    if (!net.net().isPhysical())
        return;
    for (const ThreadNumber thread : net.topology->intactThreads(net.severed))
        if (Worst& worst = envelope[net.threads[thread].isBar() ? Criterion::Bar : Criterion::Rope];
            envelope.usages[thread] > worst.value)
            worst = {{envelope.usages[thread], net.threads[thread].ends.b}, situation, thread};
    for (std::size_t pin = 0; pin < envelope.anchors.size(); ++pin)
        envelope[Criterion::Anchor].include(
            {{glm::length(envelope.anchors[pin].force), net.rest.anchors[pin].knot}, situation});
}

Envelope Gauge::measure(const std::shared_ptr<const Situation>& situation) const
{
    Envelope all;
    for (const SettledNet& net : situation->settlement.nets) {
        const std::size_t number = all.nets.size();
        NetEnvelope& envelope = all.nets.emplace_back(NetEnvelope{.id = net.object.id,
                                                                  .usages = net.usages(),
                                                                  .tensions = net.rest.tensions,
                                                                  .stress = net.largestStress()});
        for (const Load& anchor : net.rest.anchors)
            envelope.anchors.push_back({anchor.force, situation->loadCase});
        judgeForces(envelope, number, situation);
        Extreme depth;
        for (Knot knot = 0; knot < net.rest.positions.size(); ++knot)
            depth.include(-net.position(knot).y, knot);
        envelope[Criterion::Depth] = {depth, situation};
        envelope[Criterion::Sag] = {sagOf(net), situation};
        envelope[Criterion::Deflection] = {deflectionOf(net, number), situation};
        envelope[Criterion::Nearness] =
            worstOf(nearnessOf(net, situation->settlement.contacts, m_site, m_floor), situation);
    }
    return all;
}

} // namespace knotwork
