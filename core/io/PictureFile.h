#pragma once

#include "core/base/Files.h"

#include <QImage>

namespace knotwork {

/// Whether the extension is that of a picture that can be written.
bool isPictureFile(const QString& path);

QByteArray encodePng(const QImage& picture);

/// Encodes by the path's extension.
OutputFile encodePicture(const QImage& picture, const QString& path);

} // namespace knotwork
