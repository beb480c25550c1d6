#include "ui/render/ModelDrawer.h"

namespace knotwork {

ModelDrawer::UploadedMesh::UploadedMesh(const Mesh& source)
    : mesh(&source),
      bounds(Bounds::of(source.positions)),
      traits{.primitive = source.primitive,
             .normals = !source.normals.empty(),
             .uvs = {!source.uvs[0].empty(), !source.uvs[1].empty()},
             .colours = !source.colours.empty()}
{
    glBindVertexArray(array.name());
    const auto feed = [&]<class Vector>(GLuint location, const std::vector<Vector>& values) {
        if (values.empty())
            return;
        attributes.at(location).upload(values);
        attributes.at(location).feed(location, Vector::length());
    };
    feed(0, source.positions);
    feed(1, source.normals);
    feed(2, source.uvs[0]);
    feed(3, source.uvs[1]);
    feed(4, source.colours);
    indices.upload(source.indices);
}

ModelDrawer::UploadedModel::UploadedModel(const ModelData& data)
    : meshes(data.meshes.begin(), data.meshes.end()), textures(data.images)
{
}

void ModelDrawer::drawOpaque(const EyePass& pass, const Object& object)
{
    const auto& model = std::get<Model>(object.body);
    if (!model.data)
        return;
    UploadedModel& uploaded = m_models.get(model.data);
    const glm::dmat4 transform = model.transform(object.position);
    const Style style = pass.view.style;

    for (const UploadedMesh& part : uploaded.meshes) {
        Material material = model.data->materials[part.mesh->material];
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
            const auto count = static_cast<GLsizei>(part.mesh->positions.size());
            const double gap = pass.largestPixels(bounds.diagonal() / std::sqrt(count), bounds);
            const double size = own == Primitive::Points ? gap : 0.2 * gap;
            useAs(Primitive::Points).set("pointSize", std::clamp(size, 1.0, 4 * pass.pixelRatio));
            glDrawArrays(GL_POINTS, 0, count);
        }
    }
}

void ModelDrawer::drawTranslucent(const EyePass& pass, const Object& object)
{
    const auto& model = std::get<Model>(object.body);
    if (!model.data || !showsSurface(pass.view.style))
        return;
    UploadedModel& uploaded = m_models.get(model.data);
    const glm::dmat4 modelView = pass.camera.worldToView() * model.transform(object.position);

    std::vector<const UploadedMesh*> parts;
    for (const UploadedMesh& part : uploaded.meshes)
        if (part.traits.primitive == Primitive::Triangles &&
            model.data->materials[part.mesh->material].finish.alphaMode == AlphaMode::Blend)
            parts.push_back(&part);
    std::ranges::sort(parts, {}, [&](const UploadedMesh* part) {
        return (modelView * glm::dvec4(part->bounds.centre(), 1)).z;
    });

    // Triangles are not sorted. So what is solid in a see-through material goes first and hides what is
    // behind it, and the rest is blended over that.
    for (const bool solid : {true, false}) {
        glDepthMask(solid ? GL_TRUE : GL_FALSE);
        for (const UploadedMesh* part : parts) {
            const Material& material = model.data->materials[part->mesh->material];
            constexpr double nearlyOpaque = 0.98;
            if (solid && material.finish.opacity < nearlyOpaque)
                continue;
            const Program& program = useMaterial(pass, material, part->traits, uploaded.textures, modelView);
            if (solid)
                program.set("alphaCutoff", nearlyOpaque);
            glBindVertexArray(part->array.name());
            part->indices.drawIndexed(GL_TRIANGLES);
        }
    }
}

} // namespace knotwork
