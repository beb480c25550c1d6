#pragma once

#include <QHash>
#include <QImage>

#include <tbb/task_group.h>

#include <exception>
#include <memory>

namespace knotwork {

/// Decodes an image file into Format_RGBA8888, or Format_RGBX8888 if every pixel is opaque.
/// Throws an ImportFailure about `name`.
QImage decodeImage(const QByteArray& bytes, const QString& name);

/// Marks an RGBA8888 image as RGBX8888 if it is opaque.
QImage withKnownOpacity(QImage image);

QStringList imageExtensions();
/// By its extension.
bool isImageFile(const QString& path);

/// Decodes images on the workers while the geometry is still being read.
class EarlyImages {
public:
    ~EarlyImages() { wait(); }
    void start(const QByteArray& bytes);
    void wait() { m_tasks.wait(); }
    /// After wait(). Null if it was not started, or failed.
    [[nodiscard]] QImage find(const QByteArray& bytes) const
    {
        return m_images.contains(bytes) ? *m_images[bytes] : QImage();
    }

private:
    QHash<QByteArray, std::shared_ptr<QImage>> m_images;
    tbb::task_group m_tasks;
};

} // namespace knotwork
