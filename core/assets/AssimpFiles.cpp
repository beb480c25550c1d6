#include "core/assets/AssimpFiles.h"

#include "core/assets/GltfRewriter.h"
#include "core/assets/PlyCheck.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QTextStream>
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

/// Only a head start: what it misses is decoded later.
void startObjImages(const QByteArray& obj, ModelFiles& files, EarlyImages& images)
{
    const auto named = [](const QString& pattern, const QByteArray& text) {
        return QRegularExpression(pattern, QRegularExpression::MultilineOption)
            .globalMatch(QString::fromUtf8(text));
    };
    for (const QRegularExpressionMatch& library : named(R"(^mtllib\s+(.*\S))", obj.left(10'000)))
        for (const QRegularExpressionMatch& map :
             named(R"(^\s*map_\w+.*\s(\S+)\s*$)",
                   files.contents(library.captured(1), ModelFiles::Purpose::Data)))
            images.start(files.peekImage(map.captured(1)));
}

} // namespace

AssimpFiles::AssimpFiles(ModelFiles& files, EarlyImages& images) : m_files(files)
{
    const QString suffix = QFileInfo(files.mainName()).suffix().toLower();
    if (suffix == "gltf" || suffix == "glb") {
        m_rewritten = plainGltf(files, images, m_warnings);
    } else if (suffix == "ply") {
        m_rewritten = checkedPly(files.contents(files.mainName(), ModelFiles::Purpose::Data));
    } else if (suffix == "obj") {
        QByteArray text = files.contents(files.mainName(), ModelFiles::Purpose::Data);
        if (const auto encoding = QStringConverter::encodingForData(text);
            encoding && encoding != QStringConverter::Utf8)
            text = QTextStream(text).readAll().toUtf8();
        if (!text.contains('\n'))
            text.replace('\r', '\n');
        startObjImages(text, files, images);
        m_rewritten = obj.emplace(std::string_view(text.constData(), text.size())).skeleton;
    }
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
    if (wanted.endsWith(".mtl", Qt::CaseInsensitive) &&
        m_warnings.empty()) // later requests are assimp's guesses
        m_warnings.push_back({ImportNote::Kind::MissingFile, wanted});
    return nullptr;
}

void AssimpFiles::Close(Assimp::IOStream* stream)
{
    delete stream;
}

} // namespace knotwork
