#include "core/scene/Repose.h"

namespace knotwork {
namespace {

bool movedBetween(const Object& before, const Object& after)
{
    if (const auto* net = after.as<Net>()) {
        const Net& old = std::get<Net>(before.body);
        return net->pose != old.pose || net->pinPattern != old.pinPattern ||
               net->listedPins != old.listedPins || net->cuts != old.cuts;
    }
    if (after.isBody())
        return before.matter()->pose != after.matter()->pose ||
               before.startTransform() != after.startTransform() ||
               before.matter()->velocity != after.matter()->velocity;
    const auto* walk = after.as<Walk>();
    return walk && walk->playhead != std::get<Walk>(before.body).playhead;
}

} // namespace

Repose Repose::everything(const Scene& scene)
{
    Repose all{.clock = true};
    for (const Object& object : scene.objects)
        all.objects.insert(object.id);
    return all;
}

Repose Repose::between(const Scene& before, const Scene& after)
{
    Repose moved{.clock = before.frame != after.frame};
    for (const Object& object : after.objects)
        if (const Object* old = before.find(object.id); old && movedBetween(*old, object))
            moved.objects.insert(object.id);
    return moved;
}

void Repose::include(const Repose& other)
{
    clock = clock || other.clock;
    objects.insert(other.objects.begin(), other.objects.end());
}

void carryPoses(const Scene& from, Scene& into, const Repose& except)
{
    if (!except.clock)
        into.frame = from.frame;
    for (Object& object : into.objects) {
        const Object* source = from.find(object.id);
        if (!source || except.objects.contains(object.id))
            continue;
        if (auto* net = object.as<Net>(); net && net->shape == source->as<Net>()->shape)
            net->pose = source->as<Net>()->pose;
        else if (auto* walk = object.as<Walk>())
            walk->playhead = source->as<Walk>()->playhead;
        else if (object.isBody())
            object.matter()->pose = source->matter()->pose;
    }
}

} // namespace knotwork
