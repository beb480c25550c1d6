#include "core/io/MeshWriters.h"
#include "core/base/Text.h"

namespace knotwork {

glm::vec2 bakedUv(const Mesh& mesh, const Material& material, std::size_t vertex)
{
    const Sampling sampling = material.textures.empty() ? Sampling() : material.textures[0].sampling;
    const glm::vec2 uv = sampling.transform *
                         glm::vec3(mesh.uvs[sampling.uvSet == 1 && !mesh.uvs[1].empty() ? 1 : 0][vertex], 1);
    return {uv.x, 1 - uv.y};
}

bool needsDoubles(const PlacedMeshes& object)
{
    return glm::length(object.origin) > 10 * object.data.bounds.diagonal();
}

void MeshExport::omitTexture(const PlacedMeshes& object, const Texture& texture)
{
    // One inside the model's file has only a number.
    const QString name = texture.source.startsWith('*') ? keyOf(texture.type) + QString::number(texture.index)
                                                        : texture.source;
    if (const QString line =
            object.name + ": " +
            Text::tr("The texture %1 was left out: the format has no place for it.").arg(name);
        texture.image >= 0 && !omissions.contains(line))
        omissions << line;
}

} // namespace knotwork
