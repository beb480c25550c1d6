#include "core/io/MeshWriters.h"
#include "core/io/Numbers.h"
#include <glm/gtc/color_space.hpp>

namespace knotwork {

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

} // namespace knotwork
