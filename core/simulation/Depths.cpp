#include "core/simulation/Depths.h"

#include "core/stereo/Camera.h"

namespace knotwork {

DepthRange depthsOf(const Scene& scene, const Frame& frame, double aspect)
{
    const View& view = scene.view;
    const glm::dmat4 toView = Camera(view, Eye::Centre, {aspect, 1}).worldToView();
    const glm::dvec2 slope = glm::dvec2(1.1 * aspect, 1) * Camera::screenHeight / 2.0 /
                             Camera::screenDistance; // with room for either eye
    const double closest = 0.01 * (Camera::screenDistance + view.depth);
    DepthRange range;
    const auto include = [&](const Bounds& part, const glm::dmat4& toWorld) {
        const Bounds seen = part.transformed(toView * toWorld);
        const glm::dvec2 aside = glm::max(glm::dvec2(seen.min), -glm::dvec2(seen.max)) /
                                 slope; // the distance at which it comes into view
        const double nearest = std::max({-seen.max.z, aside.x, aside.y, closest});
        if (!part.isEmpty() && nearest <= -seen.min.z)
            range = {std::min(range.nearest, nearest), std::max(range.farthest, -seen.min.z)};
    };

    for (const Object& object : scene.objects) {
        if (!object.visible)
            continue;
        const std::shared_ptr<const ModelData> meshes = frame.meshesOf(object.id);
        if (const NetFrame* net = frame.net(object.id)) {
            const std::span positions = net->pose->positions;
            const std::size_t run = positions.size() / 512 + 1;
            const double reach = net->topology->shape.typicalSpacing() / 2;
            for (std::size_t first = 0; first < positions.size(); first += run) {
                const Bounds part =
                    Bounds::of(positions.subspan(first, std::min(run, positions.size() - first)));
                include({part.min + net->origin - reach, part.max + net->origin + reach}, glm::dmat4(1));
            }
        } else if (meshes && !meshes->parts.empty()) {
            const glm::dmat4 toWorld = frame.transformOf(object);
            for (const Bounds& part : meshes->parts)
                include(part, toWorld);
        } else {
            include(frame.boundsOf(object), glm::dmat4(1));
        }
    }
    for (int cell = 0; scene.world.floor && cell < 64; ++cell) {
        const double step = view.floorRadius() / 5; // its rim has faded
        const int row = cell / 8;
        const glm::dvec3 corner(view.target.x + step * (cell % 8 - 4), *scene.world.floor,
                                view.target.z + step * (row - 4));
        include({corner, corner + glm::dvec3(step, 0, step)}, glm::dmat4(1));
    }
    return range;
}

} // namespace knotwork
