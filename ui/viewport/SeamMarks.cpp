#include "ui/viewport/SeamMarks.h"

namespace knotwork {
namespace {

constexpr double openGap = 0.25;       ///< spacings
constexpr std::size_t usualLines = 48; ///< of a net; more would hide it

} // namespace

Strokes openSeamsOf(const Scene& scene, const Frame& frame)
{
    Strokes lines{{0xe0569b}};
    for (const NetFrame& net : frame.nets) {
        const Object* object = scene.find(net.id);
        if (!object || !object->visible || !net.stitches)
            continue;
        for (std::size_t i = 0; i < net.stitches->size(); i += net.stitches->size() / usualLines + 1) {
            const auto& [knot, to] = (*net.stitches)[i];
            const glm::dvec3 end = frame.net(to.object)->position(*to.knot);
            if (glm::distance(net.position(knot), end) > openGap * net.topology->shape.typicalSpacing())
                lines.ends.insert(lines.ends.end(), {net.position(knot), end});
        }
    }
    return lines;
}

} // namespace knotwork
