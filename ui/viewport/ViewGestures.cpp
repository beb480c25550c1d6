#include "core/base/Limits.h"
#include "ui/viewport/Gesture.h"

namespace knotwork {
namespace {

class ViewGesture : public Gesture {
public:
    ViewGesture(Workbench& workbench, const Pointer& pointer)
        : m_document(workbench.document()),
          m_start(workbench.scene().view),
          m_seenIn(eyeAreas(workbench.display().stereo(), pointer.viewport)[0]),
          m_pressed(m_seenIn.toPicture(pointer.position))
    {
    }

    void move(const Pointer& pointer) final
    {
        m_document.changeView([&](View& view) {
            apply(view, m_start, m_seenIn.toPicture(pointer.position) - m_pressed, m_seenIn.size);
        });
    }

    void cancel() final
    {
        m_document.changeView([&](View& view) {
            view.rotation = m_start.rotation;
            view.target = m_start.target;
        });
    }

private:
    virtual void apply(View& view, const View& start, QPointF drag, QSize viewport) const = 0;

    Document& m_document;
    View m_start;
    EyeArea m_seenIn;
    QPointF m_pressed;
};

/// Half a turn for each width or height of the viewport, on top of the rotation at the press.
class TurnGesture : public ViewGesture {
public:
    using ViewGesture::ViewGesture;

private:
    void apply(View& view, const View& start, QPointF drag, QSize viewport) const override
    {
        const glm::dvec3 axis(drag.y() / viewport.height(), drag.x() / viewport.width(), 0);
        const double length = glm::length(axis);
        view.rotation =
            length > 0
                ? glm::normalize(glm::angleAxis(glm::pi<double>() * length, axis / length) * start.rotation)
                : start.rotation;
    }
};

/// What lies at the target's depth follows the pointer.
class PanGesture : public ViewGesture {
public:
    using ViewGesture::ViewGesture;

private:
    void apply(View& view, const View& start, QPointF drag, QSize viewport) const override
    {
        const Camera camera(start, Eye::Centre, {viewport.width(), viewport.height()});
        const glm::dvec3 target =
            camera.unproject(camera.project(start.target) - glm::dvec3(drag.x(), drag.y(), 0));
        view.target = limits::within(target);
    }
};

} // namespace

std::unique_ptr<Gesture> startTurn(Workbench& workbench, const Pointer& pointer)
{
    return std::make_unique<TurnGesture>(workbench, pointer);
}

std::unique_ptr<Gesture> startPan(Workbench& workbench, const Pointer& pointer)
{
    return std::make_unique<PanGesture>(workbench, pointer);
}

} // namespace knotwork
