#include "ui/viewport/SeamMarks.h"

namespace knotwork {
namespace {

constexpr std::size_t usualLines = 48; ///< of a net; more would hide it

} // namespace

Strokes seamMarks(const Scene& scene, const Frame& frame, bool showsClosed)
{
    constexpr double longestStep = 3; // spacings from one stitch to the next; beyond it another seam begins
    Strokes lines{{0xe0569b}};
    for (const NetFrame& net : frame.nets) {
        const Object* object = scene.find(net.id);
        if (!object || !object->visible || !net.stitches)
            continue;
        const Shape& shape = net.topology->shape;
        const std::vector<Stitch>& stitches = *net.stitches;
        for (std::size_t i = 0; i < stitches.size(); ++i) {
            const auto& [knot, to] = stitches[i];
            const glm::dvec3 end = frame.net(to.object)->position(*to.knot);
            if (i % (stitches.size() / usualLines + 1) == 0 &&
                glm::distance(net.position(knot), end) > closedGap * shape.typicalSpacing())
                lines.ends.insert(lines.ends.end(), {net.position(knot), end});
            const Knot last = stitches[i == 0 ? 0 : i - 1].knot;
            if (showsClosed && glm::distance(shape.builtPosition(last), shape.builtPosition(knot)) <
                                   longestStep * shape.typicalSpacing())
                lines.ends.insert(lines.ends.end(), {net.position(last), net.position(knot)});
        }
    }
    return lines;
}

} // namespace knotwork
