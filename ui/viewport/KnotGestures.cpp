#include "core/base/Text.h"
#include "core/results/ResultTables.h"
#include "core/scene/SceneEdits.h"
#include "ui/viewport/Gesture.h"

namespace knotwork {
namespace {

/// The knot under the pointer, unless an edit has reshaped its net since the frame on show.
std::optional<KnotHit> selectKnot(Workbench& workbench, const Pointer& pointer)
{
    const Picker picker = pointer.picker(workbench);
    const std::optional<KnotHit> hit = picker.knot();
    if (const std::optional<ObjectId> id = hit ? hit->net : picker.object())
        workbench.select(*id);
    if (hit && workbench.scene().find(hit->net)->as<Net>()->shape !=
                   workbench.frame().net(hit->net)->topology->shape)
        return std::nullopt;
    return hit;
}

class GrabGesture : public Gesture {
public:
    GrabGesture(Workbench& workbench, const KnotHit& hit, const Pointer& pointer)
        : m_workbench(workbench),
          m_seenIn(hit.seenIn),
          m_pressed(pointer.position),
          m_last(pointer),
          m_grab{hit.net, hit.knot, workbench.frame().net(hit.net)->position(hit.knot)},
          m_start(m_seenIn.camera(workbench.scene().view).project(m_grab.position))
    {
        if (const KnotSelection& selection = workbench.knotSelection(); selection.net == hit.net) {
            std::vector<Knot> pins =
                pinnedAmong(*workbench.scene().find(hit.net)->as<Net>(), *selection.knots);
            if (std::erase(pins, hit.knot) > 0)
                m_grab.companions = std::move(pins);
        }
        workbench.document().beginGesture({.objects = {hit.net}});
        workbench.runner().setGrab(m_grab);
    }

    void move(const Pointer& pointer) override
    {
        if (!m_workbench.document().inGesture())
            return;
        m_last = pointer;
        const QPointF shift = m_seenIn.toPicture(pointer.position) - m_seenIn.toPicture(m_pressed);
        m_moved = m_moved || !shift.isNull();
        m_grab.position = m_seenIn.camera(m_workbench.scene().view)
                              .unproject(m_start + glm::dvec3(shift.x(), shift.y(), 0));
        m_workbench.runner().setGrab(m_grab);
        m_workbench.settler().followPin(m_grab);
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
        if (m_moved)
            m_workbench.editGesture(m_grab.companions.empty() ? Text::tr("Move Knot") : Text::tr("Move Pins"),
                                    [&](Scene& scene) { putDown(*scene.find(m_grab.object)); });
        letGo();
    }

    bool finishByPinning() override
    {
        m_workbench.editGesture(Text::tr("Pin Knot"), [&](Scene& scene) {
            putDown(*scene.find(m_grab.object));
            setPinned(*scene.find(m_grab.object), {&m_grab.knot, 1}, true);
        });
        letGo();
        return true;
    }

    void cancel() override { m_workbench.document().cancelGesture(); }

private:
    /// Running cord may not have let the knot come all the way, and keeps its own motion.
    void putDown(Object& object) const
    {
        Net& net = *object.as<Net>();
        const bool keepsMoving = net.isPhysical() && net.pose && m_workbench.runner().isRunning();
        movePins(object, m_grab.knot, m_grab.companions, m_grab.position);
        if (keepsMoving) {
            net.pose = std::make_shared<const Pose>(*net.pose); // a pose of its own makes it an undo step
            return;
        }
        moveKnot(object, m_grab.knot, m_grab.position);
        if (!m_grab.companions.empty())
            bringToPins(object, m_grab.companions);
    }

    void letGo()
    {
        m_workbench.document().endGesture();
        m_workbench.runner().setGrab(std::nullopt);
    }

    Workbench& m_workbench;
    EyeArea m_seenIn;
    QPointF m_pressed;
    Pointer m_last;
    Grab m_grab;
    glm::dvec3 m_start; ///< the knot on the picture, with its depth
    bool m_moved = false;
};

class MeasureGesture : public Gesture {
public:
    MeasureGesture(Workbench& workbench, const EyeArea& seenIn, const glm::dvec3& from)
        : m_workbench(workbench), m_seenIn(seenIn), m_from(from)
    {
    }
    ~MeasureGesture() override { m_workbench.setSketch({}); }

    void move(const Pointer& pointer) override
    {
        const std::optional<SurfaceHit> hit = pointer.picker(m_workbench).point();
        if (!hit)
            return;
        const View& view = m_workbench.scene().view;
        const auto pixel = [&](const glm::dvec3& point) {
            const glm::dvec3 seen = m_seenIn.camera(view).project(point);
            return QPointF(seen.x, seen.y);
        };
        const glm::dvec3 to = hit->position;
        m_reading = Text::tr("Distance %1, of which %2 is height")
                        .arg(formatLength(glm::distance(m_from, to), view.units),
                             formatLength(std::abs(to.y - m_from.y), view.units));
        QPainterPath line(pixel(m_from));
        line.lineTo(pixel(to));
        m_workbench.setSketch(line);
        m_workbench.setCaption({m_reading, pixel(to)});
    }

    void finish() override
    {
        if (!m_reading.isEmpty())
            m_workbench.noticeShown({"measure", m_reading});
    }

    void cancel() override { m_workbench.setCaption({}); }

private:
    Workbench& m_workbench;
    EyeArea m_seenIn;
    glm::dvec3 m_from;
    QString m_reading;
};

void pinOrRelease(Workbench& workbench, const KnotHit& hit)
{
    const Object* net = workbench.scene().find(hit.net); // a key may have deleted it since the press
    if (!net || hit.knot >= net->as<Net>()->shape.knotCount())
        return;
    const bool pinned = !pinnedAmong(*net->as<Net>(), {&hit.knot, 1}).empty();
    workbench.edit(pinned ? Text::tr("Release Knot") : Text::tr("Pin Knot"),
                   [&](Scene& scene) { togglePin(*scene.find(hit.net), hit.knot); });
}

} // namespace

std::unique_ptr<Gesture> startMeasure(Workbench& workbench, const Pointer& pointer)
{
    const Picker picker = pointer.picker(workbench);
    const std::optional<SurfaceHit> hit = picker.point();
    if (!hit)
        return startViewDrag(workbench, pointer);
    workbench.select(hit->object);
    return std::make_unique<MeasureGesture>(workbench, picker.area(), hit->position);
}

std::unique_ptr<Gesture> startGrab(Workbench& workbench, const Pointer& pointer)
{
    const std::optional<KnotHit> hit = selectKnot(workbench, pointer);
    return hit ? std::make_unique<GrabGesture>(workbench, *hit, pointer) : startBodyGrab(workbench, pointer);
}

std::unique_ptr<Gesture> startPin(Workbench& workbench, const Pointer& pointer)
{
    const std::optional<KnotHit> hit = selectKnot(workbench, pointer);
    if (!hit)
        return startViewDrag(workbench, pointer);
    pinOrRelease(workbench, *hit);
    return nullptr;
}

std::unique_ptr<Gesture> startPinOrViewDrag(Workbench& workbench, const Pointer& pointer)
{
    // The knot is that of the press, since a running net has moved on by the release.
    return startViewDrag(workbench, pointer, [&workbench, hit = selectKnot(workbench, pointer)] {
        if (hit)
            pinOrRelease(workbench, *hit);
    });
}

} // namespace knotwork
