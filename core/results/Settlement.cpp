#include "core/results/Settlement.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/physics/live/QuickNet.h"
#include "core/results/CholmodModule.h"
#include "core/results/RunToRest.h"
#include "core/results/Sweep.h"
#include "core/simulation/Simulation.h"

#include <numeric>

namespace knotwork {
namespace {

/// The box that a net fills as it starts, and at rest if that is known.
Bounds reachOf(const SettledNet& settled)
{
    const Net& net = settled.net();
    Bounds local = Bounds::of(net.pose ? net.pose->positions : net.shape.builtPositions());
    for (const glm::dvec3& position : settled.rest.positions)
        local.include(position);
    const glm::dvec3 origin = settled.object.position + net.shape.origin();
    return {origin + local.min - net.shape.typicalSpacing(), origin + local.max + net.shape.typicalSpacing()};
}

/// The pose from which a run stays at rest, by either kind of stepping.
Pose restingPose(const SettledNet& settled, const std::shared_ptr<const Structure>& structure,
                 const std::vector<Hold>& pins, const World& world)
{
    const Equilibrium& rest = settled.rest;
    Pose pose = Pose::at(rest.positions);
    pose.tensions.assign(rest.tensions.begin(), rest.tensions.end());
    pose.torn = settled.net().pose ? settled.net().pose->torn : std::vector<ThreadNumber>();
    for (const Load& anchor : rest.anchors)
        pose.anchors.push_back({anchor.knot, anchor.force});
    QuickNet quick(*structure);
    quick.load(structure, settled.net().cuts, false, pose);
    quick.hold(pins, std::nullopt);
    SolverCache cache = quick.cacheAtRest(rest.positions, rest.tensions, world);
    cache.remainders = std::move(pose.cache.remainders);
    pose.cache = std::move(cache);
    return pose;
}

/// Whether it is tied to a body or to a net, or another net is to it.
bool isTied(const Object& net, const Scene& scene)
{
    return std::ranges::any_of(scene.objects, [&](const Object& object) {
        return object.as<Net>() && std::ranges::any_of(object.as<Net>()->listedPins, [&](const Pin& pin) {
                   const Object* carrier = pin.on ? scene.find(pin.on->object) : nullptr;
                   return carrier && (carrier->id == net.id ||
                                      (object.id == net.id && (carrier->isBody() || carrier->as<Net>())));
               });
    });
}

/// Solves cord as if nothing were in its way. Other nets come back neither converged nor `exact`.
SettledNet solveDirectly(const Object& object, const Scene& scene, Progress& progress)
{
    const Net& net = *object.as<Net>();
    SettledNet settled{object, std::make_shared<const Topology>(net.shape)};
    const auto shared = std::make_shared<const Structure>(net.structure(settled.topology));
    const Structure& structure = *shared;
    settled.threads.assign(structure.springs.begin(),
                           structure.springs.begin() + std::ssize(settled.topology->threads));
    settled.mass = net.isPhysical() ? std::reduce(structure.masses.begin(), structure.masses.end()) : 0;
    for (const CarriedMass& carried : structure.carried)
        settled.mass -= net.isPhysical() ? carried.mass : 0;
    const Pose none;
    const Pose& pose = net.pose ? *net.pose : none;
    settled.severed = pose.severedWith(net.cuts);

    if (isTied(object, scene))
        return settled;

    const World world = scene.world.about(object.position + net.shape.origin());
    std::vector<Knot> pinned;
    StaticProblem problem{.structure = structure,
                          .severed = settled.severed,
                          .tensions = pose.tensions,
                          .world = world,
                          .makeMatrix = makeCholmodMatrix};
    problem.start = net.pose ? std::vector<glm::dvec3>(pose.positions.begin(), pose.positions.end())
                             : net.shape.builtPositions<glm::dvec3>();
    std::vector<Hold> holds;
    for (const Pin& pin : net.pins()) {
        pinned.push_back(pin.knot);
        holds.push_back({pin.knot, problem.start[pin.knot] = net.placeOf(pin, object.position)});
    }
    problem.pinned = pinned;
    const bool isCord = net.material.kind == MaterialKind::Cord && !net.material.selfCollision;
    Equilibrium rest = isCord ? solveStatics(problem, progress) : Equilibrium{.unheld = unheldKnots(problem)};

    // Slack cord on a smooth floor has no one shape, and drag has no energy to minimise.
    const bool mayBeCaught = (world.floor && world.gravity > 0) ||
                             (scene.hasContacts() && pinned.empty() && scene.objects.size() > 1);
    settled.exact =
        rest.unheld.empty() ? isCord && (rest.converged || (!world.floor && !world.isWindy())) : !mayBeCaught;
    if (settled.exact)
        settled.rest = std::move(rest);
    if (settled.rest.converged)
        settled.restingPose = std::make_shared<const Pose>(restingPose(settled, shared, holds, world));
    return settled;
}

/// Whether a net that was solved directly meets a collider on the straight way from where it starts.
bool meets(const SettledNet& settled, const Collider& collider)
{
    constexpr double besidePin = 0.05; // of a thread; a pin may lie right on a collider
    const Net& net = settled.net();
    const glm::dvec3 origin = settled.object.position + net.shape.origin();
    std::vector<bool> pinned(settled.rest.positions.size());
    for (const Load& anchor : settled.rest.anchors)
        pinned[anchor.knot] = true;
    const auto startOf = [&](Knot knot) {
        return pinned[knot] ? settled.position(knot)
                            : origin + (net.pose ? net.pose->place(knot) : net.shape.builtPosition(knot));
    };
    return std::ranges::any_of(settled.topology->intactThreads(settled.severed), [&](ThreadNumber thread) {
        const auto [a, b] = settled.threads[thread].ends;
        const double first = pinned[a] ? besidePin : 0;
        const double last = pinned[b] ? 1 - besidePin : 1;
        return !(pinned[a] && pinned[b]) &&
               touches({glm::mix(startOf(a), startOf(b), first), glm::mix(startOf(a), startOf(b), last),
                        glm::mix(settled.position(a), settled.position(b), first),
                        glm::mix(settled.position(a), settled.position(b), last)},
                       settled.threads[thread].diameter / 2, collider);
    });
}

/// The scene's solids and models, where they stand.
class Site {
public:
    explicit Site(Scene scene) : m_scene(std::move(scene))
    {
        std::erase_if(m_scene.objects, [](const Object& object) { return !object.isCollider(); });
        m_simulation = Simulation(m_scene);
    }

    bool isMetBy(const SettledNet& net)
    {
        const Bounds reach = m_scene.objects.empty() ? Bounds() : reachOf(net);
        return std::ranges::any_of(m_scene.objects, [&](const Object& object) {
            const std::optional<Collider> collider =
                reach.meets(Frame().boundsOf(object)) ? m_simulation.standing(object.id) : std::nullopt;
            return collider && meets(net, *collider);
        });
    }

private:
    Scene m_scene;
    Simulation m_simulation;
};

/// Whether anything else that moves might fall on it.
bool mayBeStruck(const SettledNet& net, const Settlement& settlement)
{
    return !settlement.bodies.empty() || std::ranges::any_of(settlement.nets, [&](const SettledNet& other) {
        if (!other.net().material.selfCollision)
            return false;
        Bounds below = reachOf(other);
        below.min.y = -INFINITY;
        return below.meets(reachOf(net));
    });
}

void accept(SettledNet& net, Settlement& settlement)
{
    net.object.as<Net>()->pose = net.restingPose;
    std::erase_if(settlement.contacts,
                  [&](const SettledContact& contact) { return contact.net == net.object.id; });
    if (net.rest.floorForce > 0)
        settlement.contacts.push_back({net.object.id, {}, {0, -net.rest.floorForce, 0}});
}

/// Cord that has turned out to touch nothing gets the direct solution after all.
void solveUntouched(const Scene& scene, std::span<SettledNet*> nets, Settlement& settlement,
                    Progress& progress)
{
    Scene posed = scene;
    settlement.pose(posed);
    Site site(posed);
    for (SettledNet* net : nets) {
        if (net->net().material.kind != MaterialKind::Cord ||
            std::ranges::count(settlement.contacts, net->object.id, &SettledContact::net) > 0)
            continue;
        if (SettledNet direct = solveDirectly(net->object, posed, progress);
            direct.restingPose && !site.isMetBy(direct)) {
            *net = std::move(direct);
            accept(*net, settlement);
        }
    }
}

} // namespace

void SettledNet::takePose(const NetFrame& frame)
{
    const Pose& pose = *frame.pose;
    rest.positions.resize(pose.positions.size());
    for (Knot knot = 0; knot < pose.positions.size(); ++knot)
        rest.positions[knot] = pose.place(knot);
    rest.tensions.assign(pose.tensions.begin(), pose.tensions.end());
    rest.tensions.resize(frame.topology->threads.size());
    const bool measured = std::ranges::equal(pose.anchors, *frame.pinned, {}, &Anchor::knot);
    for (std::size_t i = 0; i < frame.pinned->size(); ++i)
        rest.anchors.push_back(
            {(*frame.pinned)[i], measured ? glm::dvec3(pose.anchors[i].force) : glm::dvec3(0)});
    severed = *frame.severed;
    object.as<Net>()->pose = frame.pose;
}

bool Settlement::converged() const
{
    return std::ranges::all_of(nets, [](const SettledNet& net) { return net.rest.converged; }) &&
           std::ranges::all_of(bodies, &SettledBody::converged);
}

double Settlement::residual() const
{
    double worst = 0;
    for (const SettledNet& net : nets)
        worst = std::max(worst, net.rest.residual);
    return worst;
}

QStringList Settlement::verdict() const
{
    QStringList lines;
    for (const SettledNet& net : nets) {
        const QString residual =
            formatFigure(100 * std::max(roundedTo(1, net.rest.residual), 1e-8), 1) + " %";
        QString text = Text::tr("No rest shape was found.");
        if (!net.rest.unheld.empty())
            text = Text::tr("Nothing holds the part with knot %1. Pin it, or add a floor. Loose knots: %2.")
                       .arg(net.rest.unheld.front())
                       .arg(net.rest.unheld.size());
        else if (!net.pierces.isEmpty())
            text = Text::tr("It passes through \"%1\". Start it clear of that, with no pin inside.")
                       .arg(net.pierces);
        else if (net.rest.converged && net.exact)
            text = Text::tr("Settled. Every knot is in balance to %1 of the largest tension.").arg(residual);
        else if (net.rest.converged && net.net().isPhysical())
            text =
                Text::tr("Settled. The forces are in balance to %1 of the weight and loads.").arg(residual);
        else if (net.rest.converged)
            text =
                Text::tr("Settled. No knot moves more than %1 of the net's size in a frame.").arg(residual);
        lines << net.object.name + ": " + text;
    }
    for (const SettledBody& body : bodies)
        if (body.unheld)
            lines << body.object.name + ": " +
                         Text::tr("Nothing holds it. Put it over a net, or add a floor.");
        else if (!body.converged &&
                 std::ranges::all_of(nets, [](const SettledNet& net) { return net.rest.converged; }))
            lines << body.object.name + ": " + Text::tr("It does not come to rest.");
    return lines.isEmpty() ? QStringList{Text::tr("The scene has no net.")} : lines;
}

void Settlement::pose(Scene& scene) const
{
    for (const SettledNet& settled : nets)
        if (Object* object = scene.find(settled.object.id);
            object && object->as<Net>()->shape == settled.net().shape)
            object->as<Net>()->pose = settled.net().pose;
    for (const SettledBody& settled : bodies)
        if (Object* object = scene.find(settled.object.id); object && object->isBody())
            object->matter()->pose = settled.object.matter()->pose;
}

Settlement settle(const Scene& scene, Progress& progress)
{
    Settlement settlement{.gravity = scene.world.gravity};
    for (const Object& object : scene.objects) {
        if (object.as<Net>())
            settlement.nets.push_back(solveDirectly(object, scene, progress));
        else if (object.isBody())
            settlement.bodies.push_back({object});
    }

    Site site(scene);
    std::vector<SettledNet*> nets;
    for (SettledNet& net : settlement.nets) {
        if (!net.exact || (net.rest.converged && (mayBeStruck(net, settlement) || site.isMetBy(net)))) {
            net.exact = false;
            net.rest = {};
            nets.push_back(&net);
        } else if (net.restingPose) {
            accept(net, settlement);
        }
    }
    if (!nets.empty() || !settlement.bodies.empty())
        runToRest(scene, nets, settlement, progress);
    if (!nets.empty() && settlement.converged())
        solveUntouched(scene, nets, settlement, progress);
    return settlement;
}

} // namespace knotwork
