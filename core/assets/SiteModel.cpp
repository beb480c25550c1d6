#include "core/assets/SiteModel.h"

#include "core/assets/Meshes.h"
#include "core/base/Limits.h"

#include <numeric>

namespace knotwork {

ModelData siteModelOf(Drawing drawing, const Progress& progress)
{
    std::vector<bool> shown(drawing.layers.size());
    std::transform(drawing.layers.begin(), drawing.layers.end(), shown.begin(),
                   std::mem_fn(&Drawing::Layer::isShown));
    drawing.keepLayers(shown);
    ModelData model{.materials = {defaultMaterial(false)},
                    .hasUnits = drawing.metresPerUnit.has_value(),
                    .frame = {drawing.metresPerUnit.value_or(1), drawing.isUsuallyZUp}};
    for (const Phrase& omission : drawing.omissions)
        model.warnings.push_back(ImportNote::of(omission));

    std::vector<glm::dvec3> points;
    std::vector<std::pair<Primitive, std::size_t>> elements;
    const auto add = [&](Primitive primitive, const std::vector<glm::dvec3>& corners) {
        progress.throwIfCancelled();
        points.insert(points.end(), corners.begin(), corners.end());
        elements.emplace_back(primitive, corners.size());
        if (points.size() > limits::triangles)
            throw Error(ImportNote{ImportNote::Kind::TooManyTriangles}.text());
    };
    for (const Drawing::Surface& surface : drawing.surfaces)
        add(Primitive::Triangles, surface.corners);
    for (const Drawing::Line& line : drawing.lines)
        if (line.role != Drawing::Role::Edges)
            add(Primitive::Lines, flattened(line));
    for (const Drawing::Mark& mark : drawing.marks)
        add(Primitive::Points, {mark.place.point});

    const std::vector<glm::vec3> near = aboutOwnOrigin(points, model);
    std::vector<Mesh> meshes{{Primitive::Points}, {Primitive::Lines}, {Primitive::Triangles}};
    auto next = near.begin();
    for (const auto& [primitive, size] : elements) {
        Mesh& mesh = meshes[static_cast<std::size_t>(primitive) - 1];
        std::vector<std::uint32_t> corners(size);
        std::iota(corners.begin(), corners.end(), mesh.positions.size());
        mesh.positions.insert(mesh.positions.end(), next, next + std::ssize(corners));
        next += std::ssize(corners);
        addElement(mesh, corners);
    }
    try {
        adoptMeshes(std::move(meshes), model);
    } catch (const ImportFailure& failure) {
        model.warnings.insert(model.warnings.begin(), failure.note);
        QStringList lines;
        for (const ImportNote& note : model.warnings)
            lines << note.text();
        throw Error(lines.join('\n'));
    }
    return model;
}

} // namespace knotwork
