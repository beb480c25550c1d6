#include "core/results/Settlement.h"

#include "core/physics/live/QuickNet.h"
#include "core/physics/structure/RingRun.h"
#include "core/physics/structure/Stress.h"
#include "core/results/RunToRest.h"
#include "core/results/Site.h"
#include "core/results/Sweep.h"
#include "core/scene/Seams.h"
#include "core/simulation/CutNet.h"
#include "core/simulation/Simulation.h"

#include <numeric>
#include <ranges>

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

Pose restingPose(const SettledNet& settled, const std::shared_ptr<const Structure>& structure,
                 const std::vector<Hold>& pins, const World& world, Poses poses)
{
    const Equilibrium& rest = settled.rest;
    Pose pose = Pose::at(rest.positions);
    pose.tensions.assign(rest.tensions.begin(), rest.tensions.end());
    pose.torn = settled.net().pose ? settled.net().pose->torn : std::vector<ThreadNumber>();
    for (const Load& anchor : rest.anchors)
        pose.anchors.push_back({anchor.knot, anchor.force});
    pose.seats = rest.seats;
    if (structure->isRigged() || poses == Poses::ToLookAt)
        return pose;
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

/// Whether nothing that the direct solution leaves out could change it.
bool isFinal(const Equilibrium& rest, const StaticProblem& problem, const Scene& scene)
{
    const World& world = problem.world;
    const bool hasFloor = world.floor && world.gravity > 0;
    const bool hasNeighbours = scene.hasContacts() && scene.objects.size() > 1;
    switch (rest.trouble.kind) {
    case Trouble::Kind::None:
        return rest.converged;
    case Trouble::Kind::Unheld:
        return !hasFloor && !(hasNeighbours && problem.pins.empty());
    case Trouble::Kind::SlidesAway:
    case Trouble::Kind::Topples: // friction on the floor may hold it
        return !hasFloor && !hasNeighbours;
    case Trouble::Kind::Mechanism:
        return !hasNeighbours;
    case Trouble::Kind::Flutters:
    case Trouble::Kind::Unbalanced: // slack cord on a smooth floor has no one shape, and drag has no energy
        return !world.floor && !world.isWindy() && !problem.structure.isRigged();
    case Trouble::Kind::OutOfReach:
        break;
    }
    return true;
}

/// Solves cord as if nothing were in its way. Other nets come back neither converged nor `exact`.
SettledNet solveDirectly(const Object& object, const Scene& scene, Poses poses, Progress& progress)
{
    const Net& net = *object.as<Net>();
    SettledNet settled{object, std::make_shared<const Topology>(net.shape)};
    const CutNet cut = CutNet::of(net, settled.topology, CutNet::Setting::of(object, scene), progress);
    const Structure& structure = *cut.structure;
    settled.threads.assign(structure.springs.begin(),
                           structure.springs.begin() + std::ssize(settled.topology->threads));
    for (std::size_t i = 0; i < structure.sewn.size(); ++i)
        settled.clothUnder.emplace(structure.sewn[i], structure.springs[structure.clothUnder(i)]);
    if (net.hasBars())
        std::ranges::copy_if(structure.hinges, std::back_inserter(settled.hinges), [&](const Hinge& hinge) {
            return structure.springs[hinge.threads[0]].isBar() && structure.springs[hinge.threads[1]].isBar();
        });
    settled.mass = net.isPhysical() ? std::reduce(structure.masses.begin(), structure.masses.end()) : 0;
    for (const CarriedMass& carried : structure.carried)
        settled.mass -= net.isPhysical() ? carried.mass : 0;
    const Pose none;
    const Pose& pose = net.pose ? *net.pose : none;
    settled.severed = pose.severedWith(net.cuts);
    settled.keepsShape = cut.keepsShape;
    if (cut.hasFailed()) {
        // A mast may stand on something that the lengths were found without.
        const bool mayStand = cut.unloaded->trouble.kind == Trouble::Kind::Topples &&
                              (scene.world.floor || scene.hasContacts());
        settled.exact = !mayStand;
        settled.rest.trouble = cut.unloaded->trouble;
    }
    if (cut.hasFailed() || isTied(object, scene) || hasSeams(scene, object.id))
        return settled;

    const std::vector<Hold> pins = net.holds(object.position);
    StaticProblem problem{structure,
                          settled.severed,
                          pins,
                          scene.world.about(object.position + net.shape.origin()),
                          net.pose ? pose.places() : net.shape.builtPositions<glm::dvec3>(),
                          pose.seats,
                          {pose.tensions.begin(), pose.tensions.end()}};
    if (cut.unloaded && !net.pose && !structure.isRigged())
        problem.startFrom(*cut.unloaded);
    const bool isCord = net.material.kind == MaterialKind::Cord && !net.material.selfCollision;
    Equilibrium rest =
        isCord ? solveStatics(problem, progress) : Equilibrium{.trouble = unheldParts(problem)};
    settled.exact = isFinal(rest, problem, scene);
    if (settled.exact)
        settled.rest = std::move(rest);
    if (settled.rest.converged)
        settled.restingPose =
            std::make_shared<const Pose>(restingPose(settled, cut.structure, pins, problem.world, poses));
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

bool meetsCollider(const SettledNet& net, const Site& site)
{
    const Bounds reach = site.parts().empty() ? Bounds() : reachOf(net);
    return std::ranges::any_of(site.parts(), [&](const Site::Part& part) {
        return part.collides && reach.meets(part.bounds) && meets(net, part.collider);
    });
}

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
    const Site site(posed, Site::Of::Colliders);
    for (SettledNet* net : nets) {
        if (net->net().material.kind != MaterialKind::Cord ||
            std::ranges::count(settlement.contacts, net->object.id, &SettledContact::net) > 0)
            continue;
        if (SettledNet direct = solveDirectly(net->object, posed, Poses::ToRunFrom, progress);
            direct.restingPose && !meetsCollider(direct, site)) {
            *net = std::move(direct);
            accept(*net, settlement);
        }
    }
}

} // namespace

void SettledNet::takePose(const NetFrame& frame)
{
    const Pose& pose = *frame.pose;
    rest.positions = pose.places();
    rest.seats = pose.seats;
    rest.anchors.clear();
    rest.tensions.assign(pose.tensions.begin(), pose.tensions.end());
    rest.tensions.resize(frame.topology->threads.size());
    const bool measured = std::ranges::equal(pose.anchors, *frame.pinned, {}, &Anchor::knot);
    for (std::size_t i = 0; i < frame.pinned->size(); ++i)
        rest.anchors.push_back(
            {(*frame.pinned)[i], measured ? glm::dvec3(pose.anchors[i].force) : glm::dvec3(0)});
    severed = *frame.severed;
    fabric = frame.fabric;
    object.as<Net>()->pose = frame.pose;
}

std::vector<double> SettledNet::usages() const
{
    std::vector<double> shares(threads.size());
    for (const ThreadNumber thread : topology->intactThreads(severed))
        shares[thread] = threads[thread].usage(rest.tensions[thread]);
    for (const auto& [thread, stress] : std::views::enumerate(stresses())) // which may run across the threads
        shares[thread] = std::max(shares[thread], stress / net().material.fabric.strength);
    for (const auto& [thread, cloth] : clothUnder) {
        const double strain =
            glm::distance(rest.positions[cloth.ends.a], rest.positions[cloth.ends.b]) / cloth.unstressed - 1;
        if (strain > 0 && !std::ranges::binary_search(severed, thread))
            shares[thread] = std::max(shares[thread], cloth.usage(cloth.stiffness * strain));
    }
    for (const Hinge& hinge : hinges) {
        if (std::ranges::find_first_of(hinge.threads, severed) != hinge.threads.end())
            continue;
        const glm::dvec3 along =
            glm::normalize(rest.positions[hinge.knots[2]] - rest.positions[hinge.knots[0]]);
        const double offset =
            glm::length(glm::cross(along, hinge.offset([&](Knot knot) { return rest.positions[knot]; })));
        const double curvature =
            2 * offset / (threads[hinge.threads[0]].unstressed * threads[hinge.threads[1]].unstressed);
        for (const ThreadNumber thread :
             hinge.threads) { // its outer fibres are strained by that times its radius
            const Spring& bar = threads[thread];
            const double stressed =
                std::abs(rest.tensions[thread]) + bar.stiffness * curvature * bar.diameter / 2;
            shares[thread] = std::max(shares[thread], stressed / bar.strength);
        }
    }
    return shares;
}

std::vector<float> SettledNet::stresses() const
{
    return fabric ? stressesOf(*fabric, severed, net().pose->positions, net().pose->tensions)
                  : std::vector<float>();
}

std::optional<double> SettledNet::largestStress() const
{
    const std::vector<float> all = stresses();
    return all.empty() ? std::nullopt : std::optional<double>(std::ranges::max(all));
}

std::vector<bool> SettledNet::riders() const
{
    std::vector<bool> rides(rest.positions.size());
    if (rest.seats.empty())
        return rides;
    const auto pins = rest.anchors | std::views::transform(&Load::knot) | std::ranges::to<std::vector>();
    const auto rings = rest.seats | std::views::transform(&RingSeat::knot) | std::ranges::to<std::vector>();
    for (const auto& [ring, part] : ridingParts(rides.size(), topology->threads, pins, rings))
        for (const Knot knot : part)
            rides[knot] = true;
    return rides;
}

std::optional<ThreadNumber> SettledNet::failingBar() const
{
    std::optional<ThreadNumber> worst;
    const std::vector<double> shares = rest.converged && net().hasBars() ? usages() : std::vector<double>();
    for (ThreadNumber thread = 0; thread < shares.size(); ++thread)
        if (threads[thread].isBar() && shares[thread] > (worst ? shares[*worst] : 1))
            worst = thread;
    return worst;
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
    return settle(scene, Site(scene, Site::Of::Colliders), Poses::ToRunFrom, progress);
}

Settlement settle(const Scene& scene, const Site& site, Poses poses, Progress& progress)
{
    Settlement settlement{.gravity = scene.world.gravity};
    for (const Object& object : scene.objects) {
        if (object.as<Net>())
            settlement.nets.push_back(solveDirectly(object, scene, poses, progress));
        else if (object.isBody())
            settlement.bodies.push_back({object});
    }

    std::vector<SettledNet*> nets;
    for (SettledNet& net : settlement.nets) {
        if (!net.exact ||
            (net.rest.converged && (mayBeStruck(net, settlement) || meetsCollider(net, site)))) {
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
