#pragma once

#include "core/assets/ModelData.h"
#include "core/base/Files.h"
#include "core/drawings/DxfWriter.h"

namespace knotwork {

/// An object of a scene as meshes. They lie about an origin, so that floats keep their precision.
struct PlacedMeshes {
    QString name;
    glm::dvec3 origin;
    ModelData data;
};

struct MeshExport {
    std::vector<OutputFile> files;
    QStringList omissions; ///< what the format has no place for

    void omitTexture(const PlacedMeshes& object, const Texture& texture);
};

/// For formats with one set of coordinates and no transforms: those of the first texture, with v from the
/// bottom.
glm::vec2 bakedUv(const Mesh& mesh, const Material& material, std::size_t vertex);
/// Far from the origin, floats would round surveyed coordinates to half a metre.
bool needsDoubles(const PlacedMeshes& object);

// All write metres with Y up.
MeshExport writeGlb(std::span<const PlacedMeshes> objects, const QString& path);
/// With NAME.mtl and NAME-texture-N.png beside it.
MeshExport writeObj(std::span<const PlacedMeshes> objects, const QString& path);
MeshExport writePly(std::span<const PlacedMeshes> objects, const QString& path);
/// Triangles only.
MeshExport writeStl(std::span<const PlacedMeshes> objects, const QString& path);

/// An OBJ of lines alone, as they are given, with an object for each layer. Paths share the points where they
/// meet.
QByteArray writeObjPaths(std::span<const NamedPath> paths);

} // namespace knotwork
