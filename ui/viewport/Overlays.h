#pragma once

#include "ui/render/Renderer.h"

#include <QPainterPath>

// What the window lays over each eye's picture. Sizes and places are in physical pixels.
namespace knotwork {

constexpr std::array<Colour, 3> axisColours{{{0xd9574f}, {0x4fa356}, {0x4a86e8}}};

/// The world's axes as the view turns them, in the bottom left corner.
Overlay axisMarker(const Scene& scene, QSize eye, double pixelRatio);

/// The colour scale with its values, in the bottom right corner.
Overlay legend(const Scene& scene, double top, QSize eye, double pixelRatio);

enum class Tone : std::uint8_t { Plain, Alarm };

/// A few words beside a point.
Overlay caption(const QString& text, QPointF beside, QSize eye, double pixelRatio, Tone tone = Tone::Plain);

/// A few words in the middle of the bottom edge.
Overlay subtitle(const QString& text, QSize eye, double pixelRatio);

/// Fills one eye's picture with its letter. `side` is -1 for the left eye and 1 for the right.
Overlay testCard(int side, QSize eye);
/// The outline of a selection or of a cut.
Overlay sketch(const QPainterPath& path, QSize eye, double pixelRatio);

} // namespace knotwork
