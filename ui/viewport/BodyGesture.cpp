#include "core/base/Text.h"
#include "core/scene/SceneEdits.h"
#include "ui/viewport/CarryGesture.h"

namespace knotwork {
namespace {

/// Running, the hand pulls a body, which keeps its speed when it is let go. Paused, the body is put somewhere
/// else.
class BodyGesture : public CarryGesture {
public:
    BodyGesture(Workbench& workbench, ObjectId id, const EyeArea& seenIn, const Pointer& pointer)
        : CarryGesture(workbench, id, workbench.frame().bodies.at(id).centre, seenIn, pointer),
          m_id(id),
          m_first(workbench.frame().bodies.at(id)),
          m_firstPosition(workbench.scene().find(id)->position)
    {
        workbench.runner().setGrab(Grab{id, 0, m_first.centre});
    }

    void finish() override
    {
        if (hasMoved() && workbench().runner().isRunning())
            workbench().document().keepGesture(Text::tr("Move Body"));
        letGo();
    }

private:
    void carryTo(const glm::dvec3& goal) override
    {
        workbench().runner().setGrab(Grab{m_id, 0, goal});
        if (hasMoved() && !workbench().runner().isRunning())
            workbench().editGesture(Text::tr("Move Body"),
                                    [&](Scene& scene) { put(*scene.find(m_id), goal - m_first.centre); });
    }

    void put(Object& body, const glm::dvec3& shift) const
    {
        if (m_first.atStart)
            moveObject(body, m_firstPosition + shift);
        else
            body.matter()->pose = {m_first.pose.position + shift, m_first.pose.turn};
    }

    ObjectId m_id;
    BodyFrame m_first;
    glm::dvec3 m_firstPosition;
};

} // namespace

std::unique_ptr<Gesture> startBodyGrab(Workbench& workbench, const Pointer& pointer)
{
    const Picker picker = pointer.picker(workbench);
    const std::optional<ObjectId> id = workbench.scene().hasBodies() ? picker.object() : std::nullopt;
    if (!id || !workbench.scene().find(*id)->isBody() || !workbench.frame().bodies.contains(*id))
        return startViewDrag(workbench, pointer);
    return std::make_unique<BodyGesture>(workbench, *id, picker.area(), pointer);
}

} // namespace knotwork
