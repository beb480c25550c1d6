#pragma once

#include "core/simulation/Picking.h"
#include "ui/workbench/Workbench.h"

namespace knotwork {

/// Where the pointer is on the viewport, in physical pixels.
struct Pointer {
    QPointF position;
    QSize viewport;
    double pixelRatio;
    Qt::KeyboardModifiers modifiers;

    [[nodiscard]] Picker picker(Workbench& workbench) const
    {
        return {workbench.scene(), workbench.frame(), workbench.display().stereo(),
                viewport,          position,          pixelRatio};
    }
};

/// What a mouse button does from its press to its release.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer) = 0;
    /// Returns whether it has a use for the wheel.
    virtual bool roll(double /*notches*/) { return false; }
    /// Ends it by pinning the knot in hand. Returns false, and goes on, if there is none.
    virtual bool finishByPinning() { return false; }
    virtual void finish() {}
    virtual void cancel() = 0;
};

/// Each of these answers a press. It returns null if there is nothing more to do. Those that need
/// something under the pointer drag the view if there is nothing.
std::unique_ptr<Gesture> startGrab(Workbench& workbench, const Pointer& pointer);
std::unique_ptr<Gesture> startBodyGrab(Workbench& workbench, const Pointer& pointer);
std::unique_ptr<Gesture> startPin(Workbench& workbench, const Pointer& pointer);
std::unique_ptr<Gesture> startBox(Workbench& workbench, const Pointer& pointer);
std::unique_ptr<Gesture> startBrush(Workbench& workbench, const Pointer& pointer);
std::unique_ptr<Gesture> startCut(Workbench& workbench, const Pointer& pointer);
std::unique_ptr<Gesture> startMeasure(Workbench& workbench, const Pointer& pointer);
std::unique_ptr<Gesture> startPlace(Workbench& workbench, const Pointer& pointer);
/// A click selects the nearest edge, or sews the selected one to it.
std::unique_ptr<Gesture> startSew(Workbench& workbench, const Pointer& pointer);
/// A click pins or releases a knot, and a drag moves the view.
std::unique_ptr<Gesture> startPinOrViewDrag(Workbench& workbench, const Pointer& pointer);
/// Turns the view, or with Shift pans it. `click` is called if the pointer never moves.
std::unique_ptr<Gesture> startViewDrag(Workbench& workbench, const Pointer& pointer,
                                       const std::function<void()>& click = {});

/// As a drag across the picture would. `drag` is in the picture's widths and heights.
void dragView(View& view, QPointF drag, double aspect, bool pans);

struct ToolInfo {
    QString icon;
    QString label;
    QString shortcut;
    QString hint;
    std::unique_ptr<Gesture> (*start)(Workbench&, const Pointer&);
};

/// What the left button can do, in the order of Tool.
std::vector<ToolInfo> tools();

} // namespace knotwork
