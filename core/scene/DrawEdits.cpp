#include "core/scene/DrawEdits.h"

#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/scene/GraphEdit.h"
#include "core/scene/SceneEdits.h"

namespace knotwork {
namespace {

// A drawn rope has knots along it, so that it can sag: always one in its middle.
constexpr double drawnSpacing = 0.5; // m
constexpr double fewestPairs = 2;    ///< of threads
constexpr double mostPairs = 20;
constexpr double shortestLine = 1e-4; // m

Object& netToDrawInto(Scene& scene, ObjectId usual, const LineEnd& from, const LineEnd& to)
{
    for (const ObjectId id : {from.net, to.net, usual}) {
        Object* object = scene.find(id);
        const Net* net = object ? object->as<Net>() : nullptr;
        if (net && net->material.kind == MaterialKind::Cord &&
            (id == from.net || id == to.net || net->shape.kind == ShapeKind::Graph))
            return *object;
    }
    constexpr double usualDiameter = 0.01; // m
    addObject(scene, {.name = Text::tr("rigging"),
                      .body = Net{.shape = {.kind = ShapeKind::Graph},
                                  .material = {.kind = MaterialKind::Cord,
                                               .cord = catalogueRope(RopeFibre::Polyester, usualDiameter)},
                                  .pinPattern = PinPattern::None}});
    return scene.objects.back();
}

/// Gives an end that lies on a thread a knot there. Returns the thread that is split off.
std::optional<ThreadNumber> splitAt(LineEnd& end, Scene& scene)
{
    if (!end.thread)
        return std::nullopt;
    constexpr double margin = 0.01; // of the thread, so that neither part is next to nothing
    GraphEdit edit(*scene.find(end.net));
    const auto [a, b] = edit.graph().threads[*end.thread];
    const double share = GraphEdit::shareAlong(edit.placeOf(a).posed, edit.placeOf(b).posed, end.position);
    end.knot = edit.split(*end.thread, std::clamp(share, margin, 1 - margin));
    edit.finish();
    return edit.graph().threads.size() - 1;
}

/// `shift` leads from where a new knot is posed to where it is built.
Knot knotAt(const LineEnd& end, const glm::dvec3& shift, Object& object, GraphEdit& edit)
{
    if (end.net == object.id && end.knot)
        return *end.knot;
    const bool isHeld = end.isAnchored || end.knot;
    const Knot knot = edit.addKnot({end.position + (isHeld ? glm::dvec3(0) : shift), end.position});
    if (isHeld) {
        Net& net = *object.as<Net>();
        std::vector<Pin> pins = net.listedPins;
        pins.push_back(
            {.knot = knot, .on = end.knot ? std::optional(Carrier{end.net, end.knot}) : std::nullopt});
        net.setPins(std::move(pins));
    }
    return knot;
}

void addToBars(Object& object, ThreadNumber thread)
{
    Net& net = *object.as<Net>();
    for (auto group = static_cast<std::uint32_t>(net.groups.size()); group > 0; --group) {
        if (net.barOf(group)) {
            net.groups[group - 1].threads.push_back(thread);
            return;
        }
    }
    addGroup(object, Text::tr("bars"), {thread});
    net.groups.back().makeBar(true);
}

} // namespace

LineEnd drawLine(Scene& scene, ObjectId usual, LineEnd from, LineEnd to, LineKind kind, bool goesOn)
{
    Object& object = netToDrawInto(scene, usual, from, to);
    const Graph* before = object.as<Net>()->shape.graph.get();
    const std::uint32_t lastRope =
        goesOn && kind == LineKind::Rope && before && !before->ropes.empty() ? before->ropes.back() : 0;
    if (const auto rest = splitAt(from, scene); rest && to.net == from.net && to.thread == from.thread) {
        const Object& split = *scene.find(from.net);
        const glm::dvec3 middle = knotPosition(split, *from.knot);
        if (glm::dot(to.position - middle,
                     knotPosition(split, split.as<Net>()->shape.graph->threads[*rest].b) - middle) > 0)
            to.thread = rest;
    }
    splitAt(to, scene);
    GraphEdit edit(object);
    const std::uint32_t rope = lastRope != 0 ? lastRope : edit.newRope();
    const Knot first = knotAt(from, glm::dvec3(0), object, edit);
    const GraphEdit::Place start = edit.placeOf(first);
    const Knot last = knotAt(to, start.built - start.posed, object, edit);
    const double length = glm::distance(start.built, edit.placeOf(last).built);
    if (length < shortestLine)
        throw Error(Text::tr("The two ends lie at the same place."));

    const int threads =
        kind == LineKind::Bar
            ? 1
            : 2 * static_cast<int>(std::clamp(std::round(length / drawnSpacing / 2), fewestPairs, mostPairs));
    Knot knot = first;
    for (int i = 1; i <= threads; ++i) {
        const Knot next =
            i == threads ? last
                         : edit.addKnot(start.towards(edit.placeOf(last), static_cast<double>(i) / threads));
        const ThreadNumber thread = edit.addThread({knot, next}, rope);
        if (kind == LineKind::Bar)
            addToBars(object, thread);
        knot = next;
    }
    const glm::dvec3 end = edit.placeOf(last).posed;
    edit.finish();
    return {.position = end, .net = object.id, .knot = last};
}

void removeKnots(Object& net, std::span<const Knot> knots)
{
    GraphEdit edit(net);
    edit.remove(knots);
    edit.finish();
}

} // namespace knotwork
