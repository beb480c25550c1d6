#include "core/io/PictureFile.h"

#include "core/base/Error.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>

namespace knotwork {

bool isPictureFile(const QString& path)
{
    return QStringList{"png", "jpg", "jpeg"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

OutputFile encodePicture(const QImage& picture, const QString& path)
{
    const bool png = path.endsWith(".png", Qt::CaseInsensitive);
    QBuffer buffer;
    QImageWriter writer(&buffer, png ? "png" : "jpeg");
    writer.setQuality(png ? 80 : 95); // for PNG this picks a quick level of compression, and loses nothing
    if (!writer.write(picture))
        throw Error(path, writer.errorString());
    return {path, buffer.data()};
}

} // namespace knotwork
