#include "core/base/Text.h"
#include "core/results/Measures.h"
#include "core/scene/SceneEdits.h"
#include "ui/viewport/CarryGesture.h"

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

class GrabGesture : public CarryGesture {
public:
    GrabGesture(Workbench& workbench, const KnotHit& hit, const Pointer& pointer)
        : CarryGesture(workbench, hit.net, workbench.frame().net(hit.net)->position(hit.knot), hit.seenIn,
                       pointer),
          m_grab{hit.net, hit.knot, workbench.frame().net(hit.net)->position(hit.knot)}
    {
        if (const KnotSelection& selection = workbench.knotSelection(); selection.net == hit.net) {
            std::vector<Knot> pins =
                pinnedAmong(*workbench.scene().find(hit.net)->as<Net>(), *selection.knots);
            if (std::erase(pins, hit.knot) > 0)
                m_grab.companions = std::move(pins);
        }
        workbench.runner().setGrab(m_grab);
    }

    void finish() override
    {
        if (hasMoved())
            workbench().editGesture(m_grab.companions.empty() ? Text::tr("Move Knot") : Text::tr("Move Pins"),
                                    [&](Scene& scene) { putDown(*scene.find(m_grab.object)); });
        letGo();
    }

    bool finishByPinning() override
    {
        workbench().editGesture(Text::tr("Pin Knot"), [&](Scene& scene) {
            putDown(*scene.find(m_grab.object));
            setPinned(*scene.find(m_grab.object), {&m_grab.knot, 1}, true);
        });
        letGo();
        return true;
    }

private:
    void carryTo(const glm::dvec3& goal) override
    {
        m_grab.position = goal;
        workbench().runner().setGrab(m_grab);
        workbench().settler().followPin(m_grab);
    }

    /// Running cord may not have let the knot come all the way, and keeps its own motion.
    void putDown(Object& object) const
    {
        Net& net = *object.as<Net>();
        const bool keepsMoving = net.isPhysical() && net.pose && workbench().runner().isRunning();
        const auto pin = std::ranges::find(net.listedPins, m_grab.knot, &Pin::knot);
        if (const bool hasSlid = keepsMoving && pin != net.listedPins.end() && !pin->slides.empty(); !hasSlid)
            movePins(object, m_grab.knot, m_grab.companions, m_grab.position);
        if (keepsMoving) {
            net.pose = std::make_shared<const Pose>(*net.pose); // a pose of its own makes it an undo step
            return;
        }
        moveKnot(object, m_grab.knot, m_grab.position);
        if (!m_grab.companions.empty())
            bringToPins(object, m_grab.companions);
    }

    Grab m_grab;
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
