#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/scene/Seams.h"
#include "ui/viewport/Gesture.h"

namespace knotwork {
namespace {

void sewAt(Workbench& workbench, const KnotHit& hit)
{
    const Border border(workbench.scene().find(hit.net)->as<Net>()->shape);
    if (border.isEmpty()) {
        workbench.tell("edit", {Text::tr("This net has no edge to sew.")});
        return;
    }
    const Edge edge = border.edgeNear(hit.knot);
    const auto knots = std::make_shared<const std::vector<Knot>>(sortedSet(border.knotsAlong(edge)));
    const KnotSelection selected = workbench.knotSelection();
    const std::optional<Edge> first =
        selected.isEmpty()
            ? std::nullopt
            : Border(workbench.scene().find(selected.net)->as<Net>()->shape).edgeOf(*selected.knots);
    if (!first)
        workbench.selectKnots({hit.net, knots});
    else if ((selected.net == hit.net && *selected.knots == *knots) ||
             workbench.edit(Text::tr("Sew"),
                            [&](Scene& scene) { sew(scene, selected.net, *first, hit.net, edge); }))
        workbench.selectKnots({});
}

} // namespace

std::unique_ptr<Gesture> startSew(Workbench& workbench, const Pointer& pointer)
{
    return startViewDrag(workbench, pointer, [&workbench, hit = pointer.picker(workbench).knot()] {
        if (hit && workbench.scene().find(hit->net))
            sewAt(workbench, *hit);
    });
}

} // namespace knotwork
