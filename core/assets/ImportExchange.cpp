#include "core/assets/ImportExchange.h"

namespace knotwork::exchange {
namespace {

/// Lists each struct's fields once, for both directions. Writing leaves the values as they are.
template <bool Reads>
struct Archive {
    void bytes(const void* data, std::size_t count) const
    {
        if (count > 0)
            channel(const_cast<char*>(static_cast<const char*>(data)), count);
    }

    template <class... Fields>
    void fields(Fields&... each)
    {
        (visit(each), ...);
    }

    template <class T>
    void visit(T& value)
    {
        if constexpr (std::is_trivially_copyable_v<T>) {
            bytes(&value, sizeof value);
        } else {
            auto size = value.size();
            visit(size);
            if constexpr (Reads)
                value.resize(size);
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>)
                bytes(std::as_const(value).data(), size * sizeof(typename T::value_type));
            else
                for (auto& item : value)
                    visit(item);
        }
    }

    template <class T>
    void visit(QMap<QString, T>& map)
    {
        QStringList keys = map.keys();
        visit(keys);
        for (const QString& key : keys)
            visit(map[key]);
    }

    void visit(QImage& image)
    {
        QSize size = image.size();
        QImage::Format format = image.format();
        fields(size, format);
        if constexpr (Reads)
            image = QImage(size, format);
        if (image.isNull())
            throw std::bad_alloc();
        bytes(image.constBits(), image.sizeInBytes());
    }

    void visit(ModelSource& s) { fields(s.path, s.packed, s.located); }
    void visit(ImportNote& n) { fields(n.kind, n.subject, n.phrase.source, n.phrase.count, n.phrase.names); }
    void visit(Texture& t) { fields(t.type, t.index, t.source, t.image, t.sampling); }
    void visit(Material& m) { fields(m.name, m.finish, m.textures); }
    void visit(Mesh& m)
    {
        fields(m.primitive, m.material, m.positions, m.normals, m.uvs[0], m.uvs[1], m.colours, m.indices,
               m.quads);
    }
    void visit(ModelData& m)
    {
        fields(m.meshes, m.materials, m.images, m.origin, m.bounds, m.parts, m.warnings, m.sources,
               m.hasUnits, m.frame);
    }
    void visit(ImportResult& r) { fields(r.succeeded, r.failure, r.model); }

    const Channel& channel;
};

template <class T>
T receive(const Channel& channel)
{
    T value;
    Archive<true>{channel}.visit(value);
    return value;
}

} // namespace

void write(const Channel& channel, const ModelSource& source)
{
    Archive<false>{channel}.visit(const_cast<ModelSource&>(source));
}

void write(const Channel& channel, const ImportResult& result)
{
    Archive<false>{channel}.visit(const_cast<ImportResult&>(result));
}

ModelSource readSource(const Channel& channel)
{
    return receive<ModelSource>(channel);
}

ImportResult readResult(const Channel& channel)
{
    return receive<ImportResult>(channel);
}

} // namespace knotwork::exchange
