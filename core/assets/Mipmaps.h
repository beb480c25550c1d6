#pragma once

#include <QImage>

namespace knotwork {

/// The next level of an RGBA8888 image's mipmap. With `holdsColour`, it is averaged in linear light.
/// A software renderer takes ten times as long over this.
QImage halved(const QImage& image, bool holdsColour);

} // namespace knotwork
