#include "ui/viewport/FallWatch.h"

#include "core/base/Text.h"

namespace knotwork {

void FallWatch::check(const Camera& camera)
{
    const Scene& scene = m_workbench.scene();
    const bool falls = scene.world.gravity < 0 || (scene.world.gravity > 0 && !scene.world.floor);
    std::set<ObjectId> lost;
    for (const NetFrame& net : m_workbench.frame().nets) {
        const Object* object = scene.find(net.id);
        if (!falls || !object || !object->visible || net.asBuilt || net.grabbed || !net.pinned->empty() ||
            camera.sees(net.bounds))
            continue;
        if (m_reported.contains(net.id)) {
            lost.insert(net.id);
        } else if (m_workbench.runner().isRunning()) {
            lost.insert(net.id);
            offerWayBack(object->name);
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
