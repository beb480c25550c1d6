#include "core/assets/ImportExchange.h"

#include "core/base/Error.h"
#include "core/base/Text.h"

#include <QDataStream>
#include <QFile>

namespace knotwork {
namespace {

/// Lists each struct's fields once, for both directions. Writing leaves the values as they are.
template <bool Reads>
class Archive {
public:
    template <class T>
    static void transfer(const QString& path, T& value)
    {
        Archive archive(path);
        archive.visit(value);
        if (archive.m_stream.status() != QDataStream::Ok || (!Reads && !archive.m_file.flush()))
            archive.fail();
    }

private:
    explicit Archive(const QString& path) : m_file(path), m_stream(&m_file)
    {
        if (!m_file.open(Reads ? QIODevice::ReadOnly : QIODevice::WriteOnly))
            fail();
    }

    [[noreturn]] void fail() const
    {
        throw Error(m_file.fileName(),
                    Text::tr("Could not use a temporary file: %1").arg(m_file.errorString()));
    }

    void bytes(void* data, std::size_t count)
    {
        const auto size = static_cast<qint64>(count);
        auto* start = static_cast<char*>(data);
        if (size > 0 && (Reads ? m_file.read(start, size) : m_file.write(start, size)) != size)
            fail();
    }

    template <class... Fields>
    void fields(Fields&... each)
    {
        (visit(each), ...);
    }

    template <class T>
    void visit(T& value)
    {
        if constexpr (std::is_trivially_copyable_v<T>)
            bytes(&value, sizeof value);
        else if constexpr (Reads)
            m_stream >> value;
        else
            m_stream << value;
    }

    template <class T>
    void visit(std::vector<T>& list)
    {
        std::size_t size = list.size();
        visit(size);
        list.resize(size);
        if constexpr (std::is_trivially_copyable_v<T>)
            bytes(list.data(), size * sizeof(T));
        else
            for (T& item : list)
                visit(item);
    }

    void visit(QImage& image)
    {
        QSize size = image.size();
        QImage::Format format = image.format();
        fields(size, format);
        if constexpr (Reads)
            image = QImage(size, format);
        bytes(image.bits(), image.sizeInBytes());
    }

    void visit(ModelSource& s) { fields(s.path, s.packed); }
    void visit(ImportNote& n) { fields(n.kind, n.subject); }
    void visit(Texture& t) { fields(t.type, t.index, t.source, t.image, t.sampling); }
    void visit(Material& m) { fields(m.name, m.finish, m.textures); }
    void visit(Mesh& m)
    {
        fields(m.primitive, m.material, m.positions, m.normals, m.uvs[0], m.uvs[1], m.colours, m.indices);
    }
    void visit(ModelData& m) { fields(m.meshes, m.materials, m.images, m.bounds, m.warnings, m.sources); }
    void visit(ImportResult& r) { fields(r.succeeded, r.failure, r.model); }

    QFile m_file;
    QDataStream m_stream;
};

} // namespace

void ImportExchange::write(const ModelSource& source) const
{
    Archive<false>::transfer(m_folder + "/source", const_cast<ModelSource&>(source));
}

void ImportExchange::write(const ImportResult& result) const
{
    Archive<false>::transfer(m_folder + "/result", const_cast<ImportResult&>(result));
}

ModelSource ImportExchange::readSource() const
{
    ModelSource source;
    Archive<true>::transfer(m_folder + "/source", source);
    return source;
}

ImportResult ImportExchange::readResult() const
{
    ImportResult result;
    Archive<true>::transfer(m_folder + "/result", result);
    return result;
}

} // namespace knotwork
