#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/base/Words.h"
#include "core/io/Json.h"
#include "core/io/MeshWriters.h"
#include "core/io/PictureFile.h"

#include <QtEndian>

#include <set>
#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

int uvSetsOf(const Mesh& mesh)
{
    return mesh.uvs[0].empty() ? 0 : (mesh.uvs[1].empty() ? 1 : 2);
}

/// glTF allows no NaN, and no colour outside 0 to 1.
template <class Vector>
Vector heldWithin(Vector vector, float low, float high)
{
    return glm::clamp(glm::mix(vector, Vector(0), glm::isnan(vector)), low, high);
}

template <class Vector>
std::vector<Vector> allWithin(std::vector<Vector> vectors, float low, float high)
{
    for (Vector& vector : vectors)
        vector = heldWithin(vector, low, high);
    return vectors;
}

float asFraction(float value)
{
    return value > 0 ? std::min(value, 1.0F) : 0;
}

class GlbWriter {
public:
    void add(const PlacedMeshes& object)
    {
        const std::size_t firstImage = m_root.value("images", nlohmann::json::array()).size();
        std::vector<QByteArray> images(object.data.images.size());
        tbb::parallel_for(std::size_t{0}, images.size(),
                          [&](std::size_t i) { images[i] = encodePng(object.data.images[i]); });
        for (const QByteArray& image : images)
            append("images", {{"bufferView", addView(image)}, {"mimeType", "image/png"}});
        std::map<std::pair<int, int>, std::size_t> materials; // by the number of UV sets too
        nlohmann::json mesh{{"name", object.name.toStdString()}};
        for (const Mesh& part : object.data.meshes) {
            const std::pair kind{part.material, uvSetsOf(part)};
            if (!materials.contains(kind))
                materials[kind] =
                    addMaterial(object, object.data.materials[part.material], firstImage, kind.second);
            mesh["primitives"].push_back(primitiveOf(part, materials[kind]));
        }
        const glm::dvec3& at = object.origin;
        const std::size_t node = append(
            "nodes",
            {{"name", mesh["name"]}, {"mesh", append("meshes", mesh)}, {"translation", {at.x, at.y, at.z}}});
        m_root["scenes"][0]["nodes"].push_back(node);
    }

    MeshExport finish(const QString& path)
    {
        append("buffers", {{"byteLength", m_binary.size()}});
        for (const std::string& name : m_extensions)
            m_root["extensionsUsed"].push_back(name);
        QByteArray text = QByteArray::fromStdString(m_root.dump());
        text.append(-text.size() & 3, ' ');
        const qint64 total = 28 + text.size() + m_binary.size();
        if (total > UINT32_MAX)
            throw Error(path, Text::tr("The file has %1, and the limit is %2.")
                                  .arg(QLocale().formattedDataSize(total), "4 GiB"));
        const auto word = [](qint64 number) {
            QByteArray bytes(4, 0);
            qToLittleEndian<quint32>(number, bytes.data());
            return bytes;
        };
        m_result.files = {{path, "glTF" + word(2) + word(total) + word(text.size()) + "JSON" + text +
                                     word(m_binary.size()) + QByteArray("BIN", 4) + m_binary}};
        return m_result;
    }

private:
    std::size_t append(const char* list, nlohmann::json item)
    {
        m_root[list].push_back(std::move(item));
        return m_root[list].size() - 1;
    }

    std::size_t addView(const QByteArray& bytes)
    {
        const qsizetype start = m_binary.size();
        m_binary.append(bytes).append(-bytes.size() & 3, '\0');
        return append("bufferViews", {{"buffer", 0}, {"byteOffset", start}, {"byteLength", bytes.size()}});
    }

    template <class T>
    std::size_t addAccessor(const std::vector<T>& values)
    {
        constexpr bool isIndex = std::is_integral_v<T>;
        return append("accessors", {{"bufferView", addView(packWords(values))},
                                    {"componentType", isIndex ? 5125 : 5126},
                                    {"count", values.size()},
                                    {"type", isIndex ? "SCALAR" : "VEC" + std::to_string(sizeof(T) / 4)}});
    }

    nlohmann::json primitiveOf(const Mesh& mesh, std::size_t material)
    {
        nlohmann::json attributes{{"POSITION", addAccessor(mesh.positions)}};
        const auto [low, high] = Bounds::of(mesh.positions);
        m_root["accessors"].back().update(
            {{"min", {low.x, low.y, low.z}}, {"max", {high.x, high.y, high.z}}});
        if (!mesh.normals.empty() && std::ranges::count(mesh.normals, glm::vec3(0)) == 0)
            attributes["NORMAL"] = addAccessor(mesh.normals);
        for (int set = 0; set < uvSetsOf(mesh); ++set)
            attributes["TEXCOORD_" + std::to_string(set)] =
                addAccessor(allWithin(mesh.uvs[set], -FLT_MAX, FLT_MAX));
        if (!mesh.colours.empty())
            attributes["COLOR_0"] = addAccessor(allWithin(mesh.colours, 0, 1));
        const int mode = mesh.primitive == Primitive::Triangles ? 4 : static_cast<int>(mesh.primitive) - 1;
        return {{"attributes", attributes},
                {"indices", addAccessor(mesh.indices)},
                {"mode", mode},
                {"material", material}};
    }

    nlohmann::json textureInfo(const Texture& texture, std::size_t firstImage)
    {
        constexpr std::array wraps{10497, 33071, 33648}; // in the order of Wrap
        const Sampling& sampling = texture.sampling;
        const std::size_t sampler =
            append("samplers", {{"wrapS", wraps.at(static_cast<std::size_t>(sampling.wrapU))},
                                {"wrapT", wraps.at(static_cast<std::size_t>(sampling.wrapV))}});
        if (sampling.isSharp)
            m_root["samplers"].back()["magFilter"] = 9728; // nearest
        nlohmann::json info{
            {"index", append("textures", {{"source", firstImage + texture.image}, {"sampler", sampler}})},
            {"texCoord", sampling.uvSet == 1 ? 1 : 0}};
        if (const glm::mat3& m = sampling.transform; m != glm::mat3(1)) {
            const float angle = std::atan2(-m[0].y, m[0].x);
            info["extensions"][*m_extensions.insert("KHR_texture_transform").first] = {
                {"offset", {m[2].x, m[2].y}},
                {"rotation", angle},
                {"scale", {std::hypot(m[0].x, m[0].y), m[1].x * std::sin(angle) + m[1].y * std::cos(angle)}}};
        }
        if (texture.type == TextureType::Normal)
            info["scale"] = sampling.blend;
        else if (texture.type == TextureType::Occlusion)
            info["strength"] = asFraction(sampling.blend);
        return info;
    }

    std::size_t addMaterial(const PlacedMeshes& object, const Material& material, std::size_t firstImage,
                            int uvSets)
    {
        const Finish& finish = material.finish;
        const bool shiny = finish.shading == Shading::Phong && finish.specular != glm::vec3(0);
        const glm::vec3 colour = heldWithin(finish.diffuse, 0, 1);
        const glm::vec3 glow = heldWithin(finish.emissive, 0, 1);
        nlohmann::json json{{"name", material.name.toStdString()},
                            {"doubleSided", true},
                            {"emissiveFactor", {glow.r, glow.g, glow.b}},
                            {"alphaMode", std::array{"OPAQUE", "MASK", "BLEND"}.at(
                                              static_cast<std::size_t>(finish.alphaMode))},
                            {"pbrMetallicRoughness",
                             {{"baseColorFactor", {colour.r, colour.g, colour.b, asFraction(finish.opacity)}},
                              {"metallicFactor", asFraction(finish.metallic)},
                              {"roughnessFactor",
                               asFraction(shiny ? std::pow(2 / (std::max(finish.shininess, 0.0F) + 2), 0.25F)
                                                : finish.roughness)}}}};
        if (finish.alphaMode == AlphaMode::Mask)
            json["alphaCutoff"] = asFraction(finish.alphaCutoff);
        if (finish.shading == Shading::Unlit)
            json["extensions"][*m_extensions.insert("KHR_materials_unlit").first] = nlohmann::json::object();
        const std::map<TextureType, const char*> places{
            {TextureType::Diffuse, "/pbrMetallicRoughness/baseColorTexture"},
            {TextureType::MetallicRoughness, "/pbrMetallicRoughness/metallicRoughnessTexture"},
            {TextureType::Normal, "/normalTexture"},
            {TextureType::Occlusion, "/occlusionTexture"},
            {TextureType::Emissive, "/emissiveTexture"}};
        for (const Texture& texture : material.textures) {
            if (texture.image >= 0 && texture.index == 0 && places.contains(texture.type) &&
                (texture.sampling.uvSet == 1 ? 1 : 0) < uvSets)
                json[nlohmann::json::json_pointer(places.at(texture.type))] =
                    textureInfo(texture, firstImage);
            else
                m_result.omitTexture(object, texture);
        }
        return append("materials", json);
    }

    nlohmann::json m_root{{"asset", {{"version", "2.0"}, {"generator", "Knotwork"}}}, {"scene", 0}};
    QByteArray m_binary;
    std::set<std::string> m_extensions;
    MeshExport m_result;
};

} // namespace

MeshExport writeGlb(std::span<const PlacedMeshes> objects, const QString& path)
{
    GlbWriter writer;
    for (const PlacedMeshes& object : objects)
        writer.add(object);
    return writer.finish(path);
}

} // namespace knotwork
