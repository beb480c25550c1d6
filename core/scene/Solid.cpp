#include "core/scene/Solid.h"

#include "core/base/Text.h"
#include "core/geometry/Topology.h"
#include "core/scene/Model.h"

namespace knotwork {
namespace {

Mesh boxMesh(const glm::vec3& size)
{
    Mesh mesh;
    for (int face = 0; face < 6; ++face) {
        const glm::mat3 axes(face % 2 == 0 ? 1 : -1);
        const glm::vec3 normal = axes[face / 2];
        const glm::vec3 across = axes[(face / 2 + 1) % 3];
        for (const int corner : {0, 1, 3, 0, 3, 2})
            mesh.indices.push_back(4 * face + corner);
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
            mesh.positions.push_back((normal + corner.x * across + corner.y * glm::cross(normal, across)) *
                                     size / 2.0F);
            mesh.normals.push_back(normal);
        }
    }
    return mesh;
}

/// A sphere that is cut at its equator and drawn apart.
Mesh capsuleMesh(float radius, float length)
{
    constexpr int columns = 96;
    constexpr int quarter = 24;
    const Topology tube(
        {.kind = ShapeKind::Tube, .columns = columns, .rows = 2 * quarter + (length > 0 ? 2 : 1)});
    Mesh mesh;
    for (int row = 0; row < tube.shape.rows; ++row) {
        const int ring = row - quarter - (length > 0 && row > quarter ? 1 : 0);
        const double latitude = glm::half_pi<double>() * ring / quarter;
        const double reach = std::abs(ring) == quarter ? 0 : std::cos(latitude);
        for (int column = 0; column < columns; ++column) {
            const double longitude = glm::two_pi<double>() * column / columns;
            const glm::vec3& normal = mesh.normals.emplace_back(
                reach * std::cos(longitude), std::sin(latitude), reach * std::sin(longitude));
            mesh.positions.push_back(radius * normal +
                                     glm::vec3(0, (row > quarter ? length : -length) / 2, 0));
        }
    }
    for (const glm::uvec3& t : tube.triangles())
        if (mesh.positions[t.x] != mesh.positions[t.z] &&
            mesh.positions[t.y] != mesh.positions[t.z]) // at a pole
            mesh.indices.insert(mesh.indices.end(), {t.x, t.y, t.z});
    return mesh;
}

/// Those that its kind has, or else those that it has not.
Parameters solidSizeRows(SolidShape& shape, bool inUse)
{
    Parameters table;
    if ((shape.kind == SolidKind::Box) == inUse)
        table.push_back({.key = "size",
                         .field = &shape.size,
                         .label = Text::tr("Size"),
                         .help = Text::tr("The lengths of the box's edges."),
                         .range = {1e-6, 1e6},
                         .unit = "m"});
    else
        table.push_back({.key = "radius",
                         .field = &shape.radius,
                         .label = Text::tr("Radius"),
                         .help = Text::tr("The radius of the sphere."),
                         .range = {1e-6, 1e6},
                         .unit = "m",
                         .slider = SliderRange{0.005, 2, true}});
    if ((shape.kind == SolidKind::Capsule) == inUse)
        table.push_back({.key = "length",
                         .field = &shape.length,
                         .label = Text::tr("Length"),
                         .help = Text::tr("The length of the capsule's straight part, along y."),
                         .range = {0, 1e6},
                         .unit = "m",
                         .slider = SliderRange{0.01, 5, true}});
    return table;
}

} // namespace

Bounds SolidShape::bounds() const
{
    const glm::dvec3 half =
        kind == SolidKind::Box
            ? size / 2.0
            : glm::dvec3(radius, radius + (kind == SolidKind::Capsule ? length / 2 : 0), radius);
    return {-half, half};
}

ModelData Solid::model() const
{
    return {.meshes = {shape.kind == SolidKind::Box
                           ? boxMesh(shape.size)
                           : capsuleMesh(static_cast<float>(shape.radius),
                                         shape.kind == SolidKind::Capsule ? static_cast<float>(shape.length)
                                                                          : 0)},
            .materials = {{"solid", {.diffuse = colour.linear(), .specular = glm::vec3(0.12F)}}},
            .bounds = shape.bounds()};
}

Parameters parametersOf(Solid& solid)
{
    SolidShape& shape = solid.shape;
    Parameters table{anglesRow(solid.angles),
                     {.key = "shape.kind",
                      .field = Choice(&shape.kind, {{"sphere", Text::tr("Sphere")},
                                                    {"box", Text::tr("Box")},
                                                    {"capsule", Text::tr("Capsule")}}),
                      .label = Text::tr("Shape"),
                      .help = Text::tr("The form of the solid.")}};
    append(table, solidSizeRows(shape, true), "shape.");
    append(table, {{.key = "colour",
                    .field = &solid.colour,
                    .label = Text::tr("Colour"),
                    .help = Text::tr("The colour of the solid.")}});
    append(table, parametersOf(solid.matter, solid.collider));
    return table;
}

Parameters unusedParameters(Solid& solid)
{
    return solidSizeRows(solid.shape, false);
}

} // namespace knotwork
