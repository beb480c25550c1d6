#include "core/results/DropTest.h"

#include "core/base/Figures.h"
#include "core/base/Limits.h"
#include "core/physics/contact/Collider.h"
#include "core/results/Clearance.h"
#include "core/results/Measures.h"
#include "core/results/RunSummary.h"
#include "core/scene/SceneEdits.h"
#include "core/simulation/Simulation.h"

namespace knotwork {
namespace {

constexpr double followedSeconds = 10; ///< after its fall, in which it must stay on the net
constexpr double mostStretch = 10;     ///< of their size, that nets may sink and still hold
constexpr double stillSpeed = 0.02;    ///< of its diameter in a second; it lies still after a second of that

/// The height of the ball's underside as it first touches a net on its way down.
std::optional<double> touchingHeight(const Scene& scene, const Drop& drop)
{
    constexpr int samples = 32; // along the part of a thread that lies under it
    const double radius = drop.diameter / 2;
    std::optional<double> highest;
    const auto meet = [&](const glm::dvec3& point) {
        const double aside = std::hypot(point.x - drop.spot->x, point.z - drop.spot->z);
        if (aside < radius)
            highest = std::max(highest.value_or(-INFINITY),
                               point.y + std::sqrt(radius * radius - aside * aside) - radius);
    };
    for (const NetFrame& net : Simulation(scene).frame().nets) {
        const Net& design = *scene.find(net.id)->as<Net>();
        for (const ThreadNumber thread :
             design.isPhysical() ? net.topology->intactThreads(*net.severed) : std::vector<ThreadNumber>()) {
            const glm::dvec3 a = net.position(net.topology->threads[thread].a);
            const glm::dvec3 along = net.position(net.topology->threads[thread].b) - a;
            const double plan = std::max(std::hypot(along.x, along.z), 1e-9);
            const double nearest =
                ((drop.spot->x - a.x) * along.x + (drop.spot->z - a.z) * along.z) / (plan * plan);
            for (int i = -samples; i <= samples; ++i)
                meet(a + along * std::clamp(nearest + radius / plan * i / samples, 0.0, 1.0));
        }
        if (design.material.kind != MaterialKind::Fabric)
            continue;
        const std::vector<glm::uvec3> triangles = net.topology->triangles(*net.severed);
        const TriangleTree tree(std::array{TriangleTree::Part{
            net.pose->positions,
            {reinterpret_cast<const std::uint32_t*>(triangles.data()), 3 * triangles.size()}}});
        const glm::dvec3 top(drop.spot->x, net.bounds.max.y + 1, drop.spot->z);
        const glm::dvec3 way(0, -net.bounds.size().y - 2, 0);
        if (const std::optional<float> part = tree.firstHit(top - net.origin, top + way - net.origin))
            meet(top + double{*part} * way);
    }
    return highest;
}

void findWorst(DropResult& result, const Frame& frame)
{
    double usage = -1;
    for (const auto& [id, peaks] : result.record.nets) {
        const Net& net = *result.scene.find(id)->as<Net>();
        const NetFrame& shown = *frame.net(id);
        result.torn += shown.pose->torn.size() - (net.pose ? net.pose->torn.size() : 0);
        if (peaks.usage > usage && !shown.topology->threads.empty()) {
            usage = peaks.usage;
            result.strength = net.structure(shown.topology).springs[peaks.mostUsed].strength;
            result.tension = usage * result.strength;
        }
        if (const auto [knot, force] = peaks.largestAnchor();
            force > result.anchor && !result.record.bodies.at(result.ball).hasStruckPin) {
            result.anchor = force;
            result.pin = pinLabel(net, knot);
        }
    }
}

void noteForces(DropResult& result, const Frame& frame)
{
    for (const NetFrame& net : frame.nets) {
        DropResult::Forces& largest = result.forces[net.id];
        largest.pulls.resize(net.topology->threads.size());
        largest.pushes.resize(net.topology->threads.size());
        for (ThreadNumber thread = 0; thread < largest.pulls.size(); ++thread) {
            largest.pulls[thread] = std::max(largest.pulls[thread], net.tension(thread));
            largest.pushes[thread] = std::min(largest.pushes[thread], net.tension(thread));
        }
        for (const Anchor& anchor : net.pose->anchors)
            if (glm::vec3& force = largest.anchors[anchor.knot];
                glm::length(anchor.force) > glm::length(force))
                force = anchor.force;
    }
}

float furthestMove(const Frame& from, const Frame& to)
{
    float furthest = 0;
    for (std::size_t net = 0; net < to.nets.size(); ++net)
        for (Knot knot = 0; knot < to.nets[net].pose->positions.size(); ++knot)
            furthest = std::max(furthest, glm::distance(from.nets[net].pose->positions[knot],
                                                        to.nets[net].pose->positions[knot]));
    return furthest;
}

/// Runs until the ball lies still, has left the nets, or has stayed on them for long enough.
void followBall(DropResult& result, Simulation& simulation, ClearanceWatch& watch, Progress& progress)
{
    const Drop& drop = result.drop;
    const double radius = drop.diameter / 2;
    const std::optional<double> floor = result.scene.world.floor;
    const double frames =
        (2 * std::sqrt(2 * drop.height / result.scene.world.gravity) + followedSeconds) / frameTime;
    // As of the ball's last touch, since what it does elsewhere is not the net's doing.
    Record held = simulation.record();
    const Frame start = result.lowest = result.furthest = simulation.frame();
    Frame before = start;
    Bounds nets;
    for (const NetFrame& net : before.nets)
        nets.include(net.bounds);
    const double outOfReach = nets.min.y - mostStretch * nets.diagonal(); // except for shreds, which fall too
    bool hasTouched = false;
    bool hasLeft = false;
    for (int still = 0; static_cast<double>(before.number) < frames && still < framesPerSecond;) {
        simulation.step(1, progress);
        progress.report(static_cast<double>(before.number) / frames);
        Frame now = simulation.frame();
        result.record = simulation.record();
        const BodyFrame ball = now.bodies.at(result.ball);
        const BodyPeaks& peaks = result.record.bodies[result.ball];
        const bool touches = std::ranges::count(simulation.contacts(), result.ball, &ContactForce::with) > 0;
        if (touches) {
            watch.follow(before, now, peaks.lowest);
            held = result.record;
            if (ball.centre.y < result.lowest.bodies.at(result.ball).centre.y)
                result.lowest = now;
            if (furthestMove(start, now) > furthestMove(start, result.furthest))
                result.furthest = now;
        }
        noteForces(result, now);
        hasTouched = hasTouched || touches;
        hasLeft = !touches &&
                  ((floor && peaks.lowest < *floor + radius / 100 && !held.bodies[result.ball].hasStruck) ||
                   std::ranges::all_of(now.nets, [&](const NetFrame& net) {
                       return ball.centre.y + radius < std::max(net.bounds.min.y, outOfReach);
                   }));
        still = hasTouched && glm::length(ball.pose.velocity) < stillSpeed * drop.diameter ? still + 1 : 0;
        before = std::move(now);
        if (hasLeft || !result.record.faithful || (!touches && peaks.hasStruck))
            break;
    }
    if (!result.record.faithful)
        throw Error(cautionsOf(result.record).join('\n'));

    const bool hasStruckPin = held.bodies.at(result.ball).hasStruckPin;
    const bool hasStruck = result.record.bodies.at(result.ball).hasStruck || hasStruckPin;
    result.deepest = (result.record.bodies.at(result.ball) = held.bodies.at(result.ball)).lowest;
    for (const auto& [id, peaks] : held.nets)
        result.deepest =
            watch.hasSunk(id, peaks.deepest) ? std::min(result.deepest, peaks.deepest) : result.deepest;
    result.clearance = watch.clearance(result.deepest);
    if ((hasLeft && !hasStruckPin) || (!hasTouched && !hasStruck))
        result.outcome = DropResult::Outcome::FellThrough;
    else if (hasStruck || result.clearance == 0.0)
        result.outcome = DropResult::Outcome::StruckSomething;
    findWorst(result, before);
}

} // namespace

glm::dvec3 usualSpot(const Scene& scene)
{
    Bounds all;
    for (const NetFrame& net : Simulation(scene).frame().nets)
        if (scene.find(net.id)->as<Net>()->isPhysical())
            all.include(net.bounds);
    return all.centre();
}

QString dropLimits()
{
    return Text::tr(
        "The ball is rigid, and so are the anchors. Rope stretches in proportion to its load, and knots neither slip nor weaken it. "
        "Real knots, wear and sunlight can each halve its strength. This does not replace a physical test.");
}

DropResult dropTest(Scene scene, Drop drop, Progress& progress)
{
    const QString name = Text::tr("test ball");
    std::erase_if(scene.objects,
                  [&](const Object& object) { return object.isBody() && object.name == name; });
    if (!scene.hasPhysicalNets() || std::ranges::any_of(scene.objects, [](const Object& object) {
            return object.as<Net>() && !object.as<Net>()->isPhysical();
        }))
        throw Error(Text::tr("A drop test needs a net of cord or fabric, and no classic net."));
    if (scene.world.gravity <= 0)
        throw Error(Text::tr("A drop test needs gravity."));
    scene.world.adaptive = true;
    scene.world.stepping = scene.world.stepping == Stepping::Quick ? Stepping::Auto : scene.world.stepping;
    scene.frame = 0;
    const Settlement settlement = settle(scene, progress);
    if (!settlement.converged())
        throw Error(settlement.verdict().join('\n'));
    settlement.pose(scene);
    scene.world.damping = 0; // it would flatter the net
    stopCalming(scene);
    if (!drop.spot)
        drop.spot = usualSpot(scene);
    const std::optional<double> netHeight = touchingHeight(scene, drop);
    if (!netHeight)
        throw Error(Text::tr(
            "The ball would meet no net there. Choose another spot, or a ball that is larger than the meshes."));

    const double radius = drop.diameter / 2;
    const Object ball{.name = name,
                      .position = {drop.spot->x, *netHeight + drop.height + radius, drop.spot->z},
                      .body =
                          Solid{.shape = {.radius = radius}, .colour = {0xd9694f}, .matter = {drop.mass}}};
    addObject(scene, ball);
    DropResult result{.drop = drop,
                      .scene = scene,
                      .ball = ball.id,
                      .outcome = DropResult::Outcome::Caught,
                      .netHeight = *netHeight};

    Simulation simulation(scene, {.tracedValues = SIZE_MAX});
    ClearanceWatch watch(scene, settlement, simulation, ball);
    if (const std::optional<ObjectId> obstacle = watch.inTheWayTo(*netHeight))
        throw Error(Text::tr("\"%1\" is in the way of the falling ball. Choose another spot, or remove it.")
                        .arg(scene.find(*obstacle)->name));
    followBall(result, simulation, watch, progress);
    return result;
}

bool DropResult::passes() const
{
    return outcome == Outcome::Caught && torn == 0 && tension <= strength &&
           anchor <= drop.anchorRating.value_or(INFINITY);
}

QStringList DropResult::lines() const
{
    const Units units = scene.view.units;
    QStringList faults;
    if (outcome == Outcome::FellThrough)
        faults << Text::tr("The ball falls through the net, or off it.");
    if (outcome == Outcome::StruckSomething)
        faults << (clearance == 0.0 ? Text::tr("It strikes what lies below.")
                                    : Text::tr("It strikes an anchor, or something else that is rigid."));
    if (tension > strength || torn > 0)
        faults << Text::tr("A thread breaks.");
    if (anchor > drop.anchorRating.value_or(INFINITY))
        faults << Text::tr("An anchor fails.");
    QStringList all{faults.isEmpty() ? Text::tr("The net catches the ball.")
                                     : Text::tr("Fails:") + ' ' + faults.join(' ')};
    const auto add = [&](const QString& name, const QString& value) { all << name + ": " + value; };
    const auto against = [&](double force, double limit) {
        return Text::tr("%1, which is %2 % of %3")
            .arg(formatForce(force, units), formatFigure(100 * force / limit, 2), formatForce(limit, units));
    };
    add(Text::tr("Deepest point"),
        Text::tr("%1, which is %2 below the net at rest")
            .arg(formatLength(deepest, units), formatLength(netHeight - deepest, units)));
    add(Text::tr("Clearance left"),
        clearance ? formatLength(*clearance, units) : Text::tr("nothing lies below"));
    add(Text::tr("Peak rope force"), against(tension, strength));
    if (!pin.isEmpty())
        add(Text::tr("Peak anchor force, at %1").arg(pin),
            drop.anchorRating ? against(anchor, *drop.anchorRating) : formatForce(anchor, units));
    add(Text::tr("Deceleration"),
        Text::tr("%1 m/s², or %2 g")
            .arg(formatFigure(deceleration()), formatFigure(deceleration() / earthGravity, 2)));
    return all + cautionsOf(record);
}

OrderedJson DropResult::report() const
{
    OrderedJson warnings = OrderedJson::array();
    for (const QString& line : cautionsOf(record))
        warnings.push_back(toJson(line));
    return {{"passes", passes()},
            {"outcome", std::array{"caught", "struck", "through"}.at(static_cast<std::size_t>(outcome))},
            {"netHeight", netHeight},
            {"deepest", deepest},
            {"clearance", clearance ? OrderedJson(*clearance) : OrderedJson()},
            {"peakTension", tension},
            {"breakingLoad", strength},
            {"torn", torn},
            {"peakAnchor", pin.isEmpty() ? OrderedJson() : OrderedJson(anchor)},
            {"peakAcceleration", deceleration()},
            {"warnings", warnings}};
}

} // namespace knotwork
