#include "core/io/MeshWriters.h"

#include "core/base/Text.h"
#include "core/geometry/Polygon.h"
#include "core/io/PictureFile.h"

#include <QDir>
#include <QRegularExpression>
#include <QtEndian>

#include <glm/gtc/color_space.hpp>

#include <charconv>

namespace knotwork {
namespace {

template <class... Numbers>
void putLittleEndian(QByteArray& bytes, Numbers... numbers)
{
    std::array<char, (sizeof numbers + ...)> record{};
    char* next = record.data();
    ((qToLittleEndian(numbers, next), next += sizeof numbers), ...);
    bytes.append(record.data(), record.size());
}

/// Each in the fewest digits that read back the same.
template <class... Numbers>
void putWords(QByteArray& text, char separator, Numbers... numbers)
{
    const auto put = [&](auto number) {
        std::array<char, 40> digits{separator};
        text.append(digits.data(),
                    std::to_chars(digits.data() + 1, digits.data() + digits.size(), number).ptr -
                        digits.data());
    };
    (put(numbers), ...);
}

/// For formats with one set of coordinates and no transforms: those of the first texture, with v from the
/// bottom.
glm::vec2 bakedUv(const Mesh& mesh, const Material& material, std::size_t vertex)
{
    const Sampling sampling = material.textures.empty() ? Sampling() : material.textures[0].sampling;
    const glm::vec2 uv = sampling.transform *
                         glm::vec3(mesh.uvs[sampling.uvSet == 1 && !mesh.uvs[1].empty() ? 1 : 0][vertex], 1);
    return {uv.x, 1 - uv.y};
}

/// Far from the origin, floats would round surveyed coordinates to half a metre.
bool needsDoubles(const PlacedMeshes& object)
{
    return glm::length(object.origin) > 10 * object.data.bounds.diagonal();
}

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

void MeshExport::omitTexture(const PlacedMeshes& object, const Texture& texture)
{
    if (const QString line =
            object.name + ": " +
            Text::tr("The texture %1 was left out: the format has no place for it.").arg(texture.source);
        texture.image >= 0 && !omissions.contains(line))
        omissions << line;
}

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

MeshExport writePly(std::span<const PlacedMeshes> objects, const QString& path)
{
    const bool doubles = std::ranges::any_of(objects, needsDoubles);
    MeshExport result;
    QByteArray vertices;
    QByteArray faces;
    QByteArray edges;
    std::uint32_t first = 0;
    for (const PlacedMeshes& object : objects) {
        for (const Mesh& mesh : object.data.meshes) {
            const Material& material = object.data.materials[mesh.material];
            for (const Texture& texture : material.textures)
                result.omitTexture(object, texture);
            for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
                const glm::dvec3 exact = object.origin + glm::dvec3(mesh.positions[i]);
                if (const glm::vec3 near = exact; !doubles)
                    putLittleEndian(vertices, near.x, near.y, near.z);
                else
                    putLittleEndian(vertices, exact.x, exact.y, exact.z);
                const glm::vec2 uv = mesh.uvs[0].empty() ? glm::vec2(0) : bakedUv(mesh, material, i);
                const glm::vec3 light = material.finish.diffuse *
                                        (mesh.colours.empty() ? glm::vec3(1) : glm::vec3(mesh.colours[i]));
                const glm::u8vec3 colour = glm::round(255.0F * glm::convertLinearToSRGB(light));
                putLittleEndian(vertices, uv.x, uv.y, colour.r, colour.g, colour.b);
            }
            const std::vector<std::uint32_t>& at = mesh.indices;
            for (std::size_t i = 0; i < at.size() && mesh.primitive == Primitive::Triangles; i += 3)
                putLittleEndian(faces, quint8{3}, first + at[i], first + at[i + 1], first + at[i + 2]);
            for (std::size_t i = 0; i < at.size() && mesh.primitive == Primitive::Lines; ++i)
                putLittleEndian(edges, first + at[i]);
            first += mesh.positions.size();
        }
    }
    QString header =
        QString(
            "ply\nformat binary_little_endian 1.0\nelement vertex %1\nproperty %2 x\nproperty %2 y\nproperty %2 z\n"
            "property float s\nproperty float t\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n")
            .arg(first)
            .arg(doubles ? "double" : "float");
    if (!faces.isEmpty())
        header += QString("element face %1\nproperty list uchar int vertex_indices\n").arg(faces.size() / 13);
    if (!edges.isEmpty())
        header +=
            QString("element edge %1\nproperty int vertex1\nproperty int vertex2\n").arg(edges.size() / 8);
    result.files = {{path, header.toLatin1() + "end_header\n" + vertices + faces + edges}};
    return result;
}

MeshExport writeStl(std::span<const PlacedMeshes> objects, const QString& path)
{
    MeshExport result;
    QByteArray bytes = QByteArray("Knotwork: metres, Y up").leftJustified(84, ' ');
    for (const PlacedMeshes& object : objects) {
        if (glm::length(object.origin) > 1e4 * object.data.bounds.diagonal())
            result.omissions << object.name + ": " +
                                    Text::tr(
                                        "STL rounds coordinates this far from the origin. Use OBJ or GLB.");
        for (const Mesh& mesh : object.data.meshes) {
            if (mesh.primitive != Primitive::Triangles)
                result.omissions
                    << object.name + ": " +
                           Text::tr("Lines and points were left out: the format has no place for them.");
            bytes.reserve(
                std::max<qsizetype>(bytes.capacity(), bytes.size() + 17 * std::ssize(mesh.indices)));
            for (std::size_t i = 0; i < mesh.indices.size() && mesh.primitive == Primitive::Triangles;
                 i += 3) {
                const auto corner = [&](std::size_t k) {
                    return glm::vec3(object.origin + glm::dvec3(mesh.positions[mesh.indices[i + k]]));
                };
                for (const glm::vec3& v :
                     {unitOrZero(glm::cross(corner(1) - corner(0), corner(2) - corner(0))), corner(0),
                      corner(1), corner(2)})
                    putLittleEndian(bytes, v.x, v.y, v.z);
                putLittleEndian(bytes, quint16{0});
            }
        }
    }
    qToLittleEndian<quint32>((bytes.size() - 84) / 50, bytes.data() + 80);
    result.files = {{path, std::move(bytes)}};
    return result;
}

} // namespace knotwork
