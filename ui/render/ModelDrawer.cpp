#include "ui/render/ModelDrawer.h"

namespace knotwork {

ModelDrawer::UploadedModel::UploadedModel(const ModelData& data)
    : meshes(data.meshes.begin(), data.meshes.end()), textures(data.images)
{
}

void ModelDrawer::drawOpaque(const EyePass& pass, const Object& object, const glm::dmat4& transform,
                             const std::shared_ptr<const ModelData>& data)
{
    UploadedModel& uploaded = m_models.get(data);
    const Style style = object.styleIn(pass.view);

    for (const UploadedMesh& part : uploaded.meshes) {
        Material material = data->materials[part.traits.material];
        const Primitive own = part.traits.primitive;
        if (own == Primitive::Triangles && material.finish.alphaMode == AlphaMode::Blend &&
            style == Style::Surface)
            continue;
        const auto useAs = [&](Primitive primitive) -> const Program& {
            SurfaceTraits traits = part.traits;
            traits.primitive = primitive;
            const Program& program =
                useMaterial(pass, material, traits, uploaded.textures, pass.camera.worldToView() * transform);
            program.set("ink", glm::vec4(pass.ink().linear(), primitive == own ? 0 : 0.25));
            return program;
        };

        glBindVertexArray(part.array.name());
        if (own == Primitive::Triangles && showsSurface(style) &&
            material.finish.alphaMode != AlphaMode::Blend) {
            useAs(own);
            part.indices.drawIndexed(GL_TRIANGLES);
        }
        material.finish.alphaMode = AlphaMode::Opaque;
        if (own == Primitive::Triangles && showsWire(style)) {
            useAs(Primitive::Lines);
            glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
            part.indices.drawIndexed(GL_TRIANGLES);
            glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        } else if (own == Primitive::Lines && style != Style::Knots) {
            useAs(own);
            part.indices.drawIndexed(GL_LINES);
        }
        if (own == Primitive::Points || showsKnots(style)) {
            const Bounds bounds = part.bounds.transformed(transform);
            const auto count = part.vertexCount;
            const double gap = pass.largestPixels(bounds.diagonal() / std::sqrt(count), bounds);
            const double size = own == Primitive::Points ? gap : 0.2 * gap;
            useAs(Primitive::Points).set("pointSize", std::clamp(size, 1.0, 4 * pass.pixelRatio));
            glDrawArrays(GL_POINTS, 0, count);
        }
    }
}

void ModelDrawer::drawTranslucent(const EyePass& pass, const Object& object, const glm::dmat4& transform,
                                  const std::shared_ptr<const ModelData>& data)
{
    if (!showsSurface(object.styleIn(pass.view)))
        return;
    UploadedModel& uploaded = m_models.get(data);
    const glm::dmat4 modelView = pass.camera.worldToView() * transform;

    drawSeeThrough(pass, uploaded.meshes, data->materials, uploaded.textures, modelView);
}

} // namespace knotwork
