#pragma once

#include "core/assets/ModelData.h"
#include "core/base/Files.h"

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

// All write metres with Y up.
MeshExport writeGlb(std::span<const PlacedMeshes> objects, const QString& path);
/// With NAME.mtl and NAME-texture-N.png beside it.
MeshExport writeObj(std::span<const PlacedMeshes> objects, const QString& path);
MeshExport writePly(std::span<const PlacedMeshes> objects, const QString& path);
/// Triangles only.
MeshExport writeStl(std::span<const PlacedMeshes> objects, const QString& path);

} // namespace knotwork
