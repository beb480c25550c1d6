#include "core/simulation/Frame.h"

#include "core/base/Overloaded.h"

namespace knotwork {
namespace {

template <class Part>
const Part* findPart(const std::vector<Part>& parts, ObjectId id)
{
    const auto found = std::ranges::find(parts, id, &Part::id);
    return found == parts.end() ? nullptr : &*found;
}

} // namespace

const NetFrame* Frame::net(ObjectId id) const
{
    return findPart(nets, id);
}

const WalkFrame* Frame::walk(ObjectId id) const
{
    return findPart(walks, id);
}

bool Frame::looksLike(const Frame& earlier) const
{
    return revision == earlier.revision && walks.empty() && bodies == earlier.bodies &&
           std::ranges::equal(nets, earlier.nets, {}, &NetFrame::pose, &NetFrame::pose);
}

void Frame::pose(Scene& scene) const
{
    scene.frame = number;
    for (Object& object : scene.objects) {
        if (const NetFrame* shown = net(object.id))
            object.as<Net>()->pose = shown->asBuilt ? nullptr : shown->pose;
        else if (const WalkFrame* played = walk(object.id))
            object.as<Walk>()->playhead = played->playhead;
        else if (const auto body = bodies.find(object.id); body != bodies.end())
            object.matter()->pose = body->second.atStart ? std::nullopt : std::optional(body->second.pose);
    }
}

glm::dmat4 Frame::transformOf(const Object& object) const
{
    const auto body = bodies.find(object.id);
    if (body == bodies.end())
        return object.transform();
    return body->second.atStart ? object.startTransform() : object.transformIn(body->second.pose);
}

Bounds Frame::boundsOf(const Object& object) const
{
    return std::visit(
        Overloaded{[&](const Net&) {
                       const NetFrame* shown = net(object.id);
                       return shown ? shown->bounds : Bounds();
                   },
                   [&](const Model& model) {
                       return model.data ? model.data->bounds.transformed(transformOf(object)) : Bounds();
                   },
                   [&](const Solid& solid) {
                       // A ball is as wide whichever way it is turned.
                       const glm::dmat4 transform = transformOf(object);
                       return solid.shape.bounds().transformed(solid.shape.kind == SolidKind::Sphere
                                                                   ? placedAt(transform[3], glm::dvec3(0))
                                                                   : transform);
                   },
                   [&](const Walk& path) {
                       return Bounds{object.position - path.steps.radius,
                                     object.position + path.steps.radius};
                   }},
        object.body);
}

Bounds Frame::boundsOf(const Scene& scene) const
{
    Bounds all;
    for (const Object& object : scene.objects)
        if (object.visible)
            all.include(boundsOf(object));
    return all;
}

} // namespace knotwork
