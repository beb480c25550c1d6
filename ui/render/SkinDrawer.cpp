#include "ui/render/SkinDrawer.h"

namespace knotwork {

const std::vector<UploadedMesh>& SkinDrawer::meshesOf(const Skin& skin, const NetFrame& frame)
{
    UploadedSkin& uploaded = m_skins.get(frame.topology);
    if (uploaded.skin.data != skin.data || uploaded.skin.width != skin.width ||
        uploaded.severed != frame.severed) {
        uploaded.skin = skin;
        uploaded.severed = frame.severed;
        uploaded.pose = nullptr;
        uploaded.parts = skinParts(skin, *frame.topology, *frame.severed);
        uploaded.meshes.clear();
        for (SkinPart& part : uploaded.parts)
            uploaded.meshes.emplace_back(std::exchange(part.mesh, {}));
    }
    if (std::exchange(uploaded.pose, frame.pose) != frame.pose) {
        const std::vector<glm::vec3> normals = frame.topology->normals(frame.pose->positions);
        for (std::size_t i = 0; i < uploaded.parts.size(); ++i)
            uploaded.meshes[i].place(uploaded.parts[i].atVertices(frame.pose->positions),
                                     uploaded.parts[i].atVertices(normals));
    }
    return uploaded.meshes;
}

void SkinDrawer::drawOpaque(const EyePass& pass, const Skin& skin, const NetFrame& frame)
{
    for (const UploadedMesh& mesh : meshesOf(skin, frame)) {
        const Material& material = skin.data->materials[mesh.traits.material];
        const bool isSurface = mesh.traits.primitive == Primitive::Triangles;
        if (isSurface && material.finish.alphaMode == AlphaMode::Blend)
            continue;
        useMaterial(pass, material, mesh.traits, m_images.get(skin.data), pass.modelView(frame.origin));
        glBindVertexArray(mesh.array.name());
        mesh.indices.drawIndexed(isSurface ? GL_TRIANGLES : GL_LINES);
    }
}

void SkinDrawer::drawTranslucent(const EyePass& pass, const Skin& skin, const NetFrame& frame)
{
    drawSeeThrough(pass, meshesOf(skin, frame), skin.data->materials, m_images.get(skin.data),
                   pass.modelView(frame.origin));
}

} // namespace knotwork
