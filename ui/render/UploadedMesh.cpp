#include "ui/render/UploadedMesh.h"

#include <algorithm>

namespace knotwork {

UploadedMesh::UploadedMesh(const Mesh& source)
    : traits{.primitive = source.primitive,
             .material = source.material,
             .uvs = {!source.uvs[0].empty(), !source.uvs[1].empty()},
             .colours = !source.colours.empty()}
{
    place(source.positions, source.normals);
    feed(2, source.uvs[0]);
    feed(3, source.uvs[1]);
    feed(4, source.colours);
    indices.upload(source.indices);
}

void UploadedMesh::place(const std::vector<glm::vec3>& positions, const std::vector<glm::vec3>& normals)
{
    vertexCount = static_cast<GLsizei>(positions.size());
    bounds = Bounds::of(positions);
    traits.normals = !normals.empty();
    glBindVertexArray(array.name());
    feed(0, positions);
    feed(1, normals);
}

void drawSeeThrough(const EyePass& pass, std::span<const UploadedMesh> meshes,
                    std::span<const Material> materials, TextureSet& textures, const glm::dmat4& modelView)
{
    std::vector<const UploadedMesh*> parts;
    for (const UploadedMesh& part : meshes)
        if (part.traits.primitive == Primitive::Triangles &&
            materials[part.traits.material].finish.alphaMode == AlphaMode::Blend)
            parts.push_back(&part);
    std::ranges::sort(parts, {}, [&](const UploadedMesh* part) {
        return (modelView * glm::dvec4(part->bounds.centre(), 1)).z;
    });

    // Triangles are not sorted. So what is solid in a see-through material goes first and hides what is
    // behind it, and the rest is blended over that.
    for (const bool solid : {true, false}) {
        glDepthMask(solid ? GL_TRUE : GL_FALSE);
        for (const UploadedMesh* part : parts) {
            const Material& material = materials[part->traits.material];
            constexpr double nearlyOpaque = 0.98;
            if (solid && material.finish.opacity < nearlyOpaque)
                continue;
            const Program& program = useMaterial(pass, material, part->traits, textures, modelView);
            if (solid)
                program.set("alphaCutoff", nearlyOpaque);
            glBindVertexArray(part->array.name());
            part->indices.drawIndexed(GL_TRIANGLES);
        }
    }
}

} // namespace knotwork
