#include "core/simulation/IslandRun.h"

#include <numeric>

namespace knotwork {
namespace {

// It sleeps once nothing has been faster than either of these for a second.
constexpr double stillSizes = 3e-4;   ///< of its own size in a second
constexpr double stillSeconds = 1e-3; ///< of free fall, so that weak gravity has time to show
constexpr int sleepFrames = framesPerSecond;

/// Where a net or a body is, seen from above. Things that cannot meet must not share coordinates, which are
/// floats.
struct Reach {
    glm::dvec2 middle;
    double radius;
    bool collides; ///< with nets
};

Reach reachOf(const NetBody& net)
{
    constexpr double spare = 50; // m
    const Shape& shape = net.net().shape;
    return {{net.origin().x, net.origin().z},
            spare + shape.typicalSpacing() * static_cast<double>(shape.knotCount()),
            net.net().material.selfCollision};
}

Reach reachOf(const FreeBody& body)
{
    constexpr double thrown = 1000; // m
    return {{body.centre().x, body.centre().z}, thrown + body.size(), true};
}

/// In 1/s: the critical damping of a pendulum as long as the nets are tall, which ends any swing soonest.
double calmingDamping(std::span<NetBody* const> nets, double gravity)
{
    constexpr double shortest = 0.25; // m
    double height = shortest;
    for (NetBody* net : nets)
        height = std::max(height, net->frame().bounds.size().y);
    return 2 * std::sqrt((gravity == 0 ? earthGravity : std::min(std::abs(gravity), earthGravity)) / height);
}

template <class Member>
std::size_t numberOf(ObjectId id, const std::vector<Member*>& members)
{
    return std::ranges::find(members, id, &Member::id) - members.begin();
}

} // namespace

std::vector<IslandRun::Members> IslandRun::split(const Members& all)
{
    std::vector<Reach> reaches;
    reaches.reserve(all.nets.size() + all.bodies.size());
    for (const NetBody* net : all.nets)
        reaches.push_back(reachOf(*net));
    for (SolidBody* body : all.bodies)
        reaches.push_back(reachOf(*body->body()));
    std::vector<std::size_t> leaders(reaches.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto join = [&](std::size_t a, std::size_t b) {
        if (const auto [first, second] = std::minmax({leaders[a], leaders[b]}); first != second)
            std::ranges::replace(leaders, second, first);
    };
    for (std::size_t a = 0; a < reaches.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            if ((reaches[a].collides || reaches[b].collides) &&
                glm::distance(reaches[a].middle, reaches[b].middle) < reaches[a].radius + reaches[b].radius)
                join(a, b);
    for (std::size_t net = 0; net < all.nets.size(); ++net)
        for (const NetBody::Tied& tie : all.nets[net]->ties())
            join(net, tie.carrier.knot ? numberOf(tie.carrier.object, all.nets)
                                       : all.nets.size() + numberOf(tie.carrier.object, all.bodies));

    std::map<std::size_t, Members> byLeader;
    for (std::size_t i = 0; i < leaders.size(); ++i) {
        if (i < all.nets.size())
            byLeader[leaders[i]].nets.push_back(all.nets[i]);
        else
            byLeader[leaders[i]].bodies.push_back(all.bodies[i - all.nets.size()]);
    }
    std::vector<Members> islands;
    islands.reserve(byLeader.size());
    for (auto& [leader, members] : byLeader)
        islands.push_back(std::move(members));
    return islands;
}

void IslandRun::setMembers(Members members, const World& world, Purpose purpose)
{
    m_members = std::move(members);
    m_world = world;
    m_wasEdited = true;
    m_contacts.clear();

    std::vector<StepPlan::Net> needs;
    std::vector<Stillness> states;
    double bodyMass = 0;
    for (NetBody* net : m_members.nets) {
        states.push_back(net->stillness);
        if (net->net().isPhysical())
            needs.push_back(net->needs());
    }
    for (SolidBody* solid : m_members.bodies) {
        states.push_back(solid->body()->pose.stillness);
        bodyMass += solid->body()->mass();
    }
    m_plan = needs.empty() && bodyMass == 0 ? StepPlan{StepPlan::Kind::Quick, world.iterations}
                                            : StepPlan::of(needs, bodyMass, world, purpose);
    m_stillness = std::ranges::min(states, {}, &Stillness::stillFrames);
    m_stillness.calmFrames = std::ranges::max(states, {}, &Stillness::calmFrames).calmFrames;
}

std::optional<StepPlan::Kind> IslandRun::kind() const
{
    const bool isClassic =
        m_members.bodies.empty() &&
        std::ranges::none_of(m_members.nets, [](const NetBody* net) { return net->net().isPhysical(); });
    return isClassic ? std::nullopt : std::optional(m_plan.kind);
}

bool IslandRun::isFaithful() const
{
    return m_plan.isFaithful() &&
           std::ranges::all_of(m_members.nets, [](const NetBody* net) { return net->net().isPhysical(); });
}

Energy IslandRun::energy()
{
    Energy sum;
    for (NetBody* net : m_members.nets) {
        const Island::Net member = net->member(m_plan.isFaithful());
        if (member.faithful)
            member.faithful->prepare(m_world, m_plan.substeps);
        if (member.live)
            sum += member.live->energy(m_world.gravity, member.origin.y);
    }
    for (SolidBody* solid : m_members.bodies)
        sum += solid->body()->energy(m_world.gravity);
    return sum;
}

Island::Cast IslandRun::castOn(const Site& site)
{
    Island::Cast cast{.colliders = site.colliders, .plan = m_plan};
    for (NetBody* net : m_members.nets) {
        for (const auto& [knot, carrier, point, isStitch] : net->ties())
            cast.links.push_back({cast.nets.size(), knot,
                                  carrier.knot ? numberOf(carrier.object, m_members.nets)
                                               : numberOf(carrier.object, m_members.bodies),
                                  carrier.knot, point, std::nullopt, isStitch});
        for (const Hold& pin : net->pins())
            if (pin.isOnRail())
                cast.links.push_back({.net = cast.nets.size(), .knot = pin.knot, .rail = pin});
        cast.nets.push_back(net->member(m_plan.isFaithful()));
    }
    for (SolidBody* solid : m_members.bodies)
        cast.bodies.push_back(solid->body());
    return cast;
}

std::uint64_t IslandRun::digestOn(const Site& site) const
{
    Digest digest;
    digest.add(m_world.gravity, m_world.air, m_world.wind, m_world.floor.value_or(INFINITY), m_world.friction,
               m_plan.substeps, m_plan.isFaithful());
    for (NetBody* net : m_members.nets)
        net->addTo(digest);
    for (const std::vector<SolidBody*>* solids : {&m_members.bodies, &site.solids})
        for (const SolidBody* solid : *solids)
            solid->addTo(digest);
    return digest.value();
}

bool IslandRun::isHandled() const
{
    return std::ranges::any_of(m_members.nets, &NetBody::isGrabbed) ||
           std::ranges::any_of(m_members.bodies,
                               [](SolidBody* solid) { return solid->body()->hand.has_value(); });
}

bool IslandRun::prepare(const Site& site, const Progress& progress)
{
    const bool wasEdited = std::exchange(m_wasEdited, false);
    if (wasEdited)
        m_isAsleep = m_stillness.stillFrames >= sleepFrames && m_stillness.asleepUnder == digestOn(site);
    m_isAsleep = m_isAsleep && !isHandled();
    if (!m_isAsleep && m_stillness.stillFrames >= sleepFrames)
        m_stillness = {};
    return wasEdited && !m_isAsleep && m_island.ease(castOn(site), m_world, progress);
}

bool IslandRun::hasStayedStill(const Island::Cast& cast) const
{
    const auto allowed = [&](double size) {
        return frameTime * std::min(stillSizes * size, stillSeconds * std::abs(m_world.gravity));
    };
    return !isHandled() && std::ranges::all_of(cast.colliders, [](const Collider& way) {
        return way.from == way.to;
    }) && std::ranges::all_of(cast.bodies, [&](const FreeBody* body) {
        return body->travel() <= allowed(body->size());
    }) && std::ranges::all_of(cast.nets, [&](const Island::Net& net) {
        return net.live && net.live->stayedWithin(static_cast<float>(allowed(net.live->size())));
    });
}

void IslandRun::shareStillness()
{
    for (NetBody* net : m_members.nets)
        net->stillness = m_stillness;
    for (SolidBody* solid : m_members.bodies)
        solid->body()->pose.stillness = m_stillness;
}

void IslandRun::nameContacts(const ContactReport& report, const Site& site)
{
    m_contacts.clear();
    for (const auto& [pair, force] : report.forces) {
        ContactForce& contact =
            m_contacts.emplace_back(ContactForce{m_members.nets[pair.layer]->id(), std::nullopt, -force});
        if (pair.isNet)
            contact.with = m_members.nets[pair.with]->id();
        else if (pair.with >= std::ssize(site.solids))
            contact.with = m_members.bodies[pair.with - site.solids.size()]->id();
        else if (pair.with != theFloor)
            contact.with = site.solids[pair.with]->id();
    }
}

IslandRun::Step IslandRun::step(const Site& site, bool weighsFloor, const Progress& progress)
{
    if (m_isAsleep)
        return {};
    Island::Cast cast = castOn(site);
    cast.weighsFloor = weighsFloor;
    World world = m_world;
    world.damping += isCalming() ? calmingDamping(m_members.nets, world.gravity) : 0;
    std::ranges::for_each(m_members.nets, &NetBody::startMoving);
    std::ranges::for_each(m_members.bodies, &SolidBody::startMoving);
    const Island::Outcome outcome = m_island.step(cast, world, progress);
    nameContacts(outcome.contacts, site);

    Step step{outcome.substeps, outcome.contacts.work, 0, outcome.contacts.lastResorts,
              outcome.contacts.hasBodyInNet};
    for (const Island::Net& net : cast.nets) {
        step.work += net.live ? net.live->work() : 0;
        step.addedInertia += net.faithful ? net.faithful->addedInertia() : 0;
    }
    for (const FreeBody* body : cast.bodies)
        step.work += body->work();

    m_stillness.calmFrames = isHandled() ? 0 : std::max(0, m_stillness.calmFrames - 1);
    m_stillness.stillFrames = hasStayedStill(cast) ? m_stillness.stillFrames + 1 : 0;
    m_isAsleep = m_stillness.stillFrames >= sleepFrames;
    if (m_isAsleep)
        m_stillness = {sleepFrames, digestOn(site)};
    shareStillness();
    return step;
}

} // namespace knotwork
