#include "ui/viewport/Handles.h"

#include "core/base/Text.h"
#include "core/scene/Placement.h"
#include "ui/viewport/Gesture.h"
#include "ui/viewport/Overlays.h"

namespace knotwork {
namespace {

/// Turns the drag into a distance along the way that the gripped point moves on the screen.
class PlaceGesture : public Gesture {
public:
    PlaceGesture(Workbench& workbench, const Pointer& pointer, const EyeArea& seenIn, const glm::dvec3& grip,
                 std::optional<Handle> handle)
        : m_workbench(workbench),
          m_id(workbench.selected()->id),
          m_seenIn(seenIn),
          m_pressed(seenIn.toPicture(pointer.position)),
          m_camera(seenIn.camera(workbench.scene().view)),
          m_grip(grip),
          m_handle(std::move(handle))
    {
        workbench.document().beginGesture();
    }

    void move(const Pointer& pointer) override
    {
        const QPointF shift = m_seenIn.toPicture(pointer.position) - m_pressed;
        const glm::dvec2 drag(shift.x(), shift.y());
        const bool snaps = pointer.modifiers.testFlag(Qt::ControlModifier);
        const auto along = [&](const glm::dvec3& way) {
            const glm::dvec2 seen =
                100.0 * (m_camera.project(m_grip + way / 100.0) - m_camera.project(m_grip));
            return glm::dot(drag, seen) / std::max(glm::dot(seen, seen), 100.0);
        };
        Similarity change{.pivot = m_handle ? m_handle->centre : m_grip};
        QString label = Text::tr("Move");
        if (!m_handle) {
            change.shift = m_camera.unproject(m_camera.project(m_grip) + glm::dvec3(drag, 0)) - m_grip;
        } else if (m_handle->kind == Handle::Kind::Move) {
            change.shift = along(m_handle->axis) * m_handle->axis;
        } else if (m_handle->kind == Handle::Kind::Turn) {
            const glm::dvec3 axis = glm::normalize(m_handle->axis);
            const double degrees = glm::degrees(along(glm::cross(axis, m_grip - change.pivot)));
            change.turn = glm::angleAxis(glm::radians(snaps ? 15 * std::round(degrees / 15) : degrees), axis);
            label = Text::tr("Rotate");
        } else {
            const double doublings = along(m_handle->axis);
            change.factor = std::exp2(snaps ? std::round(doublings) : doublings);
            label = Text::tr("Resize");
        }
        if (drag != glm::dvec2(0))
            m_workbench.editGesture(label, [&](Scene& scene) { transformObject(*scene.find(m_id), change); });
    }

    void finish() override { m_workbench.document().endGesture(); }
    void cancel() override { m_workbench.document().cancelGesture(); }

private:
    Workbench& m_workbench;
    ObjectId m_id;
    EyeArea m_seenIn;
    QPointF m_pressed;
    Camera m_camera;
    glm::dvec3 m_grip;
    std::optional<Handle> m_handle; ///< without one, the object itself is dragged across the screen
};

} // namespace

std::vector<Handle> handlesOf(Workbench& workbench)
{
    const Object* object = workbench.selected();
    if (workbench.tool() != Tool::Place || !object || !object->visible ||
        workbench.frame().boundsOf(*object).isEmpty())
        return {};
    const View& view = workbench.scene().view;
    const glm::dvec3 centre = workbench.frame().boundsOf(*object).centre();
    const Camera camera(view, Eye::Centre, {1, 1}, workbench.display().stereo().output == StereoOutput::Off);
    const double size = 0.17 / camera.pixelsPerMetre(camera.project(centre).z);
    const glm::dmat3 screen = glm::mat3_cast(glm::conjugate(glm::normalize(view.rotation))) * size;
    std::vector<Handle> handles;
    for (int i = 0; i < 3 && size > 0; ++i) {
        const glm::dmat3 axes = workbench.scene().axes().toWorld() * size;
        handles.push_back({Handle::Kind::Move, centre, axes[i], {axisColours.at(i)}});
        handles.back().strokes.addArrow(centre + 0.15 * axes[i], 0.85 * axes[i], view);
        if (object->as<Walk>())
            continue;
        handles.push_back({Handle::Kind::Turn, centre, axes[i], {axisColours.at(i)}});
        for (int end = 0; end < 96; ++end) {
            const int step = (end + 1) / 2;
            const double angle = glm::two_pi<double>() * step / 48;
            handles.back().strokes.ends.push_back(
                centre + 0.62 * (std::cos(angle) * axes[(i + 1) % 3] + std::sin(angle) * axes[(i + 2) % 3]));
        }
    }
    Handle& scale = handles.emplace_back(
        Handle{Handle::Kind::Scale, centre, 0.68 * (screen[0] + screen[1]), {{0xffc21f}}});
    for (const int corner : {0, 1, 1, 3, 3, 2, 2, 0, 0, 3})
        scale.strokes.ends.push_back(centre + scale.axis +
                                     screen * glm::dvec3(corner & 1, corner >> 1, 0) * 0.12);
    return handles;
}

std::unique_ptr<Gesture> startPlace(Workbench& workbench, const Pointer& pointer)
{
    const Picker picker = pointer.picker(workbench);
    double nearest = 9 * pointer.pixelRatio;
    std::optional<Handle> gripped;
    glm::dvec3 grip(0);
    for (const Handle& handle : handlesOf(workbench)) {
        for (std::size_t i = 0; i < handle.strokes.ends.size(); i += 2) {
            if (const double distance = picker.distanceTo(handle.strokes.ends[i], handle.strokes.ends[i + 1]);
                distance < nearest) {
                nearest = distance;
                gripped = handle;
                grip = (handle.strokes.ends[i] + handle.strokes.ends[i + 1]) / 2.0;
            }
        }
    }
    if (!gripped) {
        const std::optional<ObjectId> id = picker.object();
        if (!id)
            return startViewDrag(workbench, pointer);
        workbench.select(*id);
        grip = workbench.frame().boundsOf(*workbench.selected()).centre();
    }
    return std::make_unique<PlaceGesture>(workbench, pointer, picker.area(), grip, std::move(gripped));
}

} // namespace knotwork
