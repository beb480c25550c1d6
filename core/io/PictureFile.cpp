#include "core/io/PictureFile.h"

#include "core/base/Error.h"

#include <QFileInfo>

#include <spng.h>
#include <turbojpeg.h>

namespace knotwork {

bool isPictureFile(const QString& path)
{
    return QStringList{"png", "jpg", "jpeg", "jps"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QByteArray encodePng(const QImage& picture)
{
    // Qt's writer tries five filters on every row, and takes four times as long.
    const bool hasAlpha = picture.hasAlphaChannel();
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context(spng_ctx_new(SPNG_CTX_ENCODER),
                                                                 spng_ctx_free);
    QByteArray bytes;
    spng_set_png_stream(
        context.get(),
        [](spng_ctx*, void* all, void* part, std::size_t size) {
            static_cast<QByteArray*>(all)->append(static_cast<const char*>(part),
                                                  static_cast<qsizetype>(size));
            return 0;
        },
        &bytes);
    spng_ihdr header{
        static_cast<std::uint32_t>(picture.width()), static_cast<std::uint32_t>(picture.height()), 8,
        static_cast<std::uint8_t>(hasAlpha ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA : SPNG_COLOR_TYPE_TRUECOLOR)};
    spng_set_ihdr(context.get(), &header);
    spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 2);
    int status = spng_encode_image(context.get(), nullptr, 0, SPNG_FMT_PNG,
                                   SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE);
    for (int y = 0; status == 0 && y < picture.height(); ++y) {
        const QImage row = picture.copy(0, y, picture.width(), 1)
                               .convertToFormat(hasAlpha ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
        status = spng_encode_row(context.get(), row.constBits(), row.sizeInBytes());
    }
    if (status != SPNG_EOI)
        throw Error(spng_strerror(status));
    return bytes;
}

OutputFile encodePicture(const QImage& picture, const QString& path)
{
    if (path.endsWith(".png", Qt::CaseInsensitive))
        return {path, encodePng(picture)};
    // Qt's writer halves the resolution of colour, which mixes an anaglyph's eyes.
    constexpr int quality = 95;
    const QImage rgb = picture.convertToFormat(QImage::Format_RGBX8888);
    const std::unique_ptr<void, int (*)(tjhandle)> encoder(tjInitCompress(), tjDestroy);
    unsigned char* start = nullptr;
    unsigned long size = 0;
    const int status = tjCompress2(encoder.get(), rgb.constBits(), rgb.width(), 0, rgb.height(), TJPF_RGBX,
                                   &start, &size, TJSAMP_444, quality, 0);
    const std::unique_ptr<unsigned char, void (*)(unsigned char*)> bytes(start, tjFree);
    if (status != 0)
        throw Error(path, tjGetErrorStr2(encoder.get()));
    return {path, QByteArray(reinterpret_cast<const char*>(start), static_cast<qsizetype>(size))};
}

} // namespace knotwork
