#include "core/assets/AssimpFiles.h"

#include "core/assets/GltfRewriter.h"

#include <QBuffer>
#include <QtEndian>
#include <assimp/IOStream.hpp>

namespace knotwork {
namespace {

class DeviceStream : public Assimp::IOStream {
public:
    explicit DeviceStream(std::unique_ptr<QIODevice> device) : m_device(std::move(device)) {}

    size_t Read(void* buffer, size_t size, size_t count) override
    {
        const qint64 read = m_device->read(static_cast<char*>(buffer),
                                           static_cast<qint64>(size) * static_cast<qint64>(count));
        return read > 0 ? read / size : 0;
    }
    aiReturn Seek(size_t offset, aiOrigin origin) override
    {
        const size_t base = origin == aiOrigin_CUR ? Tell() : (origin == aiOrigin_END ? FileSize() : 0);
        const size_t target = base + offset;
        return target <= FileSize() && m_device->seek(static_cast<qint64>(target)) ? aiReturn_SUCCESS
                                                                                   : aiReturn_FAILURE;
    }
    [[nodiscard]] size_t Tell() const override { return m_device->pos(); }
    [[nodiscard]] size_t FileSize() const override { return m_device->size(); }
    size_t Write(const void* /*buffer*/, size_t /*size*/, size_t /*count*/) override { return 0; }
    void Flush() override {}

private:
    std::unique_ptr<QIODevice> m_device;
};

/// assimp takes a binary STL for text unless its size is just what its header says.
std::optional<QByteArray> exactStl(const QByteArray& file, std::vector<ImportNote>& warnings)
{
    constexpr qsizetype header = 84;
    constexpr qsizetype triangle = 50;
    if (file.size() < header || !file.first(header).sliced(header - 4).contains('\0'))
        return std::nullopt;
    const qsizetype size = header + triangle * qFromLittleEndian<quint32>(file.constData() + header - 4);
    if (size > file.size())
        throw ImportFailure(ImportNote::Kind::CutShort);
    if (size == file.size())
        return std::nullopt;
    warnings.push_back(ImportNote::of(
        {QT_TRANSLATE_NOOP("Text", "Bytes after the last triangle left out: %1"), file.size() - size}));
    return file.first(size);
}

} // namespace

AssimpFiles::AssimpFiles(ModelFiles& files, EarlyImages& images) : m_files(files)
{
    const QString suffix = QFileInfo(files.mainName()).suffix().toLower();
    if (suffix == "gltf" || suffix == "glb")
        m_rewritten = plainGltf(files, images, m_warnings);
    else if (suffix == "stl")
        m_rewritten = exactStl(files.contents(files.mainName(), ModelFiles::Purpose::Data), m_warnings);
}

bool AssimpFiles::Exists(const char* name) const
{
    return m_files.open(QString::fromUtf8(name), ModelFiles::Purpose::Data) != nullptr;
}

Assimp::IOStream* AssimpFiles::Open(const char* name, const char* /*mode*/)
{
    const QString wanted = QString::fromUtf8(name);
    if (m_rewritten && wanted == m_files.mainName()) {
        auto buffer = std::make_unique<QBuffer>(&*m_rewritten);
        buffer->open(QIODevice::ReadOnly);
        return new DeviceStream(std::move(buffer));
    }
    if (auto device = m_files.open(wanted, ModelFiles::Purpose::Data))
        return new DeviceStream(std::move(device));
    return nullptr;
}

void AssimpFiles::Close(Assimp::IOStream* stream)
{
    delete stream;
}

} // namespace knotwork
