#include "ui/viewport/CarryGesture.h"

namespace knotwork {

CarryGesture::CarryGesture(Workbench& workbench, ObjectId object, const glm::dvec3& point,
                           const EyeArea& seenIn, const Pointer& pointer)
    : m_workbench(workbench),
      m_seenIn(seenIn),
      m_pressed(pointer.position),
      m_last(pointer),
      m_start(seenIn.camera(workbench.scene().view).project(point))
{
    workbench.document().beginGesture({.objects = {object}});
}

void CarryGesture::move(const Pointer& pointer)
{
    if (!m_workbench.document().inGesture())
        return;
    m_last = pointer;
    const QPointF shift = m_seenIn.toPicture(pointer.position) - m_seenIn.toPicture(m_pressed);
    m_moved = m_moved || !shift.isNull();
    carryTo(
        m_seenIn.camera(m_workbench.scene().view).unproject(m_start + glm::dvec3(shift.x(), shift.y(), 0)));
}

bool CarryGesture::roll(double notches)
{
    constexpr double perNotch = 1.015;
    m_start.z += (std::pow(perNotch, notches) - 1) * std::abs(m_start.z);
    m_moved = true;
    move(m_last);
    return true;
}

void CarryGesture::letGo()
{
    m_workbench.document().endGesture();
    m_workbench.runner().setGrab(std::nullopt);
}

} // namespace knotwork
