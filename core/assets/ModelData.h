#pragma once

#include "core/assets/ImportNote.h"
#include "core/assets/Material.h"
#include "core/geometry/Bounds.h"
#include "core/geometry/Graph.h"

#include <QImage>
#include <QMap>

namespace knotwork {

/// The value is the number of indices that one takes.
enum class Primitive : std::uint8_t { Points = 1, Lines = 2, Triangles = 3 };

/// All the primitives of one material, with the nodes' transforms applied. Attributes may be empty.
struct Mesh {
    Primitive primitive = Primitive::Triangles;
    int material = 0;
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::array<std::vector<glm::vec2>, 2> uvs; ///< v from the top
    std::vector<glm::vec4> colours;
    std::vector<std::uint32_t> indices;
    std::vector<std::uint32_t> quads; ///< the triangles that make a quad with the next, in order
};

struct ModelData {
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<QImage> images; ///< Format_RGBA8888, or Format_RGBX8888 if opaque; each once
    glm::dvec3 origin{0};       ///< of the positions and the boxes, in the file's coordinates
    Bounds bounds;
    std::vector<Bounds> parts; ///< boxes round a few hundred runs of primitives; may be empty
    std::vector<ImportNote> warnings;
    /// The files that were read: from the name that the model uses to the path on disk.
    QMap<QString, QString> sources;
    bool hasUnits = false; ///< whether its format says what a metre is, and which way is up
    /// How the coordinates are to be read, unless the user says otherwise.
    DrawingFrame frame{1, false};

    [[nodiscard]] QStringList missingTextures() const
    {
        QStringList names;
        for (const Material& material : materials)
            for (const Texture& texture : material.textures)
                if (texture.image < 0)
                    names << texture.source;
        return names;
    }

    [[nodiscard]] std::int64_t triangleCount() const
    {
        std::size_t corners = 0;
        for (const Mesh& mesh : meshes)
            corners += mesh.primitive == Primitive::Triangles ? mesh.indices.size() : 0;
        return static_cast<std::int64_t>(corners / 3);
    }
};

/// Where a model comes from.
struct ModelSource {
    QString path;
    /// If not empty, stands in for the disk: the contents of each file, by the name that the model uses.
    QMap<QString, QByteArray> packed;
    /// Textures that the user has found: from the name that the model uses to the path on disk.
    QMap<QString, QString> located;

    bool operator==(const ModelSource&) const = default;
};

} // namespace knotwork
