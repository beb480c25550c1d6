#include "core/simulation/NetBody.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/physics/ClassicNet.h"
#include "core/physics/LiveSolver.h"

namespace knotwork {
namespace {

bool haveSameSprings(const Net& a, const Net& b)
{
    return a.material == b.material && a.slack == b.slack && a.groups == b.groups && a.loads == b.loads;
}

} // namespace

void NetBody::update(const Object& object, bool repose)
{
    const Net old = std::exchange(m_net, std::get<Net>(object.body));
    const bool reshaped = !m_topology || old.shape != m_net.shape;
    const glm::dvec3 oldOrigin = std::exchange(m_origin, object.position + m_net.shape.origin());
    m_id = object.id;
    const bool restrung = !haveSameSprings(old, m_net) || old.cuts != m_net.cuts || old.tears != m_net.tears;
    const bool repinned =
        oldOrigin != m_origin || old.pinPattern != m_net.pinPattern || old.listedPins != m_net.listedPins;
    if (!reshaped && !repose && !restrung && !repinned)
        return;

    if (reshaped) {
        m_topology = std::make_shared<const Topology>(m_net.shape);
        m_grab.reset();
        m_solver = nullptr;
    }
    if (reshaped || repinned)
        findPins(object.position);
    if (reshaped || repose) {
        m_asBuilt = !m_net.pose;
        m_unloaded = m_net.pose;
    }
    if (m_asBuilt)
        m_unloaded = std::make_shared<const Pose>(builtPose());
    else if (!m_unloaded)
        m_unloaded = std::make_shared<const Pose>(m_solver->pose());
    m_pose = nullptr;
    findSevered(*m_unloaded);
    if (!m_net.isPhysical()) // its pins take their knots at once
        loadSolver();
}

void NetBody::loadSolver()
{
    if (!m_net.isPhysical()) {
        m_solver = std::make_unique<ClassicNet>(m_topology, m_net.cuts, m_net.slack, m_net.material.weight);
    } else {
        // The layout takes longest, and lasts while the springs join the same knots.
        if (!m_solver || m_solved.material.kind != m_net.material.kind)
            m_solver = std::make_unique<LiveSolver>(m_net.structure(m_topology));
        else if (!haveSameSprings(m_solved, m_net))
            static_cast<LiveSolver&>(*m_solver).update(m_net.structure(m_topology));
        static_cast<LiveSolver&>(*m_solver).setCuts(m_net.cuts, m_net.tears);
    }
    m_solved = m_net;
    m_solver->load(*std::exchange(m_unloaded, nullptr));
    applyHolds();
}

void NetBody::findPins(const glm::dvec3& position)
{
    m_pins.clear();
    std::vector<Knot> pinned;
    for (const Pin& pin : m_net.pins()) {
        m_pins.push_back({pin.knot, m_net.placeOf(pin, position)});
        pinned.push_back(pin.knot);
    }
    m_pinned = std::make_shared<const std::vector<Knot>>(std::move(pinned));
}

void NetBody::findSevered(const Pose& pose)
{
    if (std::vector<ThreadNumber> severed = pose.severedWith(m_net.cuts); !m_severed || *m_severed != severed)
        m_severed = std::make_shared<const std::vector<ThreadNumber>>(std::move(severed));
}

Pose NetBody::builtPose() const
{
    Pose pose{m_net.shape.builtPositions()};
    for (const Hold& pin : m_pins)
        pose.handled = std::exchange(pose.positions[pin.knot], pin.position) != pin.position || pose.handled;
    return pose;
}

std::vector<Hold> NetBody::companions() const
{
    const auto grabbed = std::ranges::find(m_pins, m_grab ? m_grab->knot : Face::none, &Hold::knot);
    if (grabbed == m_pins.end())
        return {};
    const glm::vec3 shift = glm::vec3(m_grab->position - m_origin) - grabbed->position;
    std::vector<Hold> moved;
    for (const Hold& pin : m_pins)
        if (std::ranges::binary_search(m_grab->companions, pin.knot))
            moved.push_back({pin.knot, pin.position + shift});
    return moved;
}

void NetBody::applyHolds()
{
    m_pose = nullptr;
    if (m_unloaded)
        return;
    std::vector<Hold> pins = m_pins;
    auto pin = pins.begin();
    for (const Hold& moved : companions()) { // which are in the order of the pins
        pin = std::ranges::find(pin, pins.end(), moved.knot, &Hold::knot);
        *pin = moved;
    }
    m_solver->hold(pins,
                   m_grab ? std::optional(Hold{m_grab->knot, m_grab->position - m_origin}) : std::nullopt);
}

void NetBody::setGrab(const std::optional<Grab>& grab)
{
    const bool mine = grab && grab->net == m_id && grab->knot < m_net.shape.knotCount();
    if (std::exchange(m_grab, mine ? grab : std::nullopt) == m_grab)
        return;
    m_grabIsAhead = mine;
    applyHolds();
}

Shell::Layer NetBody::layer()
{
    if (m_net.tears)
        std::ignore = frame();
    const bool isCord = m_net.material.kind == MaterialKind::Cord;
    return {m_topology, m_severed, isCord ? std::optional(m_net.material.cord.thickness() / 2) : std::nullopt,
            m_net.material.selfCollision};
}

bool NetBody::isNear(const NetBody& other) const
{
    const auto reach = [](const Shape& shape) {
        return 50 + shape.typicalSpacing() * static_cast<double>(shape.knotCount());
    }; // m
    return std::hypot(m_origin.x - other.m_origin.x, m_origin.z - other.m_origin.z) <
           reach(m_net.shape) + reach(other.m_net.shape);
}

NetSolver& NetBody::startMoving()
{
    if (m_unloaded)
        loadSolver();
    m_asBuilt = false;
    m_grabIsAhead = false;
    m_pose = nullptr;
    return *m_solver;
}

NetFrame NetBody::frame()
{
    if (!m_pose) {
        m_pose = m_unloaded ? m_unloaded : std::make_shared<const Pose>(m_solver->pose());
        if (m_grabIsAhead && m_grab) { // paused, the knot is wherever the hand is
            Pose pose = *m_pose;
            pose.positions[m_grab->knot] = m_grab->position - m_origin;
            for (const Hold& pin : companions())
                pose.positions[pin.knot] = pin.position;
            m_pose = std::make_shared<const Pose>(std::move(pose));
        }
        // Such a pose must never reach the scene, whose file could not be opened again.
        if (!std::ranges::all_of(m_pose->positions,
                                 [](const glm::vec3& p) { return std::isfinite(glm::dot(p, p)); }))
            throw Error(Text::tr("A net has flown apart. Try less weight or less load."));
        m_bounds = Bounds::of(m_pose->positions);
        findSevered(*m_pose);
    }
    return {m_id,
            m_origin,
            m_topology,
            m_pose,
            m_asBuilt,
            m_pinned,
            m_severed,
            m_grab ? std::optional(m_grab->knot) : std::nullopt,
            {m_bounds.min + m_origin, m_bounds.max + m_origin}};
}

} // namespace knotwork
