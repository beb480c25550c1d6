#include "core/results/Settlement.h"

#include "core/base/Text.h"
#include "core/physics/LiveSolver.h"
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

/// Follows one net of a running scene. At rest means that no knot moves more than 1e-5 of the net's size in a
/// frame. A swing passes through that for a moment and a slow creep for long, so it must last for half as
/// long as it took to get there.
struct RestWatch {
    void follow(const NetFrame& now, int frame)
    {
        settled->rest.residual = 0;
        for (std::size_t knot = 0; knot < now.pose->positions.size(); ++knot)
            settled->rest.residual =
                std::max(settled->rest.residual,
                         glm::distance(now.pose->positions[knot], last.pose->positions[knot]) / size);
        lastMoved = settled->rest.residual <= 1e-5 ? lastMoved : frame;
        settled->rest.converged = frame >= 30 + lastMoved * 3 / 2;
        last = now;
    }

    SettledNet* settled;
    NetFrame last;
    double size = std::max(last.bounds.diagonal(), last.topology->shape.typicalSpacing());
    int lastMoved = 0;
};

/// A net that started through a collider, or is pinned inside one, stays so.
bool findPiercing(const Scene& scene, Simulation& simulation, std::span<SettledNet*> nets)
{
    const Frame frame = simulation.frame();
    for (SettledNet* net : nets)
        if (const std::optional<ObjectId> id = simulation.piercedBy(*frame.net(net->object.id))) {
            net->rest.converged = false;
            net->pierces = scene.find(*id)->name;
        }
    return std::ranges::any_of(nets, [](const SettledNet* net) { return !net->pierces.isEmpty(); });
}

/// `scene` holds the nets to run, and the colliders.
void runToRest(Scene scene, std::span<SettledNet*> nets, Progress& progress)
{
    const int mostFrames = scene.hasPhysicalNets() ? 7200 : 30'000; // a flag in the wind never rests
    scene.world.damping = std::max(scene.world.damping, 4.0);
    Simulation simulation(scene);
    const Frame start = simulation.frame();
    Bounds all;
    for (const Object& object : scene.objects)
        all.include(start.boundsOf(object));
    const bool floorHolds = scene.world.floor && scene.world.gravity > 0;
    std::vector<RestWatch> watches;
    for (SettledNet* net : nets)
        watches.push_back({net, *start.net(net->object.id)});
    bool done = findPiercing(scene, simulation, nets);
    for (int number = 1; number <= mostFrames && !done; ++number) {
        simulation.step(1, progress);
        progress.report(1 - std::exp(-number / 600.0));
        const Frame frame = simulation.frame();
        for (RestWatch& watch : watches)
            watch.follow(*frame.net(watch.last.id), number);
        done = std::ranges::all_of(nets, [](const SettledNet* net) { return net->rest.converged; });
        for (const RestWatch& watch : watches) {
            const bool fallen = !floorHolds && watch.last.pinned->empty() &&
                                watch.last.bounds.max.y < all.min.y - all.diagonal();
            if (fallen) {
                watch.settled->rest.unheld.resize(watch.last.pose->positions.size());
                std::iota(watch.settled->rest.unheld.begin(), watch.settled->rest.unheld.end(), 0);
            }
            done = done || fallen ||
                   !(watch.last.bounds.diagonal() < 1e3 * std::max(watch.size, all.diagonal()));
        }
    }
    for (const RestWatch& watch : watches)
        watch.settled->takePose(watch.last);
    if (std::ranges::all_of(nets, [](const SettledNet* net) { return net->rest.converged; }))
        findPiercing(scene, simulation, nets);
}

/// Solves cord as if nothing were in its way. Other nets come back neither converged nor `exact`.
SettledNet solveDirectly(const Object& object, const Scene& scene, Progress& progress)
{
    const Net& net = *object.as<Net>();
    SettledNet settled{object, std::make_shared<const Topology>(net.shape)};
    const Structure structure = net.structure(settled.topology);
    settled.threads.assign(structure.springs.begin(),
                           structure.springs.begin() + std::ssize(settled.topology->threads));
    settled.mass = net.isPhysical() ? std::reduce(structure.masses.begin(), structure.masses.end()) : 0;
    const Pose none;
    const Pose& pose = net.pose ? *net.pose : none;
    settled.severed = pose.severedWith(net.cuts);

    const World world = scene.world.about(object.position + net.shape.origin());
    std::vector<Knot> pinned;
    StaticProblem problem{
        .structure = structure, .severed = settled.severed, .tensions = pose.tensions, .world = world};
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
    settled.exact = rest.unheld.empty()
                        ? isCord && (rest.converged || (!world.floor && world.wind == glm::dvec3(0)))
                        : !mayBeCaught;
    if (settled.exact)
        settled.rest = std::move(rest);
    if (settled.rest.converged) {
        LiveSolver live(structure);
        live.setCuts(net.cuts, false);
        live.hold(holds, std::nullopt);
        settled.restingPose = std::make_shared<const Pose>(live.poseAtRest(settled.rest, pose.torn, world));
    }
    return settled;
}

/// Whether a net that was solved directly might meet anything on its way there.
bool mayTouch(const SettledNet& net, const Settlement& settlement, const Scene& scene)
{
    const Bounds reach = reachOf(net);
    const auto meets = [&](Bounds other, bool falls) {
        other.min.y = falls ? -INFINITY : other.min.y;
        return glm::all(glm::lessThanEqual(reach.min, other.max)) &&
               glm::all(glm::lessThanEqual(other.min, reach.max));
    };
    return std::ranges::any_of(scene.objects,
                               [&](const Object& object) {
                                   return object.isCollider() && meets(Frame().boundsOf(object), false);
                               }) ||
           std::ranges::any_of(settlement.nets, [&](const SettledNet& other) {
               return other.net().material.selfCollision && meets(reachOf(other), true);
           });
}

} // namespace

void SettledNet::takePose(const NetFrame& frame)
{
    const Pose& pose = *frame.pose;
    rest.positions.assign(pose.positions.begin(), pose.positions.end());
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
    return std::ranges::all_of(nets, [](const SettledNet& net) { return net.rest.converged; });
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
        const QString residual = QLocale().toString(net.rest.residual, 'g', 1);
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
        else if (net.rest.converged)
            text =
                Text::tr("Settled. No knot moves more than %1 of the net's size in a frame.").arg(residual);
        lines << net.object.name + ": " + text;
    }
    return lines.isEmpty() ? QStringList{Text::tr("The scene has no net.")} : lines;
}

void Settlement::pose(Scene& scene) const
{
    for (const SettledNet& settled : nets)
        if (Object* object = scene.find(settled.object.id);
            object && object->as<Net>()->shape == settled.net().shape)
            object->as<Net>()->pose = settled.net().pose;
}

Settlement settle(const Scene& scene, Progress& progress)
{
    Settlement settlement;
    for (const Object& object : scene.objects)
        if (object.as<Net>())
            settlement.nets.push_back(solveDirectly(object, scene, progress));

    Scene running{.world = scene.world};
    std::ranges::copy_if(scene.objects, std::back_inserter(running.objects), &Object::isCollider);

    std::vector<SettledNet*> nets;
    for (SettledNet& net : settlement.nets) {
        if (!net.exact || (net.rest.converged && mayTouch(net, settlement, scene))) {
            net.exact = false;
            net.rest = {};
            nets.push_back(&net);
            running.objects.push_back(net.object);
        } else if (net.restingPose) {
            net.object.as<Net>()->pose = net.restingPose;
        }
    }
    if (!nets.empty())
        runToRest(running, nets, progress);

    return settlement;
}

} // namespace knotwork
