#include "core/simulation/NetBody.h"

namespace knotwork {

void NetBody::update(const Object& object, bool repose)
{
    const Net& net = std::get<Net>(object.body);
    const bool reshaped = !m_topology || m_topology->shape != net.shape;
    const bool moved = object.position != m_object.position;
    m_object = object;
    if (reshaped) {
        m_topology = std::make_shared<const Topology>(net.shape);
        m_grab.reset();
    }
    if (reshaped || repose) {
        m_solver = net.pose ? std::make_unique<ClassicSolver>(net.shape, net.pose->positions)
                            : std::make_unique<ClassicSolver>(net.shape, net.shape.builtPositions());
        m_asBuilt = !net.pose;
    }

    std::vector<Pin> pins = net.pins();
    if (!reshaped && !repose) {
        if (!moved && pins == m_pins)
            return;
        for (const Pin& pin : m_pins)
            m_solver->release(pin.knot);
    }
    m_pins = std::move(pins);
    std::vector<Knot> pinned(m_pins.size());
    std::ranges::transform(m_pins, pinned.begin(), &Pin::knot);
    m_pinned = std::make_shared<const std::vector<Knot>>(std::move(pinned));
    holdPins();
}

void NetBody::holdPins()
{
    for (const Pin& pin : m_pins)
        m_solver->hold(pin.knot, pin.position ? *pin.position - m_object.position
                                              : m_topology->shape.builtPosition(pin.knot));
    if (m_grab)
        m_solver->hold(m_grab->knot, m_grab->position - m_object.position);
    m_pose = nullptr;
}

void NetBody::setGrab(const std::optional<Grab>& grab)
{
    const bool mine = grab && grab->net == m_object.id && grab->knot < m_topology->shape.knotCount();
    if (!mine && !m_grab)
        return;
    if (m_grab)
        m_solver->release(m_grab->knot);
    m_grab = mine ? grab : std::nullopt;
    holdPins();
}

int NetBody::step(const World& world)
{
    const auto drop =
        static_cast<float>(std::get<Net>(m_object.body).material.weight * world.gravity / earthGravity);
    const auto floor =
        world.floor ? std::optional(static_cast<float>(*world.floor - m_object.position.y)) : std::nullopt;
    for (int pass = 0; pass < world.iterations; ++pass)
        m_solver->pass(drop, floor);
    m_asBuilt = false;
    m_pose = nullptr;
    return world.iterations;
}

NetFrame NetBody::frame()
{
    if (!m_pose) {
        m_pose = std::make_shared<const Pose>(Pose{m_solver->positions()});
        m_bounds = Bounds::of(m_pose->positions);
    }
    const glm::dvec3& origin = m_object.position;
    return {m_object.id,
            origin,
            m_topology,
            m_pose,
            m_asBuilt,
            m_pinned,
            m_grab ? std::optional(m_grab->knot) : std::nullopt,
            {m_bounds.min + origin, m_bounds.max + origin}};
}

} // namespace knotwork
