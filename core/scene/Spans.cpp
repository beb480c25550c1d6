#include "core/scene/Spans.h"

#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/scene/GraphEdit.h"
#include "core/scene/Ropes.h"
#include "core/scene/RovingGround.h"

namespace knotwork {
namespace {

// A span is a thread longer than this, in metres, and than this share of its rope.
constexpr double shortestSpan = 2;
constexpr double spanShare = 0.1;
constexpr double steepestSpan = 0.5;  ///< the sine of 30 degrees
constexpr double steepestRope = 0.99; ///< the same for one that is chosen or stands alone
constexpr int spanParts = 20;
constexpr double noticeableDroop = 0.02; // m

std::vector<ThreadNumber> spansOf(const Net& net, const QString& over)
{
    const Topology topology(net.shape);
    const std::vector<bool> walkable = walkableThreads(net, topology, over);
    const auto wayOf = [&](ThreadNumber thread) {
        return net.shape.builtPosition(topology.threads[thread].b) -
               net.shape.builtPosition(topology.threads[thread].a);
    };
    std::vector<bool> isPinned(net.shape.knotCount());
    for (const Pin& pin : net.pins())
        isPinned[pin.knot] = true;
    std::vector<ThreadNumber> spans;
    for (const RopeLine& line : ropesOf(net, topology, net.cuts)) {
        double length = 0;
        for (const ThreadNumber thread : line.threads)
            length += glm::length(wayOf(thread));
        // A rope that is all by itself is meant to be loaded, but a guy is not.
        const bool isAlone = line.threads.size() == 1 && isPinned[line.knots[0]] && isPinned[line.knots[1]];
        const double steepest = isAlone || !over.isEmpty() ? steepestRope : steepestSpan;
        for (const ThreadNumber thread : line.threads) {
            const glm::dvec3 way = wayOf(thread);
            const bool isLong = glm::length(way) > std::max(shortestSpan, spanShare * length);
            const bool isBare = line.threads.size() == 1 && (isAlone || !over.isEmpty());
            if (walkable[thread] && (isLong || isBare) && std::abs(way.y) < steepest * glm::length(way) &&
                !net.barOf(line.group))
                spans.push_back(thread);
        }
    }
    return spans;
}

/// A rope of length L and weight W at a tension T hangs W L / 8 T below its chord.
std::vector<ThreadNumber> droopingSpans(const Net& net, double gravity)
{
    std::vector<ThreadNumber> spans = spansOf(net, {});
    if (spans.empty())
        return spans;
    const Structure structure = net.structure(std::make_shared<const Topology>(net.shape));
    const std::vector<std::uint32_t> groupOf = net.groupOfThreads();
    std::erase_if(spans, [&](ThreadNumber thread) {
        const Spring& spring = structure.springs[thread];
        const double length =
            glm::distance(net.shape.builtPosition(spring.ends.a), net.shape.builtPosition(spring.ends.b));
        const double tension =
            net.tensionOf(groupOf[thread]).value_or(spring.stiffness * (length / spring.unstressed - 1));
        const double weight = net.cordOf(groupOf[thread]).massPerLength * length * gravity;
        return weight * length <= 8 * noticeableDroop * std::max(tension, 0.0);
    });
    return spans;
}

std::vector<ThreadNumber> spansIn(const Scene& scene, const Object& object)
{
    const Net* net = object.as<Net>();
    if (!net || net->material.kind != MaterialKind::Cord)
        return {};
    std::vector<ThreadNumber> spans;
    if (scene.checks != Checks())
        spans = droopingSpans(*net, scene.world.gravity);
    for (const auto& [name, loads] : net->cases)
        if (loads.roving && std::ranges::count(scene.cases, name, &LoadCase::name) > 0)
            std::ranges::copy(spansOf(*net, loads.over), std::back_inserter(spans));
    return sortedSet(std::move(spans));
}

} // namespace

bool hasSpans(const Scene& scene)
{
    return std::ranges::any_of(scene.objects,
                               [&](const Object& object) { return !spansIn(scene, object).empty(); });
}

QStringList divideSpans(Scene& scene)
{
    QStringList lines;
    for (Object& object : scene.objects) {
        const std::vector<ThreadNumber> spans = spansIn(scene, object);
        if (spans.empty())
            continue;
        GraphEdit edit(object);
        for (const ThreadNumber thread : spans)
            for (int parts = spanParts; parts > 1; --parts)
                edit.split(thread, 1 - 1.0 / parts);
        edit.finish();
        lines << object.name + ": " +
                     Text::tr("Long threads divided, so that they can sag and carry a roving mass: %L1")
                         .arg(spans.size());
    }
    return lines;
}

} // namespace knotwork
