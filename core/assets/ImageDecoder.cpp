#include "core/assets/ImageDecoder.h"

#include "core/assets/ImportNote.h"
#include "core/base/Limits.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <stb/stb_image.h>

namespace knotwork {

QImage withKnownOpacity(QImage image)
{
    const uchar* bytes = image.constBits();
    uchar alpha = 255;
    for (qsizetype i = 3, end = image.sizeInBytes(); i < end; i += 4)
        alpha &= bytes[i];
    if (alpha == 255)
        image.reinterpretAsFormat(QImage::Format_RGBX8888);
    return image;
}

QStringList imageExtensions()
{
    return {"png", "jpg", "jpeg", "tga", "bmp", "gif", "webp", "tif", "tiff"};
}

bool isImageFile(const QString& path)
{
    return imageExtensions().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void EarlyImages::start(const QByteArray& bytes)
{
    // An image must not take more of the import's memory than its own size has earned.
    QSize size;
    int channels = 0;
    if (m_images.contains(bytes) || bytes.size() > INT_MAX ||
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.constData()),
                              static_cast<int>(bytes.size()), &size.rwidth(), &size.rheight(),
                              &channels) == 0 ||
        qint64{size.width()} * size.height() > 25 * bytes.size())
        return;
    m_tasks.run([bytes, image = m_images[bytes] = std::make_shared<QImage>()] {
        try {
            *image = decodeImage(bytes, {});
        } catch (const std::exception&) {
            *image = {}; // it is tried again, and reported, if a material uses it
        }
    });
}

QImage decodeImage(const QByteArray& bytes, const QString& name)
{
    const auto checkSize = [&](QSize size) {
        if (std::max(size.width(), size.height()) > limits::imageSide)
            throw ImportFailure(ImportNote::Kind::OversizedTexture, name);
    };
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.constData());
    const auto length = static_cast<int>(std::min<qsizetype>(bytes.size(), INT_MAX));
    QSize size;
    int channels = 0;
    QImage image;
    if (stbi_info_from_memory(data, length, &size.rwidth(), &size.rheight(), &channels) != 0) {
        checkSize(size);
        if (stbi_uc* pixels =
                stbi_load_from_memory(data, length, &size.rwidth(), &size.rheight(), &channels, 4))
            image =
                QImage(pixels, size.width(), size.height(), QImage::Format_RGBA8888, stbi_image_free, pixels);
    } else { // stb_image reads neither WebP nor TIFF
        QBuffer buffer;
        buffer.setData(bytes);
        QImageReader reader(&buffer);
        checkSize(reader.size());
        QImageReader::setAllocationLimit(0);
        image = reader.read().convertToFormat(QImage::Format_RGBA8888);
    }
    if (image.isNull())
        throw ImportFailure(ImportNote::Kind::UnreadableTexture, name);
    if (channels == 1 || channels == 3) {
        image.reinterpretAsFormat(QImage::Format_RGBX8888);
        return image;
    }
    return withKnownOpacity(std::move(image));
}

} // namespace knotwork
