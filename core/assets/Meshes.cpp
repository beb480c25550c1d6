#include "core/assets/Meshes.h"

#include "core/base/Limits.h"
#include "core/geometry/Polygon.h"

#include <algorithm>

namespace knotwork {
namespace {

/// Drops the primitives that have a corner at infinity or NaN. Returns whether there were any.
bool dropBroken(Mesh& mesh)
{
    const auto isBroken = [](const glm::vec3& p) { return !std::isfinite(p.x + p.y + p.z); };
    if (std::ranges::none_of(mesh.positions, isBroken))
        return false;
    std::vector<std::uint32_t> kept;
    const auto corners = static_cast<std::ptrdiff_t>(mesh.primitive);
    for (auto first = mesh.indices.begin(); first != mesh.indices.end(); first += corners)
        if (std::none_of(first, first + corners,
                         [&](std::uint32_t i) { return isBroken(mesh.positions[i]); }))
            kept.insert(kept.end(), first, first + corners);
    mesh.indices = std::move(kept);
    mesh.quads.clear();
    if (!mesh.indices.empty())
        std::ranges::replace_if(mesh.positions, isBroken, glm::vec3(mesh.positions[mesh.indices.front()]));
    return true;
}

/// Each material is a draw call. So where there are hundreds, those that differ only in their colour become
/// one, and the colours go to the vertices.
void mergePlainMaterials(ModelData& model)
{
    if (model.meshes.size() <= 256)
        return;
    std::vector<Mesh> merged;
    std::vector<std::size_t> plain;
    for (Mesh& mesh : model.meshes) {
        Material white{.finish = model.materials[mesh.material].finish};
        const glm::vec4 colour(std::exchange(white.finish.diffuse, glm::vec3(1)), 1);
        const auto twin = std::ranges::find_if(plain, [&](std::size_t i) {
            return merged[i].primitive == mesh.primitive &&
                   model.materials[merged[i].material].finish == white.finish;
        });
        if (!model.materials[mesh.material].textures.empty() ||
            (twin == plain.end() && plain.size() == 256)) {
            merged.push_back(std::move(mesh));
            continue;
        }
        const std::size_t place = twin == plain.end() ? plain.emplace_back(merged.size()) : *twin;
        if (place == merged.size()) {
            merged.push_back(
                {.primitive = mesh.primitive, .material = static_cast<int>(model.materials.size())});
            model.materials.push_back(white);
        }
        Mesh& into = merged[place];
        for (const std::uint32_t quad : mesh.quads)
            into.quads.push_back(quad + into.indices.size() / 3);
        for (const std::uint32_t index : mesh.indices)
            into.indices.push_back(index + into.positions.size());
        for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
            into.positions.push_back(mesh.positions[i]);
            into.normals.push_back(mesh.normals.empty() ? glm::vec3(0) : mesh.normals[i]);
            into.colours.push_back(mesh.colours.empty() ? colour : colour * mesh.colours[i]);
        }
    }
    model.meshes = std::move(merged);
}

} // namespace

Material defaultMaterial(bool hasColours)
{
    return {.name = "DefaultMaterial", .finish = {.diffuse = hasColours ? glm::vec3(1) : Finish().diffuse}};
}

std::vector<glm::vec3> aboutOwnOrigin(std::span<const glm::dvec3> points, ModelData& model)
{
    constexpr double far = 16;           // times their size
    constexpr std::size_t samples = 999; // of which the middle half counts, so that a stray point does not
    std::array<std::vector<double>, 3> along;
    for (std::size_t i = 0; i < points.size(); i += points.size() / samples + 1)
        for (int axis = 0; axis < 3 && std::isfinite(points[i].x + points[i].y + points[i].z); ++axis)
            along.at(axis).push_back(points[i][axis]);
    Bounds bulk;
    if (const std::size_t count = along[0].size(); count > 0) {
        std::ranges::for_each(along, std::ranges::sort);
        for (const std::size_t rank : {count / 4, count - 1 - count / 4})
            bulk.include({along[0][rank], along[1][rank], along[2][rank]});
    }
    if (glm::length(bulk.centre()) > far * bulk.diagonal() && glm::length(bulk.centre()) < FLT_MAX)
        model.origin = bulk.centre();
    std::vector<glm::vec3> near(points.size());
    std::ranges::transform(points, near.begin(),
                           [&](const glm::dvec3& point) { return glm::vec3(point - model.origin); });
    return near;
}

void addElement(Mesh& mesh, std::vector<std::uint32_t>& corners)
{
    if (mesh.primitive == Primitive::Triangles) {
        if (corners.size() == 4)
            mesh.quads.push_back(mesh.indices.size() / 3);
        triangulate(corners, mesh.positions, mesh.indices);
    } else if (mesh.primitive == Primitive::Lines) {
        for (std::size_t i = 1; i < corners.size(); ++i)
            mesh.indices.insert(mesh.indices.end(), {corners[i - 1], corners[i]});
    } else {
        mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
    }
}

void adoptMeshes(std::vector<Mesh> meshes, ModelData& model)
{
    model.meshes = std::move(meshes);
    if (model.triangleCount() > limits::triangles)
        throw ImportFailure(ImportNote::Kind::TooManyTriangles);

    if (std::ranges::count_if(model.meshes, dropBroken) > 0)
        model.warnings.push_back({ImportNote::Kind::BrokenVertices});
    std::erase_if(model.meshes, [](const Mesh& mesh) { return mesh.indices.empty(); });
    if (model.meshes.empty())
        throw ImportFailure(ImportNote::Kind::NoGeometry);
    mergePlainMaterials(model);
    for (const Mesh& mesh : model.meshes) {
        const std::size_t run = 6 * (mesh.indices.size() / 6 * model.meshes.size() / 1024 + 1);
        std::vector<glm::vec3> corners;
        for (std::size_t first = 0; first < mesh.indices.size(); first += run) {
            corners.resize(std::min(run, mesh.indices.size() - first));
            for (std::size_t i = 0; i < corners.size(); ++i)
                corners[i] = mesh.positions[mesh.indices[first + i]];
            model.bounds.include(model.parts.emplace_back(Bounds::of(corners))); // of vertices in use
        }
    }
}

} // namespace knotwork
