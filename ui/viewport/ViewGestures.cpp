#include "core/base/Limits.h"
#include "ui/viewport/Gesture.h"

namespace knotwork {
namespace {

class ViewGesture : public Gesture {
public:
    ViewGesture(Workbench& workbench, const Pointer& pointer, std::function<void()> click)
        : m_document(workbench.document()),
          m_start(workbench.scene().view),
          m_seenIn(eyeAreas(workbench.display().stereo(), pointer.viewport)[0]),
          m_pressed(pointer),
          m_click(std::move(click))
    {
    }

    void move(const Pointer& pointer) override
    {
        constexpr double tremble = 3; // logical pixels that a hand moves in a click
        const QPointF drag = pointer.position - m_pressed.position;
        m_moved = m_moved || drag.manhattanLength() > tremble * pointer.pixelRatio;
        if (!m_moved)
            return;
        m_document.changeView([&](View& view) {
            putBack(view);
            dragView(view, {drag.x() / m_seenIn.area.width(), drag.y() / m_seenIn.area.height()},
                     m_seenIn.aspect(), m_pressed.modifiers.testFlag(Qt::ShiftModifier));
        });
    }

    void finish() override
    {
        if (!m_moved && m_click)
            m_click();
    }

    void cancel() override
    {
        m_document.changeView([&](View& view) { putBack(view); });
    }

private:
    void putBack(View& view) const
    {
        view.rotation = m_start.rotation;
        view.target = m_start.target;
        view.orthographic = m_start.orthographic;
    }

    Document& m_document;
    View m_start;
    EyeArea m_seenIn;
    Pointer m_pressed;
    std::function<void()> m_click;
    bool m_moved = false;
};

} // namespace

void dragView(View& view, QPointF drag, double aspect, bool pans)
{
    if (!pans) { // half a turn for each width or height
        view.turn(glm::pi<double>() * drag.x(), glm::pi<double>() * drag.y());
        return;
    }
    // What lies at the target's depth follows the pointer.
    const Camera camera(view, Eye::Centre, {aspect, 1});
    view.target = limits::within(
        camera.unproject(camera.project(view.target) - glm::dvec3(drag.x() * aspect, drag.y(), 0)));
}

std::unique_ptr<Gesture> startViewDrag(Workbench& workbench, const Pointer& pointer,
                                       const std::function<void()>& click)
{
    return std::make_unique<ViewGesture>(workbench, pointer, click);
}

} // namespace knotwork
