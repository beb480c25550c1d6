#pragma once

#include "ui/render/Renderer.h"

namespace knotwork::testing {

/// The scene after so many frames, with its models imported and its view framed.
RenderRequest requestFor(Scene scene, Stereo stereo = {}, QSize size = {320, 240}, int frames = 0);

/// The mean position of the pixels that pass the test, or null.
std::optional<QPointF> centreOf(const QImage& picture, const std::function<bool(QColor)>& test);

inline bool isRed(QColor c)
{
    return c.red() > 100 && c.red() > 2 * c.green() && c.red() > 2 * c.blue();
}
inline bool isGreen(QColor c)
{
    return c.green() > 100 && c.green() > 2 * c.red() && 2 * c.green() > 3 * c.blue();
}
inline bool isBlue(QColor c)
{
    return c.blue() > 150 && c.blue() > 2 * c.red() && 2 * c.blue() > 3 * c.green();
}

/// The largest difference in any channel.
int colourDistance(QColor a, QColor b);

} // namespace knotwork::testing
