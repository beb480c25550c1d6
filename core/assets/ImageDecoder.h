#pragma once

#include <QImage>

namespace knotwork {

/// Decodes an image file into Format_RGBA8888, or Format_RGBX8888 if every pixel is opaque.
/// Throws an ImportFailure about `name`.
QImage decodeImage(const QByteArray& bytes, const QString& name);

/// Marks an RGBA8888 image as RGBX8888 if it is opaque.
QImage withKnownOpacity(QImage image);

} // namespace knotwork
