#include "core/results/CaseSolver.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/results/RovingSearch.h"
#include "core/results/RunSummary.h"
#include "core/results/SideBySide.h"
#include "core/shapes/PlanAreas.h"

namespace knotwork {
namespace {

void addSnow(Object& object, double snow, const Progress& progress)
{
    Net& net = *object.as<Net>();
    const Topology topology(net.shape);
    const std::vector<bool> isLacing = lacingThreads(net, topology);
    std::vector<Thread> threads;
    for (const ThreadNumber thread :
         topology.intactThreads(net.pose ? net.pose->severedWith(net.cuts) : net.cuts))
        if (!isLacing[thread])
            threads.push_back(topology.threads[thread]);
    const std::vector<double> areas = planAreas(net.shape.builtPositions<glm::dvec3>(), threads, progress);
    if (std::ranges::max(areas) == 0)
        throw Error(
            object.name,
            Text::tr(
                "Seen from above it encloses no area, so no snow can lie on it. Put masses on its knots."));
    for (Knot knot = 0; knot < areas.size(); ++knot)
        if (areas[knot] > 0)
            net.loads.push_back(
                {.knot = knot, .force = {0, -snow * areas[knot], 0}, .origin = KnotLoad::Origin::Snow});
}

void addRover(Scene& scene, const KnotOfNet& place, const RovingGround& ground, const QString& name)
{
    Net& net = *scene.find(place.net)->as<Net>();
    const std::vector<Knot> knots = ground.sharing(place.knot);
    for (const Knot knot : knots)
        net.loads.push_back({.knot = knot,
                             .mass = *net.cases.at(name).roving / static_cast<double>(knots.size()),
                             .origin = KnotLoad::Origin::Case});
}

/// What the search looks for the largest of: each criterion, each group's usage and each support's force.
std::vector<double> scoresOf(const NetEnvelope& net, const Net& design, std::span<const Side> sides)
{
    constexpr std::size_t mostOfAKind = 40; // more are left to the criterion of them all
    std::vector<double> scores(net.worst.size());
    std::ranges::transform(net.worst, scores.begin(), &Worst::value);
    if (design.groups.size() < mostOfAKind) {
        std::vector<double> usages(design.groups.size() + 1);
        const std::vector<std::uint32_t> groupOf = design.groupOfThreads();
        for (ThreadNumber thread = 0; thread < groupOf.size(); ++thread)
            usages[groupOf[thread]] = std::max(usages[groupOf[thread]], net.usages[thread]);
        scores.insert(scores.end(), usages.begin(), usages.end());
    }
    std::vector<double> forces;
    std::vector<bool> isInSide(net.anchors.size());
    for (const Side& side : sides) {
        double& largest = forces.emplace_back();
        for (const std::uint32_t pin : side.pins) {
            largest = std::max(largest, glm::length(net.anchors[pin].force));
            isInSide[pin] = true;
        }
    }
    for (std::size_t pin = 0; pin < isInSide.size(); ++pin)
        if (!isInSide[pin])
            forces.push_back(glm::length(net.anchors[pin].force));
    if (forces.size() <= mostOfAKind) {
        scores.insert(scores.end(), forces.begin(), forces.end());
        scores.insert(scores.end(), net.sides.begin(), net.sides.end());
    }
    return scores;
}

/// Something small under a net shows in no score until the mass is nearly over it. So it is looked for from
/// the knots at rest, and from as far under them as they may sink.
void tryOverSite(RovingSearch& search, const Site& site, const Object& object, double sag)
{
    const Net& net = *object.as<Net>();
    for (const double share : {0.0, 0.5, 1.0}) {
        const glm::dvec3 origin = object.position + net.shape.origin() - glm::dvec3(0, share * sag, 0);
        search.tryHollows(
            [&](Knot knot) { return site.distanceTo(origin + glm::dvec3(net.pose->positions[knot])); });
    }
}

/// Raises what was measured in single frames to the peaks of the whole run.
void raiseToPeaks(NetEnvelope& envelope, const SettledNet& net, const DropResult& drop)
{
    const auto raise = [&](ThreadNumber thread, double tension) {
        if (const double usage = net.threads[thread].usage(tension); usage > envelope.usages[thread])
            std::tie(envelope.usages[thread], envelope.tensions[thread]) = std::pair(usage, tension);
    };
    const DropResult::Forces& forces = drop.forces.at(net.object.id);
    for (ThreadNumber thread = 0; thread < net.threads.size(); ++thread) {
        raise(thread, forces.pulls[thread]);
        raise(thread, net.threads[thread].isBar() ? forces.pushes[thread] : 0);
    }
    const NetPeaks& peaks = drop.record.nets.at(net.object.id);
    if (!net.threads.empty()) {
        const double sign = envelope.tensions[peaks.mostUsed] < 0 ? -1 : 1;
        raise(peaks.mostUsed, sign * peaks.usage / net.threads[peaks.mostUsed].usage(sign));
    }
    for (std::size_t pin = 0; pin < envelope.anchors.size(); ++pin) {
        glm::dvec3& force = envelope.anchors[pin].force;
        if (const auto largest = forces.anchors.find(net.rest.anchors[pin].knot);
            largest != forces.anchors.end())
            force = largest->second;
        if (const auto peak = peaks.anchors.find(net.rest.anchors[pin].knot);
            peak != peaks.anchors.end() && peak->second > glm::length(force))
            force = double{peak->second} *
                    (force == glm::dvec3(0) ? glm::dvec3(0, -1, 0) : glm::normalize(force));
    }
    // It may have turned back between two frames.
    const double deeper = std::max(-envelope[Criterion::Depth].value - peaks.deepest, 0.0);
    for (const Criterion criterion : {Criterion::Depth, Criterion::Sag, Criterion::Deflection})
        envelope[criterion].value += deeper;
    Worst& nearness = envelope[Criterion::Nearness];
    if (drop.clearance && nearness.in && envelope.meeting() == Nearness::Meeting::Clear)
        nearness.value = *drop.clearance > 0 ? std::max(nearness.value, -*drop.clearance)
                                             : static_cast<double>(Nearness::Meeting::Touches);
}

} // namespace

QString caseLabel(const QString& name)
{
    return name.isEmpty() ? Text::tr("Own loads") : name;
}

QString CaseResult::label() const
{
    return caseLabel(name);
}

Scene sceneInCase(Scene scene, const LoadCase& loadCase, const Progress& progress)
{
    scene.world.wind = loadCase.wind.value_or(scene.world.wind);
    for (Object& object : scene.objects) {
        Net* net = object.as<Net>();
        if (!net || !net->cases.contains(loadCase.name))
            continue;
        const CaseLoads& loads = net->cases.at(loadCase.name);
        for (const KnotLoad& load : loads.onKnots)
            net->loads.emplace_back(load).origin = KnotLoad::Origin::Case;
        if (loads.snow)
            addSnow(object, *loads.snow, progress);
    }
    return scene;
}

CaseResult CaseSolver::resultOf(Situation situation) const
{
    CaseResult result{situation.loadCase, std::make_shared<const Situation>(std::move(situation))};
    const Settlement& settlement = result.shown->settlement;
    if (settlement.converged() && !settlement.nets.empty()) {
        result.envelope = m_gauge.measure(result.shown);
        return result;
    }
    result.failure = settlement.verdict();
    for (const KnotOfNet& rover : result.shown->rovers)
        result.failure << Text::tr("The roving mass was at knot %1.").arg(rover.knot);
    return result;
}

CaseResult CaseSolver::rove(const Scene& loaded, const QString& name, Progress& progress) const
{
    std::vector<std::pair<std::size_t, RovingGround>> grounds; // by the nets' numbers
    std::vector<KnotOfNet> places;
    std::size_t nets = 0;
    for (const Object& object : loaded.objects) {
        const Net* net = object.as<Net>();
        if (net && net->cases.contains(name) && net->cases.at(name).roving) {
            const RovingGround& ground =
                grounds.emplace_back(nets, RovingGround(*net, net->cases.at(name))).second;
            if (ground.knots().empty())
                throw Error(
                    object.name,
                    Text::tr("The net has no free knot to stand on. Unpin one, or draw a knot on a rope."));
            places.push_back({object.id, ground.scattered(1).front()});
        }
        nets += net ? 1 : 0;
    }
    const auto withRoversAt = [&](const std::vector<KnotOfNet>& rovers, Progress& part) {
        Scene scene = loaded;
        for (std::size_t i = 0; i < rovers.size(); ++i)
            addRover(scene, rovers[i], grounds[i].second, name);
        return resultOf({name, settle(scene, m_site, Poses::ToLookAt, part), rovers});
    };
    if (places.empty())
        return withRoversAt({}, progress);

    // One mass roves at a time, and then stays where it deflects its net most.
    CaseResult all{name};
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::size_t number = grounds[i].first;
        const Net& design = *loaded.find(places[i].net)->as<Net>();
        std::vector<glm::dvec3> pins;
        for (const Pin& pin : design.pins())
            pins.push_back(design.shape.builtPosition(pin.knot));
        RovingSearch search(grounds[i].second, pins);
        bool hasSeenSite = m_site.parts().empty();
        for (std::vector<Knot> knots = search.next(); !knots.empty(); knots = search.next()) {
            std::vector<CaseResult> trials(knots.size());
            sideBySide(knots.size(), progress, [&](std::size_t trial, Progress& part) {
                std::vector<KnotOfNet> rovers = places;
                rovers[i].knot = knots[trial];
                trials[trial] = withRoversAt(rovers, part);
            });
            for (std::size_t trial = 0; trial < trials.size(); ++trial) {
                if (!trials[trial].converged())
                    return std::move(trials[trial]);
                search.note(knots[trial],
                            scoresOf(trials[trial].envelope.nets[number], design, m_gauge.sides(number)));
                all.envelope.include(trials[trial].envelope);
                ++all.placesTried;
            }
            if (!hasSeenSite)
                tryOverSite(search, m_site, *loaded.find(places[i].net),
                            all.envelope.nets[number][Criterion::Sag].value);
            hasSeenSite = true;
            progress.report(search.fraction());
        }
        const NetEnvelope& worst = all.envelope.nets[number];
        all.shown = worst[worst[Criterion::Deflection].value > 0 ? Criterion::Deflection : Criterion::Sag].in;
        places = all.shown->rovers;
    }
    return all;
}

CaseResult CaseSolver::dropInto(const Scene& loaded, const LoadCase& loadCase, Progress& progress) const
{
    CaseResult before = resultOf({loadCase.name, settle(loaded, m_site, Poses::ToRunFrom, progress)});
    if (!before.converged())
        return before;
    Scene scene = loaded;
    before.shown->settlement.pose(scene);
    for (Object& object : scene.objects) // a thread that would tear must show by how much
        if (Net* net = object.as<Net>())
            net->tears = false;
    const DropResult drop = dropTest(scene, *loadCase.drop, progress);
    const auto resultIn = [&](const Frame& frame) {
        Situation situation = *before.shown;
        for (SettledNet& net : situation.settlement.nets)
            net.takePose(*frame.net(net.object.id));
        return resultOf(std::move(situation));
    };
    CaseResult result = resultIn(drop.furthest);
    result.envelope.include(resultIn(drop.lowest).envelope);
    for (std::size_t i = 0; i < result.envelope.nets.size(); ++i) {
        raiseToPeaks(result.envelope.nets[i], result.shown->settlement.nets[i], drop);
        m_gauge.judgeForces(result.envelope.nets[i], i, result.shown);
    }
    result.drop = drop.outcome;
    result.cautions = cautionsOf(drop.record);
    return result;
}

CaseResult CaseSolver::solve(const LoadCase& loadCase, Progress& progress) const
{
    try {
        const Scene loaded = sceneInCase(m_scene, loadCase, progress);
        return loadCase.drop ? dropInto(loaded, loadCase, progress) : rove(loaded, loadCase.name, progress);
    } catch (const Error& error) {
        return {.name = loadCase.name, .failure = {error.message()}};
    }
}

} // namespace knotwork
