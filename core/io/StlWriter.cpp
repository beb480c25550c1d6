#include "core/base/Text.h"
#include "core/geometry/Polygon.h"
#include "core/io/MeshWriters.h"

#include <QtEndian>

#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

constexpr qsizetype stlHeaderBytes = 84;
constexpr qsizetype stlTriangleBytes = 50;

void putStlTriangles(char* records, const Mesh& mesh, const glm::dvec3& origin)
{
    tbb::parallel_for(std::size_t{0}, mesh.indices.size() / 3, [&](std::size_t triangle) {
        glm::mat4x3 numbers; // the normal, then the corners
        for (int corner = 0; corner < 3; ++corner)
            numbers[1 + corner] = origin + glm::dvec3(mesh.positions[mesh.indices[3 * triangle + corner]]);
        numbers[0] = unitOrZero(glm::cross(numbers[2] - numbers[1], numbers[3] - numbers[1]));
        char* record = records + triangle * stlTriangleBytes;
        qToLittleEndian<float>(&numbers, 12, record);
        qToLittleEndian<quint16>(0, record + sizeof numbers);
    });
}

} // namespace

MeshExport writeStl(std::span<const PlacedMeshes> objects, const QString& path)
{
    qsizetype count = 0;
    for (const PlacedMeshes& object : objects)
        count += object.data.triangleCount();
    QByteArray bytes = QByteArray("Knotwork: metres, Y up").leftJustified(stlHeaderBytes, ' ');
    qToLittleEndian<quint32>(count, bytes.data() + 80);
    bytes.resize(stlHeaderBytes + count * stlTriangleBytes);

    MeshExport result;
    char* next = bytes.data() + stlHeaderBytes;
    for (const PlacedMeshes& object : objects) {
        if (glm::length(object.origin) > 1e4 * object.data.bounds.diagonal())
            result.omissions << object.name + ": " +
                                    Text::tr(
                                        "STL rounds coordinates this far from the origin. Use OBJ or GLB.");
        for (const Mesh& mesh : object.data.meshes) {
            if (mesh.primitive != Primitive::Triangles) {
                result.omissions
                    << object.name + ": " +
                           Text::tr("Lines and points were left out: the format has no place for them.");
                continue;
            }
            putStlTriangles(next, mesh, object.origin);
            next += mesh.indices.size() / 3 * stlTriangleBytes;
        }
    }
    result.files = {{path, std::move(bytes)}};
    return result;
}

} // namespace knotwork
