#include "core/assets/GltfRewriter.h"
#include "core/assets/Draco.h"
#include "core/base/Limits.h"
#include "core/base/Words.h"

#include <QtEndian>
#include <nlohmann/json.hpp>

namespace knotwork {
namespace {

constexpr int floatComponents = 5126;
constexpr qsizetype glbHeader = 20; // with the head of the JSON chunk

/// As much of a part as there is, without a copy.
QByteArray viewOf(const QByteArray& bytes, qint64 start, qint64 length)
{
    start = std::min<qint64>(start, bytes.size());
    return QByteArray::fromRawData(bytes.constData() + start, std::min<qint64>(length, bytes.size() - start));
}

class GltfRewriter {
public:
    GltfRewriter(nlohmann::json& root, std::function<QByteArray(std::size_t)> readBuffer)
        : m_root(root), m_readBuffer(std::move(readBuffer))
    {
    }

    /// Returns whether anything changed.
    bool rewrite()
    {
        for (nlohmann::json& texture : listed("textures")) {
            if (!texture.contains("source") && texture.contains("extensions") &&
                texture["extensions"].contains("EXT_texture_webp")) {
                texture["source"] = texture["extensions"]["EXT_texture_webp"].at("source");
                m_changed = true;
            }
        }
        for (nlohmann::json& material : listed("materials"))
            liftUvSets(material);
        for (nlohmann::json& mesh : listed("meshes")) {
            for (nlohmann::json& primitive : mesh.at("primitives")) {
                const nlohmann::json::json_pointer draco("/extensions/KHR_draco_mesh_compression");
                storeAsFloats(primitive.at("attributes"),
                              primitive.contains(draco) ? &primitive[draco] : nullptr);
                for (const nlohmann::json& target : primitive.value("targets", nlohmann::json::array()))
                    storeAsFloats(target, nullptr);
            }
        }
        for (std::size_t node = 0, count = listed("nodes").size(); node < count; ++node) {
            giveOwnMesh(m_root["nodes"][node]);
            spellOutInstances(node);
        }
        for (nlohmann::json& skin : listed("skins"))
            completeSkin(skin);
        return m_changed;
    }

private:
    nlohmann::json& listed(const char* key) { return m_root.contains(key) ? m_root[key] : m_nothing; }

    /// KHR_texture_transform can overrule a texture's set of coordinates.
    void liftUvSets(nlohmann::json& part, int depth = 0)
    {
        constexpr int deepest = 3; // that of a texture in an extension
        const nlohmann::json::json_pointer overruling("/extensions/KHR_texture_transform/texCoord");
        if (!part.is_object() || depth > deepest)
            return;
        if (part.contains(overruling)) {
            part["texCoord"] = part[overruling].get<int>();
            m_changed = true;
        }
        for (nlohmann::json& child : part)
            liftUvSets(child, depth + 1);
    }

    /// assimp keeps morph weights and joints with the mesh, which other nodes may pose otherwise.
    void giveOwnMesh(nlohmann::json& node)
    {
        if (!node.contains("mesh"))
            return;
        const int skin = node.value("skin", -1);
        const auto number = node["mesh"].get<std::size_t>();
        if (!node.contains("weights") && m_skinOfMesh.try_emplace(number, skin).first->second == skin)
            return;
        nlohmann::json mesh = m_root["meshes"].at(number);
        if (node.contains("weights"))
            mesh["weights"] = node["weights"];
        node["mesh"] = m_root["meshes"].size();
        m_root["meshes"].push_back(std::move(mesh));
        m_changed = true;
    }

    /// assimp finds joints by their names, and needs their matrices even if those do nothing.
    void completeSkin(nlohmann::json& skin)
    {
        const auto joints = skin.at("joints").get<std::vector<std::size_t>>();
        for (const std::size_t joint : joints)
            m_root.at("nodes").at(joint)["name"] = "joint #" + std::to_string(joint);
        if (!skin.contains("inverseBindMatrices")) {
            std::vector<float> values(16 * joints.size());
            for (std::size_t i = 0; i < values.size(); ++i)
                values[i] = i % 16 % 5 == 0 ? 1 : 0;
            skin["inverseBindMatrices"] = m_root["accessors"].size();
            m_root["accessors"].push_back(floatAccessor(values, joints.size(), "MAT4"));
        }
        m_changed = true;
    }

    std::vector<float> decode(const nlohmann::json& accessor)
    {
        const std::size_t count = accessor.at("count").get<std::uint32_t>();
        if (count > limits::triangles)
            throw ImportFailure(ImportNote::Kind::TooManyTriangles);
        std::vector<float> values = accessor.contains("bufferView")
                                        ? decodeView(accessor)
                                        : std::vector<float>(count * widthOf(accessor));
        if (!accessor.contains("sparse"))
            return values;
        const nlohmann::json& sparse = accessor["sparse"];
        nlohmann::json given = accessor;
        given.update({{"count", sparse.at("count")}, {"byteOffset", 0}});
        given.update(sparse.at("values"));
        nlohmann::json places{{"count", sparse["count"]}, {"type", "SCALAR"}};
        places.update(sparse.at("indices"));
        const std::vector<float> changed = decodeView(given);
        const std::vector<float> indices = decodeView(places);
        const std::size_t width = widthOf(accessor);
        for (std::size_t i = 0; i < std::min(changed.size(), width * indices.size()); ++i)
            if (const float index = indices[i / width]; index >= 0 && index < static_cast<float>(count))
                values[static_cast<std::size_t>(index) * width + i % width] = changed[i];
        return values;
    }

    const QByteArray& bufferOf(const nlohmann::json& view)
    {
        const auto [entry, isNew] = m_buffers.try_emplace(view.at("buffer").get<std::size_t>());
        if (isNew)
            entry->second = m_readBuffer(entry->first);
        return entry->second;
    }

    static std::size_t widthOf(const nlohmann::json& accessor)
    {
        const nlohmann::json& type = accessor.at("type");
        return type == "SCALAR" ? 1 : (type == "VEC2" ? 2 : (type == "VEC3" ? 3 : 4));
    }

    std::vector<float> decodeView(const nlohmann::json& accessor)
    {
        const nlohmann::json& view =
            m_root.at("bufferViews").at(accessor.at("bufferView").get<std::size_t>());
        const QByteArray& buffer = bufferOf(view);
        const std::size_t width = widthOf(accessor);
        const std::size_t count = accessor.at("count").get<std::uint32_t>();
        const std::size_t start =
            std::size_t{view.value("byteOffset", 0U)} + accessor.value("byteOffset", 0U);

        const auto read = [&]<class T>(T /*kind*/) {
            const std::size_t stride =
                view.value("byteStride", static_cast<unsigned>(width * sizeof(T))) & 0xff;
            if (count == 0 || stride == 0 ||
                std::cmp_greater(start + (count - 1) * stride + width * sizeof(T), buffer.size()))
                throw ImportFailure(ImportNote::Kind::Unreadable, "glTF: accessor out of range");
            const bool normalised = accessor.value("normalized", false);
            std::vector<float> values(count * width);
            for (std::size_t i = 0; i < values.size(); ++i) {
                values[i] = qFromLittleEndian<T>(buffer.constData() + start + i / width * stride +
                                                 i % width * sizeof(T));
                if (normalised)
                    values[i] =
                        std::max(values[i] / static_cast<float>(std::numeric_limits<T>::max()), -1.0F);
            }
            return values;
        };
        switch (accessor.at("componentType").get<int>()) {
        case 5120:
            return read(qint8());
        case 5121:
            return read(quint8());
        case 5122:
            return read(qint16());
        case 5123:
            return read(quint16());
        case 5125:
            return read(quint32());
        default:
            return read(float());
        }
    }

    nlohmann::json floatAccessor(const std::vector<float>& values, std::size_t count,
                                 const nlohmann::json& type)
    {
        const QByteArray bytes = packWords(values);
        m_root["bufferViews"].push_back({{"buffer", m_root["buffers"].size()}, {"byteLength", bytes.size()}});
        m_root["buffers"].push_back(
            {{"byteLength", bytes.size()},
             {"uri", "data:application/octet-stream;base64," + bytes.toBase64().toStdString()}});
        return {{"bufferView", m_root["bufferViews"].size() - 1},
                {"componentType", floatComponents},
                {"count", count},
                {"type", type}};
    }

    /// `draco` is the primitive's extension, if it is compressed.
    void storeAsFloats(const nlohmann::json& attributes, nlohmann::json* draco)
    {
        for (const auto& [name, number] : attributes.items()) {
            nlohmann::json& accessor = m_root.at("accessors").at(number.get<std::size_t>());
            if (accessor.at("componentType") == floatComponents ||
                !(name == "POSITION" || name == "NORMAL" || name.starts_with("TEXCOORD") ||
                  name.starts_with("WEIGHTS")))
                continue;
            std::vector<float> values;
            if (draco && draco->at("attributes").contains(name)) {
                const nlohmann::json& view =
                    m_root.at("bufferViews").at(draco->at("bufferView").get<std::size_t>());
                values = decodeDraco(
                    viewOf(bufferOf(view), view.value("byteOffset", 0U), view.value("byteLength", 0U)),
                    (*draco)["attributes"][name].get<std::uint32_t>(), widthOf(accessor),
                    accessor.value("normalized", false));
                (*draco)["attributes"].erase(name);
            } else {
                values = decode(accessor);
            }
            accessor = floatAccessor(values, values.size() / widthOf(accessor), accessor.at("type"));
            m_changed = true;
        }
    }

    void spellOutInstances(std::size_t number)
    {
        nlohmann::json& nodes = m_root["nodes"];
        const auto attributes = nodes[number].value(
            nlohmann::json::json_pointer("/extensions/EXT_mesh_gpu_instancing/attributes"),
            nlohmann::json::object());
        std::vector<nlohmann::json> copies;
        for (const auto& [name, key, width] : {std::tuple{"TRANSLATION", "translation", 3},
                                               {"ROTATION", "rotation", 4},
                                               {"SCALE", "scale", 3}}) {
            const std::vector<float> values =
                attributes.contains(name)
                    ? decode(m_root.at("accessors").at(attributes[name].get<std::size_t>()))
                    : std::vector<float>();
            copies.resize(std::max(copies.size(), values.size() / width));
            for (std::ptrdiff_t i = 0; i < std::ssize(values) / width; ++i)
                copies[i][key] = std::vector(values.begin() + i * width, values.begin() + (i + 1) * width);
        }
        for (nlohmann::json& copy : copies) {
            copy["mesh"] = nodes[number].at("mesh");
            nodes[number]["children"].push_back(nodes.size());
            nodes.push_back(std::move(copy));
        }
        if (!copies.empty()) {
            nodes[number].erase("mesh");
            m_changed = true;
        }
    }

    nlohmann::json& m_root;
    nlohmann::json m_nothing = nlohmann::json::array();
    std::function<QByteArray(std::size_t)> m_readBuffer;
    std::map<std::size_t, QByteArray> m_buffers;
    std::map<std::size_t, int> m_skinOfMesh;
    bool m_changed = false;
};

void checkExtensions(const nlohmann::json& root, std::vector<ImportNote>& warnings)
{
    const QStringList understood{"EXT_mesh_gpu_instancing",
                                 "EXT_texture_webp",
                                 "KHR_draco_mesh_compression",
                                 "KHR_lights_punctual",
                                 "KHR_materials_pbrSpecularGlossiness",
                                 "KHR_materials_unlit",
                                 "KHR_mesh_quantization",
                                 "KHR_texture_transform"};
    for (const std::string& name : root.value("extensionsRequired", std::vector<std::string>()))
        if (!understood.contains(name.c_str()))
            throw ImportFailure(ImportNote::Kind::UnsupportedExtension, name.c_str());
    for (const std::string& name : root.value("extensionsUsed", std::vector<std::string>()))
        if (!understood.contains(name.c_str()))
            warnings.push_back({ImportNote::Kind::UnsupportedExtension, name.c_str()});
}

} // namespace

std::optional<QByteArray> plainGltf(ModelFiles& files, EarlyImages& images, std::vector<ImportNote>& warnings)
{
    const QByteArray file = files.contents(files.mainName(), ModelFiles::Purpose::Data);
    const bool binary = file.startsWith("glTF") && file.size() >= glbHeader;
    QByteArray header = file.left(binary ? glbHeader : 0);
    QByteArray text = viewOf(file, header.size(),
                             binary ? qFromLittleEndian<quint32>(header.constData() + 12) : file.size());
    const QByteArray rest = viewOf(file, header.size() + text.size(), file.size());
    nlohmann::json root = nlohmann::json::parse(text.cbegin(), text.cend(), nullptr, false);
    if (!root.is_object() || !root.contains("meshes") || !root["meshes"].is_array())
        return std::nullopt; // glTF 1, or a fault that assimp will name

    const auto readBuffer = [&](std::size_t number) {
        const QByteArray uri = QByteArray::fromStdString(root.at("buffers").at(number).value("uri", ""));
        if (uri.isEmpty())
            return viewOf(rest, 8, rest.size()); // the binary chunk, after its head
        if (uri.startsWith("data:"))
            return QByteArray::fromBase64(uri.mid(uri.indexOf(',') + 1));
        return files.contents(QString::fromUtf8(uri), ModelFiles::Purpose::Data);
    };
    try {
        checkExtensions(root, warnings);
        for (const nlohmann::json& image : root.value("images", nlohmann::json::array())) {
            if (!image.contains("bufferView")) {
                if (const std::string uri = image.value("uri", ""); !uri.starts_with("data:"))
                    images.start(files.peekImage(QString::fromStdString(uri)));
            } else if (const nlohmann::json& view =
                           root.at("bufferViews").at(image["bufferView"].get<std::size_t>());
                       binary && view.at("buffer") == 0) {
                images.start(
                    viewOf(rest, qint64{8} + view.value("byteOffset", 0U), view.value("byteLength", 0U)));
            }
        }
        if (!GltfRewriter(root, readBuffer).rewrite())
            return std::nullopt;
    } catch (const nlohmann::json::exception& error) {
        throw ImportFailure(ImportNote::Kind::Unreadable, error.what());
    }

    text = QByteArray::fromStdString(root.dump());
    if (!binary)
        return text;
    text.append(-text.size() & 3, ' ');

    qToLittleEndian<quint32>(glbHeader + text.size() + rest.size(), header.data() + 8);
    qToLittleEndian<quint32>(text.size(), header.data() + 12);
    return header + text + rest;
}

} // namespace knotwork
