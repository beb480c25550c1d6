#include "core/simulation/NetBody.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

#include "core/physics/live/QuickNet.h"
#include "core/physics/structure/RingRun.h"
#include "core/scene/Seams.h"

namespace knotwork {
namespace {

/// Whether its threads pull alike at the same lengths.
bool haveSameSprings(const Net& a, const Net& b)
{
    return a.material.kind == b.material.kind && a.material.cord == b.material.cord &&
           a.material.fabric == b.material.fabric && a.slack == b.slack && a.groups == b.groups &&
           a.tension == b.tension && a.rings == b.rings;
}

} // namespace

void NetBody::update(const Object& object, const Scene& scene, bool repose)
{
    const Net old = std::exchange(m_net, std::get<Net>(object.body));
    const bool reshaped = !m_topology || old.shape != m_net.shape;
    const glm::dvec3 oldOrigin = std::exchange(m_origin, object.position + m_net.shape.origin());
    m_id = object.id;
    const CutNet::Setting oldSetting = std::exchange(m_setting, CutNet::Setting::of(object, scene));
    const bool pinsDiffer =
        oldOrigin != m_origin || old.pinPattern != m_net.pinPattern || old.listedPins != m_net.listedPins;
    const bool restrung = !haveSameSprings(old, m_net) || oldSetting != m_setting;
    const bool reloaded = restrung || old.loads != m_net.loads || old.pressure != m_net.pressure;
    const bool repinned =
        pinsDiffer || !old.seams.empty() || !m_net.seams.empty() ||
        std::ranges::any_of(m_net.listedPins, [](const Pin& pin) { return pin.on.has_value(); });
    if (!reshaped && !repose && !reloaded && !repinned && old.cuts == m_net.cuts &&
        old.tears == m_net.tears && old.material.weight == m_net.material.weight)
        return;

    if (reshaped) {
        m_topology = std::make_shared<const Topology>(m_net.shape);
        m_grab.reset();
    }
    if (reshaped || reloaded)
        m_cut = {};
    if (reshaped || repinned)
        findPins(object, scene);
    if (reshaped || repose) {
        m_asBuilt = !m_net.pose;
        m_unloaded = m_net.pose;
        stillness = m_net.pose ? m_net.pose->stillness : Stillness();
    }
    if (m_asBuilt) {
        m_unloaded = std::make_shared<const Pose>(builtPose());
    } else if (const bool mayKick = restrung && !reshaped && !repose; !m_unloaded || mayKick) {
        Pose pose = m_unloaded ? *m_unloaded : solverPose();
        pose.overstretched = pose.overstretched || (mayKick && m_net.isPhysical());
        m_unloaded = std::make_shared<const Pose>(std::move(pose));
    }
    // The layout takes longest, and lasts while the springs join the same knots.
    if (reshaped || old.material.kind != m_net.material.kind ||
        (restrung && (old.hasBars() || m_net.hasBars() || old.hasSewnRopes() || m_net.hasSewnRopes()))) {
        m_live = nullptr;
        m_faithful = nullptr;
        m_classic = nullptr;
    }
    m_pose = nullptr;
    m_hasStepped = false;
    findSevered(*m_unloaded);
    seatRings();
    if (!m_net.isPhysical()) // its pins take their knots at once
        loadSolver(false);
}

const std::shared_ptr<const Structure>& NetBody::structure()
{
    if (Progress unwatched; !m_cut.structure)
        m_cut = CutNet::of(m_net, m_topology, m_setting, unwatched);
    return m_cut.structure;
}

/// An edit may have added rings, or left the seats behind.
void NetBody::seatRings()
{
    if (m_net.rings.empty() && m_unloaded->seats.empty())
        return;
    Pose pose = *m_unloaded;
    const std::vector<glm::dvec3> places = pose.places();
    const RingSetting setting{*structure(), *m_severed, m_pins, places, m_unloaded->seats};
    pose.seats = seatsOf(ringRuns(setting), setting);
    if (pose.seats == m_unloaded->seats)
        return;
    // A ring that lies far off its rope would be shot at it.
    constexpr double noticeable = 1.001;
    for (const RingSeat& seat : pose.seats) {
        const Spring& spring = structure()->springs[seat.thread];
        const auto [a, b] = spring.ends;
        const double through =
            glm::distance(places[a], places[seat.knot]) + glm::distance(places[seat.knot], places[b]);
        const double given = m_topology->unstressedLength(seat.thread, 0);
        pose.overstretched =
            pose.overstretched ||
            through > noticeable * std::max({spring.unstressed, given, glm::distance(places[a], places[b])});
    }
    m_unloaded = std::make_shared<const Pose>(std::move(pose));
}

Pose NetBody::solverPose() const
{
    Pose pose = m_live ? m_live->pose() : Pose{m_classic->positions()};
    pose.stillness = m_live ? stillness : Stillness();
    return pose;
}

void NetBody::loadSolver(bool faithful)
{
    if (!m_net.isPhysical()) {
        m_classic = std::make_unique<ClassicNet>(m_topology, m_net.cuts, m_net.slack, m_net.material.weight,
                                                 *m_unloaded);
    } else {
        if (faithful && !m_faithful) {
            auto net = std::make_unique<FaithfulNet>(*structure());
            m_faithful = net.get();
            m_live = std::move(net);
        } else if (!faithful && (m_faithful || !m_live)) {
            m_faithful = nullptr;
            m_live = std::make_unique<QuickNet>(*structure());
        }
        m_live->load(structure(), m_net.cuts, m_net.tears, *m_unloaded);
    }
    m_unloaded = nullptr;
    m_hasStepped = false;
    applyHolds();
}

void NetBody::findPins(const Object& object, const Scene& scene)
{
    m_pins.clear();
    m_ties.clear();
    std::vector<Knot> pinned;
    for (const Pin& pin : m_net.pins()) {
        const Object* carrier = pin.on ? scene.find(pin.on->object) : nullptr;
        const bool isOnBody = carrier && carrier->isFree();
        Hold& hold = m_pins.emplace_back(m_net.holdOf(pin, object.position));
        hold.isTied = hold.isTied || isOnBody || (carrier && carrier->as<Net>());
        if (hold.isTied && pin.on)
            m_ties.push_back({pin.knot, *pin.on,
                              isOnBody
                                  ? Stance::of(carrier->startTransform()).inwards(m_origin + hold.position)
                                  : glm::dvec3(0)});
        pinned.push_back(pin.knot);
    }
    m_stitches = std::make_shared<const std::vector<Stitch>>(stitchesOf(object, scene));
    for (const auto& [knot, to] : *m_stitches)
        m_ties.push_back({knot, to, glm::dvec3(0), true});
    m_pinned = std::make_shared<const std::vector<Knot>>(std::move(pinned));
}

void NetBody::findSevered(const Pose& pose)
{
    if (std::vector<ThreadNumber> severed = pose.severedWith(m_net.cuts); !m_severed || *m_severed != severed)
        m_severed = std::make_shared<const std::vector<ThreadNumber>>(std::move(severed));
}

Pose NetBody::builtPose()
{
    const Shape& shape = m_net.shape;
    Pose pose =
        m_net.isPhysical() ? Pose::at(shape.builtPositions<glm::dvec3>()) : Pose{shape.builtPositions()};
    // Fabric that is longer than it was built would burst out of its shape.
    pose.overstretched = m_net.material.kind == MaterialKind::Fabric && m_net.slack > 0;
    const double noticeable = 1e-6 * shape.typicalSpacing();
    for (const Hold& pin : m_pins) {
        const glm::dvec3 built = shape.builtPosition(pin.knot);
        // If it jumped so far, its faces would start through each other. It travels there instead.
        if (pin.isGentle && !pin.isTied && glm::distance(built, pin.position) > shape.typicalSpacing())
            continue;
        pose.overstretched = pose.overstretched || glm::distance(built, pin.nearestTo(built)) > noticeable;
        pose.setPlace(pin.knot, pin.nearestTo(built));
    }
    // A mass takes its knot along.
    for (const KnotLoad& load : m_net.loads) {
        if (load.mass == 0 || load.velocity == glm::dvec3(0) || !m_net.isPhysical())
            continue;
        pose.velocities.resize(pose.positions.size());
        pose.velocities[load.knot] += load.velocity * (load.mass / structure()->masses[load.knot]);
    }
    return pose;
}

std::vector<Hold> NetBody::companions() const
{
    const auto grabbed = std::ranges::find(m_pins, m_grab ? m_grab->knot : Face::none, &Hold::knot);
    if (grabbed == m_pins.end())
        return {};
    const glm::dvec3 shift = m_grab->position - m_origin - grabbed->position;
    std::vector<Hold> moved;
    for (const Hold& pin : m_pins)
        if (std::ranges::binary_search(m_grab->companions, pin.knot))
            moved.push_back({pin.knot, pin.position + shift, pin.isTied, pin.slides});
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
    const std::optional<Hold> hand =
        m_grab ? std::optional(Hold{m_grab->knot, m_grab->position - m_origin}) : std::nullopt;
    if (m_live)
        m_live->hold(pins, hand);
    else
        m_classic->hold(pins, hand);
}

void NetBody::setGrab(const std::optional<Grab>& grab)
{
    const bool mine = grab && grab->object == m_id && grab->knot < m_net.shape.knotCount();
    if (mine ? m_grab == grab : !m_grab)
        return;
    m_grab = mine ? grab : std::nullopt;
    m_grabIsAhead = mine;
    applyHolds();
}

StepPlan::Net NetBody::needs()
{
    return {structure().get(), m_pins, m_net.tears, m_net.material.selfCollision};
}

Island::Net NetBody::member(bool faithful)
{
    if (!m_unloaded && m_live && faithful != (m_faithful != nullptr))
        m_unloaded = std::make_shared<const Pose>(solverPose());
    if (m_unloaded)
        loadSolver(faithful);
    if (m_live && m_net.tears)
        findSevered({.torn = m_live->torn()});
    return {m_live ? static_cast<Mover*>(m_live.get()) : m_classic.get(),
            m_live.get(),
            m_faithful,
            m_origin,
            {m_topology, m_severed, m_net.material.kind == MaterialKind::Cord ? structure() : nullptr,
             m_net.material.selfCollision}};
}

void NetBody::shift(const glm::dvec3& way)
{
    const std::shared_ptr<const Pose> before = frame().pose;
    Pose pose = *before;
    for (Knot knot = 0; knot < pose.positions.size(); ++knot)
        pose.setPlace(knot, before->place(knot) + way);
    for (const Hold& pin : m_pins)
        pose.setPlace(pin.knot, before->place(pin.knot));
    m_unloaded = std::make_shared<const Pose>(std::move(pose));
    m_pose = nullptr;
}

void NetBody::startMoving()
{
    m_asBuilt = false;
    m_grabIsAhead = false;
    m_hasStepped = true;
    m_pose = nullptr;
}

NetPeaks NetBody::peaks()
{
    if (m_hasStepped && m_faithful) {
        NetPeaks peaks = m_faithful->peaks();
        peaks.deepest += m_origin.y;
        return peaks;
    }
    const NetFrame now = frame();
    NetPeaks peaks{.deepest = now.bounds.min.y};
    for (ThreadNumber thread = 0; m_net.isPhysical() && thread < now.pose->tensions.size(); ++thread)
        peaks.include({now.tension(thread),
                       static_cast<float>(structure()->springs[thread].usage(now.tension(thread))), thread});
    for (const Anchor& anchor : now.pose->anchors)
        peaks.anchors[anchor.knot] = glm::length(anchor.force);
    return peaks;
}

void NetBody::addTo(Digest& digest)
{
    const NetFrame now = frame();
    digest.add(m_origin, m_net.tears, m_net.material.selfCollision, now.pose->overstretched);
    for (const Spring& spring : structure()->springs)
        digest.add(spring.unstressed, spring.stiffness, spring.strength, spring.diameter, spring.buckling);
    for (const Hinge& hinge : structure()->hinges)
        digest.add(hinge.stiffness);
    if (structure()->isFabric)
        digest.add(m_net.material.fabric.bending, m_net.material.fabric.shear, m_net.pressure);
    for (Knot knot = 0; knot < now.pose->positions.size(); ++knot)
        digest.add(structure()->masses[knot], now.pose->place(knot));
    for (const Load& load : structure()->loads)
        digest.add(load.knot, load.force);
    for (const Hold& pin : m_pins)
        digest.add(pin);
    for (const Ring& ring : structure()->rings)
        digest.add(ring.knot, ring.thread, ring.friction);
    for (const Tied& tie : m_ties)
        digest.add(tie.knot, tie.carrier.knot.value_or(0), tie.point);
    for (const ThreadNumber thread : *m_severed)
        digest.add(thread);
}

NetFrame NetBody::frame()
{
    if (!m_pose || (!m_unloaded && m_live && m_pose->stillness != stillness)) {
        m_pose = m_unloaded ? m_unloaded : std::make_shared<const Pose>(solverPose());
        if (m_grabIsAhead && m_grab) { // paused, the knot is wherever the hand is
            Pose pose = *m_pose;
            pose.setPlace(m_grab->knot, m_grab->position - m_origin);
            for (const Hold& pin : companions())
                pose.setPlace(pin.knot, pin.position);
            m_pose = std::make_shared<const Pose>(std::move(pose));
        }
        // Such a pose must never reach the scene, whose file could not be opened again.
        if (!std::ranges::all_of(m_pose->positions,
                                 [](const glm::vec3& p) { return std::isfinite(glm::dot(p, p)); }))
            throw Error(Text::tr("A net has flown apart. Try less weight, load or pressure."));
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
            {m_bounds.min + m_origin, m_bounds.max + m_origin},
            m_net.material.kind == MaterialKind::Fabric &&
                    m_pose->tensions.size() == m_topology->threads.size()
                ? structure()
                : nullptr,
            m_stitches};
}

} // namespace knotwork
