#include "ui/viewport/FallWatch.h"

#include "core/base/Text.h"

namespace knotwork {
namespace {

bool isBelowAllElse(const Object& body, const Scene& scene, const Frame& frame)
{
    const Bounds own = frame.boundsOf(body);
    return std::ranges::all_of(scene.objects, [&](const Object& other) {
        return other.isBody() || own.max.y + own.diagonal() < frame.boundsOf(other).min.y;
    });
}

} // namespace

void FallWatch::check(const Camera& camera)
{
    const Scene& scene = m_workbench.scene();
    const bool falls = scene.world.gravity < 0 || (scene.world.gravity > 0 && !scene.world.floor);
    std::set<ObjectId> lost;
    const Frame& frame = m_workbench.frame();
    const auto isLoose = [&](const Object& object) {
        if (const NetFrame* net = frame.net(object.id))
            return !net->asBuilt && !net->grabbed && net->pinned->empty();
        const auto body = frame.bodies.find(object.id);
        return body != frame.bodies.end() && !body->second.atStart &&
               body->second.pose.velocity.y * scene.world.gravity < 0 && isBelowAllElse(object, scene, frame);
    };
    for (const Object& object : scene.objects) {
        if (!falls || !object.visible || !isLoose(object) || camera.sees(frame.boundsOf(object)))
            continue;
        if (m_reported.contains(object.id)) {
            lost.insert(object.id);
        } else if (m_workbench.runner().isRunning()) {
            lost.insert(object.id);
            offerWayBack(object.name);
        }
    }
    if (lost.empty() && !m_reported.empty())
        m_workbench.noticeWithdrawn("lost");
    m_reported = std::move(lost);
}

void FallWatch::offerWayBack(const QString& name)
{
    Workbench& workbench = m_workbench;
    workbench.runner().setRunning(false);
    Notice notice{"lost", Text::tr("Nothing holds \"%1\", and it has fallen out of sight.").arg(name)};
    if (const History::Step* step = workbench.document().history().undoable();
        step && !step->repose.objects.empty())
        notice.buttons.push_back(
            {Text::tr("Undo %1").arg(step->label), [&workbench] { workbench.document().undo(); }});
    notice.buttons.push_back({Text::tr("Reset"), [&workbench] { workbench.reset(); }});
    workbench.noticeShown(notice);
}

} // namespace knotwork
