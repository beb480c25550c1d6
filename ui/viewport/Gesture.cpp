#include "ui/viewport/Gesture.h"

#include "core/base/Text.h"

namespace knotwork {

std::vector<ToolInfo> tools()
{
    return {{"grab", Text::tr("Grab"), "G",
             Text::tr("Drag a knot to pull it. Middle click pins, right drag turns, the wheel zooms."),
             startGrab},
            {"pin", Text::tr("Pin"), "I", Text::tr("Click a knot to pin or release it."), startPin}};
}

} // namespace knotwork
