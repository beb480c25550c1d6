#include "core/scene/RigEdits.h"

#include "core/base/Limits.h"
#include "core/base/Sorted.h"
#include "core/physics/structure/RingRun.h"
#include "core/scene/GraphEdit.h"
#include "core/scene/Ropes.h"
#include "core/scene/SceneEdits.h"

namespace knotwork {
namespace {

constexpr double samePlace = 1e-4; // m

struct Passage {
    ThreadNumber before, after;
    int rank; ///< a rope of its own, such as a border rope, comes before the net's
};

/// The rope that runs through each of the knots.
std::map<Knot, Passage> passagesAt(const Net& net, std::span<const RopeLine> lines,
                                   std::span<const Knot> knots)
{
    std::map<Knot, Passage> passages;
    const auto offer = [&](Knot knot, const Passage& passage) {
        if (std::ranges::binary_search(knots, knot))
            if (Passage& known = passages.try_emplace(knot, passage).first->second; passage.rank > known.rank)
                known = passage;
    };
    std::map<std::pair<Knot, std::uint32_t>, std::vector<ThreadNumber>> ends;
    for (const RopeLine& line : lines) {
        if (net.barOf(line.group))
            continue;
        const int rank = net.ownRopeOf(line.group) ? 2 : 0;
        for (std::size_t i = 1; i < line.threads.size(); ++i)
            offer(line.knots[i], {line.threads[i - 1], line.threads[i], rank + 1});
        ends[{line.knots.front(), line.group}].push_back(line.threads.front());
        ends[{line.knots.back(), line.group}].push_back(line.threads.back());
    }
    for (auto& [end, threads] : ends) { // of the ropes that end at one knot, the newest two become one
        std::ranges::sort(threads, std::greater());
        if (threads.size() >= 2)
            offer(end.first, {threads[1], threads[0], net.ownRopeOf(end.second) ? 2 : 0});
    }
    return passages;
}

ThreadNumber nearestRope(const Net& net, std::span<const RopeLine> lines, const GraphEdit& edit, Knot knot)
{
    const glm::dvec3 place = edit.placeOf(knot).posed;
    ThreadNumber nearest = Adjacency::missing;
    double least = INFINITY;
    for (const RopeLine& line : lines) {
        const bool isOwn = std::ranges::count(line.knots, knot) > 0;
        for (std::size_t i = 0; i < line.threads.size() && !isOwn && !net.barOf(line.group); ++i) {
            const glm::dvec3 a = edit.placeOf(line.knots[i]).posed;
            const glm::dvec3 b = edit.placeOf(line.knots[i + 1]).posed;
            if (const double distance =
                    glm::distance(glm::mix(a, b, GraphEdit::shareAlong(a, b, place)), place);
                distance < least) {
                least = distance;
                nearest = line.threads[i];
            }
        }
    }
    if (nearest == Adjacency::missing)
        throw Error(Text::tr("The net has no other rope that knot %1 could ride along.").arg(knot));
    return nearest;
}

} // namespace

void makeRings(Object& net, std::span<const Knot> knots)
{
    Net& body = *net.as<Net>();
    const std::vector<RopeLine> lines = ropesOf(body, Topology(body.shape), body.cuts);
    const std::map<Knot, Passage> passages = passagesAt(body, lines, knots);
    GraphEdit edit(net);
    for (const Knot knot : knots) {
        const auto passage = passages.find(knot);
        if (passage == passages.end()) {
            body.rings.push_back({knot, nearestRope(body, lines, edit, knot)});
            continue;
        }
        const Knot stand = edit.addKnot(edit.placeOf(knot));
        edit.moveEnd(passage->second.before, knot, stand);
        edit.moveEnd(passage->second.after, knot, stand);
        body.rings.push_back({knot, passage->second.before});
    }
    edit.finish();
}

void tieRings(Object& net, std::span<const Knot> knots)
{
    Net& body = *net.as<Net>();
    const auto isChosen = [&](const Ring& ring) { return std::ranges::binary_search(knots, ring.knot); };
    const Structure structure = body.structure(std::make_shared<const Topology>(body.shape));
    const std::vector<glm::dvec3> built = body.shape.builtPositions<glm::dvec3>();
    const std::vector<Hold> pins = body.holds(net.position);
    GraphEdit edit(net);
    std::vector<Knot> replaced;
    for (const RingRun& run : ringRuns({.structure = structure, .pins = pins, .places = built})) {
        // From the end, so that a thread's earlier rings still lie on what is left of it.
        std::vector<ThreadNumber> threads = run.threads;
        for (auto rider = run.riders.rbegin(); rider != run.riders.rend(); ++rider) {
            if (!isChosen(structure.rings[rider->ring]))
                continue;
            const std::size_t leg = rider->leg;
            const std::size_t nearest =
                leg + (glm::distance(built[rider->knot], built[run.knots[leg]]) < samePlace ? 0 : 1);
            const bool liesOnKnot = glm::distance(built[rider->knot], built[run.knots[nearest]]) < samePlace;
            if (liesOnKnot && (nearest == 0 || nearest == threads.size() ||
                               std::ranges::count(replaced, run.knots[nearest]) > 0))
                continue;
            Knot stand = run.knots[nearest];
            std::array<ThreadNumber, 2> pair{threads[std::max<std::size_t>(nearest, 1) - 1],
                                             threads[std::min(nearest, threads.size() - 1)]};
            if (!liesOnKnot) {
                const auto [a, b] = edit.graph().threads[threads[leg]];
                const glm::dvec3 ring = edit.placeOf(rider->knot).built;
                const double before = glm::distance(edit.placeOf(a).built, ring);
                stand =
                    edit.split(threads[leg], before / (before + glm::distance(ring, edit.placeOf(b).built)));
                pair = {threads[leg], static_cast<ThreadNumber>(edit.graph().threads.size() - 1)};
                threads[leg] = pair.at(a == run.knots[leg] ? 0 : 1);
            }
            for (const ThreadNumber thread : pair)
                edit.moveEnd(thread, stand, rider->knot);
            replaced.push_back(stand);
        }
    }
    std::erase_if(body.rings, isChosen);
    edit.remove(sortedSet(std::move(replaced)));
    edit.finish();
}

Parameter frictionRow(double& friction)
{
    return {.key = "ringFriction",
            .field = &friction,
            .label = Text::tr("Ring's friction"),
            .help = Text::tr(
                "Between the ring and its rope: about 0.02 for a good pulley, and 0.2 for a plain ring."),
            .range = {0, 10},
            .slider = SliderRange{0, 1}};
}

void setSlides(Object& net, std::span<const Knot> knots, const std::vector<glm::dvec3>& directions)
{
    setPinned(net, knots, true);
    Net& body = *net.as<Net>();
    std::vector<Pin> pins = body.pins();
    for (Pin& pin : pins) {
        if (!std::ranges::binary_search(knots, pin.knot))
            continue;
        if (!pin.slides.empty() && body.pose) // it stays where it has slid to
            pin.position = limits::within(knotPosition(net, pin.knot));
        pin.slides = directions;
    }
    body.setPins(std::move(pins));
}

void validateRigging(const Net& net, const QString& place)
{
    for (std::size_t i = 0; i < net.listedPins.size(); ++i) {
        const Pin& pin = net.listedPins[i];
        const auto fail = [&](const QString& message) {
            throw Error(place + QString(".pins[%1].slides").arg(i), message);
        };
        if (pin.slides.empty())
            continue;
        if (pin.on)
            fail(Text::tr("A pin that is tied to something cannot slide."));
        constexpr double leastSine = 1e-6;
        const glm::dvec3 first = glm::normalize(pin.slides[0]);
        const double size =
            glm::length(pin.slides.size() == 1 ? first : glm::cross(first, glm::normalize(pin.slides[1])));
        if (pin.slides.size() > 2 || !(size > leastSine))
            fail(Text::tr(
                "A pin slides along one direction that is not zero, or in the plane of two that differ."));
    }
    if (net.rings.size() > limits::rings)
        throw Error(place + ".rings", Text::tr("A net can have at most %L1 rings.").arg(limits::rings));
    if (net.rings.empty())
        return;
    if (net.material.kind == MaterialKind::Cord && net.material.selfCollision)
        throw Error(place + ".selfCollision",
                    Text::tr("A net with rings cannot have self collision, which would jam them."));
    const Topology topology(net.shape);
    const std::vector<std::uint32_t> groups = net.groupOfThreads();
    std::map<ThreadNumber, int> counts;
    for (std::size_t i = 0; i < net.rings.size(); ++i) {
        const auto [knot, thread, friction] = net.rings[i];
        const auto fail = [&](const QString& message) {
            throw Error(place + QString(".rings[%1]").arg(i), message);
        };
        if (topology.threads[thread].a == knot || topology.threads[thread].b == knot)
            fail(
                Text::tr(
                    "Knot %1 is an end of thread %2, so it cannot ride along it. Give the ring a knot of its own.")
                    .arg(knot)
                    .arg(thread));
        if (net.barOf(groups[thread]))
            fail(Text::tr("A ring rides along rope, and thread %1 is a bar. Use a pin that slides.")
                     .arg(thread));
        if (++counts[thread] > limits::ringsOnThread)
            fail(Text::tr("At most %L1 rings can start on one thread.").arg(limits::ringsOnThread));
    }
}

} // namespace knotwork
