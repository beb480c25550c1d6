#include "ui/viewport/Gesture.h"

#include "core/base/Text.h"

namespace knotwork {

std::vector<ToolInfo> tools()
{
    const QString drawingHint = Text::tr(
        "Click where it starts and where it ends, or type its length and press Enter. With Shift, a point lies in the air.");
    // Their clicks are LineDrawer's.
    const auto turnView = [](Workbench& workbench, const Pointer& pointer) {
        return startViewDrag(workbench, pointer);
    };
    return {
        {"grab", Text::tr("Grab"), "G",
         Text::tr(
             "Drag a knot or a body to pull it, or empty space to turn. Middle click pins, the wheel zooms."),
         startGrab},
        {"pin", Text::tr("Pin"), "I", Text::tr("Click a knot to pin or release it."), startPin},
        {"box", Text::tr("Select by Box"), "B",
         Text::tr("Click a knot, or drag a box around some. Shift adds, Ctrl takes away."), startBox},
        {"brush", Text::tr("Select by Brush"), "U",
         Text::tr("Drag over knots to select them. Shift adds, Ctrl takes away."), startBrush},
        {"scissors", Text::tr("Scissors"), "K", Text::tr("Drag across threads to cut them."), startCut},
        {"measure", Text::tr("Measure"), "L",
         Text::tr("Drag from one knot, corner or surface to another to measure between them."), startMeasure},
        {"place", Text::tr("Place"), "W",
         Text::tr(
             "Drag an object or an arrow to move it, a ring to turn it, the square to scale it. Ctrl snaps."),
         startPlace},
        {"drawRope", Text::tr("Draw Rope"), "A", drawingHint, turnView},
        {"drawBar", Text::tr("Draw Bar"), "Shift+A", drawingHint, turnView},
        {"sew", Text::tr("Sew"), "Shift+K",
         Text::tr("Click near an edge, and then near the one that it is to be sewn to."), startSew}};
}

} // namespace knotwork
