#include "core/io/MeshWriters.h"
#include "core/io/Numbers.h"
#include "core/io/PictureFile.h"
#include <QDir>
#include <QRegularExpression>
#include <glm/gtc/color_space.hpp>

namespace knotwork {
namespace {

QByteArray oneWord(QString name)
{
    return name.replace(QRegularExpression(R"([\s#\\\x00-\x1f])"), "_").toUtf8();
}

void putObjMesh(QByteArray& text, const PlacedMeshes& object, const Mesh& mesh, glm::u64vec3& counts)
{
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const glm::dvec3 exact = object.origin + glm::dvec3(mesh.positions[i]);
        if (const glm::vec3 near = exact; !needsDoubles(object))
            putWords(text += 'v', ' ', near.x, near.y, near.z);
        else
            putWords(text += 'v', ' ', exact.x, exact.y, exact.z);
        if (!mesh.colours.empty()) {
            const glm::vec4 colour = glm::convertLinearToSRGB(mesh.colours[i]);
            putWords(text, ' ', colour.r, colour.g, colour.b);
        }
        if (!mesh.uvs[0].empty()) {
            const glm::vec2 uv = bakedUv(mesh, object.data.materials[mesh.material], i);
            putWords(text += "\nvt", ' ', uv.x, uv.y);
        }
        if (!mesh.normals.empty())
            putWords(text += "\nvn", ' ', mesh.normals[i].x, mesh.normals[i].y, mesh.normals[i].z);
        text += '\n';
    }
    const auto corners = static_cast<std::size_t>(mesh.primitive);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        if (i % corners == 0)
            text += " plf"[corners];
        const glm::u64vec3 numbers = counts + std::uint64_t{mesh.indices[i] + 1};
        putWords(text, ' ', numbers.x);
        if (corners == 3 && !mesh.uvs[0].empty())
            putWords(text, '/', numbers.y);
        if (corners == 3 && !mesh.normals.empty())
            putWords(text += mesh.uvs[0].empty() ? "/" : "", '/', numbers.z);
        if (i % corners == corners - 1)
            text += '\n';
    }
    counts += glm::u64vec3(mesh.positions.size(), mesh.uvs[0].size(), mesh.normals.size());
}

void putObjFinish(QByteArray& text, const Finish& finish)
{
    for (const auto& [key, colour] :
         {std::pair{"\nKd", finish.diffuse}, {"\nKs", finish.specular}, {"\nKe", finish.emissive}})
        putWords(text += key, ' ', colour.r, colour.g, colour.b);
    putWords(text += "\nNs", ' ', finish.shininess);
    putWords(text += "\nd", ' ', finish.opacity);
    text += '\n';
}

} // namespace

MeshExport writeObj(std::span<const PlacedMeshes> objects, const QString& path)
{
    const std::map<TextureType, const char*> keys{
        {TextureType::Diffuse, "map_Kd "}, {TextureType::Specular, "map_Ks "},
        {TextureType::Ambient, "map_Ka "}, {TextureType::Emissive, "map_Ke "},
        {TextureType::Opacity, "map_d "},  {TextureType::Normal, "norm "}};
    const QDir folder = QFileInfo(path).dir();
    const QByteArray stem = oneWord(QFileInfo(path).completeBaseName());
    MeshExport result;
    QByteArray text = "mtllib " + stem + ".mtl\n";
    QByteArray library;
    std::map<qint64, QByteArray> imageNames;
    glm::u64vec3 counts(0);
    int materials = 0;
    for (const PlacedMeshes& object : objects) {
        text += "o " + oneWord(object.name) + '\n';
        for (const Mesh& mesh : object.data.meshes) {
            const Material& material = object.data.materials[mesh.material];
            const QByteArray name = oneWord(material.name) + '.' + QByteArray::number(++materials);
            putObjMesh(text += "usemtl " + name + '\n', object, mesh, counts);
            putObjFinish(library += "newmtl " + name, material.finish);
            for (const Texture& texture : material.textures) {
                if (texture.image < 0 || texture.index > 0 || !keys.contains(texture.type)) {
                    result.omitTexture(object, texture);
                    continue;
                }
                const QImage& image = object.data.images[texture.image];
                const auto [entry, isNew] = imageNames.try_emplace(
                    image.cacheKey(),
                    stem + "-texture-" + QByteArray::number(qulonglong{imageNames.size() + 1}) + ".png");
                if (isNew)
                    result.files.push_back({folder.filePath(entry->second), encodePng(image)});
                library += keys.at(texture.type) +
                           QByteArray(texture.sampling.wrapU == Wrap::Clamp ? "-clamp on " : "") +
                           entry->second + '\n';
            }
        }
    }
    result.files.insert(result.files.end(), {{folder.filePath(stem + ".mtl"), library}, {path, text}});
    return result;
}

QByteArray writeObjPaths(std::span<const NamedPath> paths)
{
    QByteArray text;
    std::map<QString, QByteArray> layers;
    std::map<std::array<double, 3>, std::size_t> numbers;
    for (const NamedPath& path : paths) {
        QByteArray& lines = layers[path.layer] += 'l';
        for (const glm::dvec3& p : path.points) {
            const auto [entry, isNew] = numbers.try_emplace({p.x, p.y, p.z}, numbers.size() + 1);
            if (isNew) {
                putWords(text += 'v', ' ', p.x, p.y, p.z);
                text += '\n';
            }
            putWords(lines, ' ', entry->second);
        }
        lines += '\n';
    }
    for (const auto& [layer, lines] : layers)
        text += "o " + layer.toUtf8() + '\n' + lines;
    return text;
}

} // namespace knotwork
