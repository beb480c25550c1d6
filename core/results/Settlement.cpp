#include "core/results/Settlement.h"

#include "core/base/Text.h"
#include "core/physics/LiveSolver.h"
#include "core/simulation/NetBody.h"

#include <numeric>

namespace knotwork {
namespace {

/// At rest means that no knot moves more than 1e-5 of the net's size in a frame. A swing passes through
/// that for a moment and a slow creep for long, so it must last for half as long as it took to get there.
void runToRest(SettledNet& settled, World world, Progress& progress)
{
    const int mostFrames = settled.net().isPhysical() ? 7200 : 30'000; // a flag in the wind never rests
    world.damping = std::max(world.damping, 4.0); // which does not change where it comes to rest
    NetBody body;
    body.update(settled.object, true);
    NetFrame last = body.frame();
    const double size = std::max(last.bounds.diagonal(), last.topology->shape.typicalSpacing());
    int lastMoved = 0;
    for (int frame = 1; frame <= mostFrames && !settled.rest.converged && last.bounds.diagonal() < 1e3 * size;
         ++frame) {
        body.step(world, progress);
        const NetFrame now = body.frame();
        settled.rest.residual = 0;
        for (std::size_t knot = 0; knot < now.pose->positions.size(); ++knot)
            settled.rest.residual =
                std::max(settled.rest.residual,
                         glm::distance(now.pose->positions[knot], last.pose->positions[knot]) / size);
        lastMoved = settled.rest.residual <= 1e-5 ? lastMoved : frame;
        settled.rest.converged = frame >= 30 + lastMoved * 3 / 2;
        progress.report(1 - std::exp(-frame / 600.0));
        last = now;
    }
    const Pose& pose = *last.pose;
    settled.rest.positions.assign(pose.positions.begin(), pose.positions.end());
    settled.rest.tensions.assign(pose.tensions.begin(), pose.tensions.end());
    settled.rest.tensions.resize(settled.threads.size());
    for (std::size_t i = 0; i < last.pinned->size(); ++i)
        settled.rest.anchors.push_back(
            {(*last.pinned)[i], i < pose.anchors.size() ? glm::dvec3(pose.anchors[i].force) : glm::dvec3(0)});
    settled.severed = *last.severed;
    settled.object.as<Net>()->pose = last.pose;
}

SettledNet settleNet(const Object& object, const World& world, Progress& progress)
{
    const Net& net = *object.as<Net>();
    SettledNet settled{object, std::make_shared<const Topology>(net.shape)};
    const Structure structure = net.structure(settled.topology);
    settled.threads.assign(structure.springs.begin(),
                           structure.springs.begin() + std::ssize(settled.topology->threads));
    settled.mass = net.isPhysical() ? std::reduce(structure.masses.begin(), structure.masses.end()) : 0;
    const Pose none;
    const Pose& pose = net.pose ? *net.pose : none;
    std::ranges::set_union(net.cuts, pose.torn, std::back_inserter(settled.severed));

    const glm::dvec3 origin = object.position + net.shape.origin();
    std::vector<Knot> pinned;
    StaticProblem problem{
        .structure = structure, .severed = settled.severed, .tensions = pose.tensions, .world = world};
    problem.start = net.pose ? std::vector<glm::dvec3>(pose.positions.begin(), pose.positions.end())
                             : net.shape.builtPositions<glm::dvec3>();
    std::vector<Hold> holds;
    for (const Pin& pin : net.pins()) {
        pinned.push_back(pin.knot);
        problem.start[pin.knot] = pin.position ? *pin.position - origin : net.shape.builtPosition(pin.knot);
        holds.push_back({pin.knot, problem.start[pin.knot]});
    }
    problem.pinned = pinned;
    if (world.floor)
        *problem.world.floor -= origin.y;

    std::vector<Knot> unheld = unheldKnots(problem);
    const bool floorHolds = world.floor && world.gravity > 0;
    if (!unheld.empty() && !floorHolds) {
        settled.rest.unheld = std::move(unheld);
    } else if (!unheld.empty() || net.material.kind != MaterialKind::Cord) {
        runToRest(settled, world, progress);
    } else {
        settled.exact = true;
        settled.rest = solveStatics(problem, progress);
        if (settled.rest.converged) {
            LiveSolver live(structure);
            live.setCuts(net.cuts, false);
            live.hold(holds, std::nullopt);
            settled.object.as<Net>()->pose =
                std::make_shared<const Pose>(live.poseAtRest(settled.rest, pose.torn, problem.world));
        } else if (world.floor || world.wind != glm::dvec3(0)) {
            // Slack cord on a smooth floor has no one shape, and drag has no energy to minimise.
            settled.exact = false;
            settled.rest = {};
            runToRest(settled, world, progress);
        }
    }
    return settled;
}

} // namespace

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
            settlement.nets.push_back(settleNet(object, scene.world, progress));
    return settlement;
}

} // namespace knotwork
