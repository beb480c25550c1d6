#include "core/base/Text.h"
#include "core/scene/SceneEdits.h"
#include "ui/viewport/Gesture.h"

#include <map>

// The tools that act on whatever a stroke of the pointer covers.
namespace knotwork {
namespace {

constexpr double brushRadius = 22; // logical pixels

class StrokeGesture : public Gesture {
public:
    StrokeGesture(Workbench& workbench, const Pointer& pressed)
        : m_workbench(workbench), m_pressed(pressed), m_last(pressed.position)
    {
    }
    ~StrokeGesture() override { m_workbench.setSketch({}); }

    void move(const Pointer& pointer) final
    {
        const Picker picker = m_pressed.picker(m_workbench);
        m_workbench.setSketch(stroke(picker, picker.inPicture(m_pressed.position), picker.inPicture(m_last),
                                     picker.inPicture(pointer.position)));
        m_last = pointer.position;
    }

protected:
    /// Acts on the stroke's newest piece, and returns what to draw of it.
    virtual QPainterPath stroke(const Picker& picker, QPointF start, QPointF from, QPointF to) = 0;

    Workbench& m_workbench;
    Pointer m_pressed;

private:
    QPointF m_last;
};

/// Shift adds to the selection and Ctrl takes from it.
class SelectGesture : public StrokeGesture {
public:
    SelectGesture(Workbench& workbench, const Pointer& pressed, bool brushes)
        : StrokeGesture(workbench, pressed), m_before(workbench.knotSelection()), m_brushes(brushes)
    {
    }

    void cancel() override { m_workbench.selectKnots(m_before); }

private:
    QPainterPath stroke(const Picker& picker, QPointF start, QPointF from, QPointF to) override
    {
        const double radius = brushRadius * m_pressed.pixelRatio;
        const QRectF box = QRectF(start, to).normalized();
        const QRectF part = m_brushes ? QRectF(from, to).normalized() + QMarginsF(1, 1, 1, 1) * radius : box;
        if (!m_brushes)
            m_covered.clear();
        const std::optional<KnotHit> clicked = box.isNull() && !m_brushes ? picker.knot() : std::nullopt;
        if (clicked)
            m_covered[clicked->net] = {clicked->knot};
        for (const NetFrame& net : m_workbench.frame().nets) {
            const std::vector<Knot> knots = picker.knotsWhere(net, part, [&](QPointF at) {
                return !m_brushes || distanceToSegment(at, from, to) <= radius;
            });
            std::vector<Knot> both;
            std::ranges::set_union(m_covered[net.id], knots, std::back_inserter(both));
            m_covered[net.id] = std::move(both);
        }
        select();

        QPainterPath outline;
        if (m_brushes)
            outline.addEllipse(to, radius, radius);
        else
            outline.addRect(box);
        return outline;
    }

    /// A selection lies in one net: the one that is being added to, or else the one most covered.
    void select()
    {
        const bool adds = m_pressed.modifiers.testFlag(Qt::ShiftModifier) && !m_before.isEmpty();
        const bool removes = m_pressed.modifiers.testFlag(Qt::ControlModifier);
        const auto most =
            std::ranges::max_element(m_covered, {}, [](const auto& entry) { return entry.second.size(); });
        const ObjectId net = adds || removes || most == m_covered.end() ? m_before.net : most->first;
        std::vector<Knot> knots;
        if (removes)
            std::ranges::set_difference(*m_before.knots, m_covered[net], std::back_inserter(knots));
        else
            std::ranges::set_union(adds ? *m_before.knots : std::vector<Knot>(), m_covered[net],
                                   std::back_inserter(knots));
        m_workbench.selectKnots({net, std::make_shared<const std::vector<Knot>>(std::move(knots))});
    }

    KnotSelection m_before;
    bool m_brushes;
    std::map<ObjectId, std::vector<Knot>> m_covered;
};

class CutGesture : public StrokeGesture {
public:
    CutGesture(Workbench& workbench, const Pointer& pressed) : StrokeGesture(workbench, pressed)
    {
        workbench.document().beginGesture();
    }

    void finish() override { m_workbench.document().endGesture(); }
    void cancel() override { m_workbench.document().cancelGesture(); }

private:
    QPainterPath stroke(const Picker& picker, QPointF /*start*/, QPointF from, QPointF to) override
    {
        bool cutsMore = false;
        for (const NetFrame& net : m_workbench.frame().nets) {
            for (const ThreadNumber thread : picker.threadsAcross(net, from, to)) {
                m_cut[net.id].push_back(thread);
                cutsMore = true;
            }
        }
        if (cutsMore)
            m_workbench.editGesture(Text::tr("Cut Threads"), [&](Scene& scene) {
                for (const auto& [id, threads] : m_cut)
                    cutThreads(*scene.find(id), threads);
            });
        if (m_trail.elementCount() == 0)
            m_trail.moveTo(from);
        m_trail.lineTo(to);
        return m_trail;
    }

    std::map<ObjectId, std::vector<ThreadNumber>> m_cut;
    QPainterPath m_trail;
};

std::unique_ptr<Gesture> begun(std::unique_ptr<Gesture> gesture, const Pointer& pointer)
{
    gesture->move(pointer);
    return gesture;
}

} // namespace

std::unique_ptr<Gesture> startBox(Workbench& workbench, const Pointer& pointer)
{
    return begun(std::make_unique<SelectGesture>(workbench, pointer, false), pointer);
}

std::unique_ptr<Gesture> startBrush(Workbench& workbench, const Pointer& pointer)
{
    return begun(std::make_unique<SelectGesture>(workbench, pointer, true), pointer);
}

std::unique_ptr<Gesture> startCut(Workbench& workbench, const Pointer& pointer)
{
    return std::make_unique<CutGesture>(workbench, pointer);
}

} // namespace knotwork
