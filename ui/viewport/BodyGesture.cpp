#include "core/base/Text.h"
#include "core/scene/SceneEdits.h"
#include "ui/viewport/Gesture.h"

namespace knotwork {
namespace {

/// Running, the hand pulls a body, which keeps its speed when it is let go. Paused, the body is put somewhere
/// else.
class BodyGesture : public Gesture {
public:
    BodyGesture(Workbench& workbench, ObjectId id, const EyeArea& seenIn, const Pointer& pointer)
        : m_workbench(workbench),
          m_id(id),
          m_seenIn(seenIn),
          m_pressed(pointer.position),
          m_last(pointer),
          m_first(workbench.frame().bodies.at(id)),
          m_firstPosition(workbench.scene().find(id)->position),
          m_start(seenIn.camera(workbench.scene().view).project(m_first.centre))
    {
        workbench.document().beginGesture({.objects = {id}});
        workbench.runner().setGrab(Grab{id, 0, m_first.centre});
    }

    void move(const Pointer& pointer) override
    {
        if (!m_workbench.document().inGesture())
            return;
        m_last = pointer;
        const QPointF shift = m_seenIn.toPicture(pointer.position) - m_seenIn.toPicture(m_pressed);
        m_moved = m_moved || !shift.isNull();
        const glm::dvec3 goal = m_seenIn.camera(m_workbench.scene().view)
                                    .unproject(m_start + glm::dvec3(shift.x(), shift.y(), 0));
        m_workbench.runner().setGrab(Grab{m_id, 0, goal});
        if (m_moved && !m_workbench.runner().isRunning())
            m_workbench.editGesture(Text::tr("Move Body"),
                                    [&](Scene& scene) { put(*scene.find(m_id), goal - m_first.centre); });
    }

    bool roll(double notches) override
    {
        m_start.z = rolledDepth(m_start.z, notches);
        m_moved = true;
        move(m_last);
        return true;
    }

    void finish() override
    {
        if (m_moved && m_workbench.runner().isRunning())
            m_workbench.document().keepGesture(Text::tr("Move Body"));
        m_workbench.document().endGesture();
        m_workbench.runner().setGrab(std::nullopt);
    }

    void cancel() override { m_workbench.document().cancelGesture(); }

private:
    void put(Object& body, const glm::dvec3& shift) const
    {
        if (m_first.atStart)
            moveObject(body, m_firstPosition + shift);
        else
            body.matter()->pose = {m_first.pose.position + shift, m_first.pose.turn};
    }

    Workbench& m_workbench;
    ObjectId m_id;
    EyeArea m_seenIn;
    QPointF m_pressed;
    Pointer m_last;
    BodyFrame m_first;
    glm::dvec3 m_firstPosition;
    glm::dvec3 m_start; ///< its centre on the picture, with its depth
    bool m_moved = false;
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
