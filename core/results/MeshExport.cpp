#include "core/results/MeshExport.h"

#include "core/base/Error.h"
#include "core/base/Overloaded.h"
#include "core/base/Text.h"
#include "core/geometry/Polygon.h"

#include <QFileInfo>
#include <numbers>
#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

PlacedMeshes posedModel(const Object& object, const ModelData& data, const glm::dmat4& transform)
{
    PlacedMeshes placed{object.name, data.bounds.transformed(transform).centre(), data};
    for (Mesh& mesh : placed.data.meshes) {
        for (glm::vec3& position : mesh.positions)
            position = glm::dvec3(transform * glm::dvec4(position, 1)) - placed.origin;
        for (glm::vec3& normal : mesh.normals)
            normal = unitOrZero(glm::dmat3(transform) * glm::dvec3(normal));
    }
    return placed;
}

/// Adds a closed prism of three sides for each thread.
void addRods(Mesh& rods, const NetFrame& frame, std::span<const ThreadNumber> threads, float radius)
{
    constexpr std::array<std::uint32_t, 24> corners{0, 2, 1, 3, 4, 5, 0, 1, 4, 0, 4, 3,
                                                    1, 2, 5, 1, 5, 4, 2, 0, 3, 2, 3, 5};
    const std::size_t before = rods.positions.size() / 6;
    rods.positions.resize(6 * (before + threads.size()));
    rods.indices.resize(corners.size() * (before + threads.size()));
    tbb::parallel_for(before, before + threads.size(), [&](std::size_t rod) {
        const Thread& thread = frame.topology->threads[threads[rod - before]];
        const std::array ends{frame.pose->positions[thread.a], frame.pose->positions[thread.b]};
        const glm::vec3 along = unitOrZero(ends[1] - ends[0]);
        const glm::vec3 side =
            radius *
            unitOrZero(glm::cross(along, std::abs(along.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0)));
        const glm::vec3 across = std::numbers::sqrt3_v<float> / 2 * glm::cross(along, side);
        const std::array offsets{side, across - side / 2.0F, -across - side / 2.0F};
        for (std::size_t i = 0; i < 6; ++i)
            rods.positions[6 * rod + i] = ends[i / 3] + offsets[i % 3];
        for (std::size_t i = 0; i < corners.size(); ++i)
            rods.indices[corners.size() * rod + i] = 6 * rod + corners[i];
    });
}

PlacedMeshes posedNet(const Object& object, const NetFrame& frame, bool hasLines)
{
    const Net& net = *object.as<Net>();
    const Topology& topology = *frame.topology;
    const std::vector<glm::vec3>& positions = frame.pose->positions;
    const bool isThreads = net.material.kind == MaterialKind::Cord || topology.faces.empty();
    PlacedMeshes placed{object.name, frame.origin};
    ModelData& data = placed.data;
    if (net.skin.data)
        data = {.materials = net.skin.data->materials, .images = net.skin.data->images};
    if (net.skin.data || !isThreads) {
        const std::vector<glm::vec3> normals = topology.normals(positions);
        for (SkinPart& part : skinParts(net.skin, topology, *frame.severed)) {
            part.mesh.positions = part.atVertices(positions);
            part.mesh.normals = part.atVertices(normals);
            if (hasLines || !topology.faces.empty())
                data.meshes.push_back(std::move(part.mesh));
        }
    }
    Mesh plain{.material = static_cast<int>(data.materials.size()), .positions = positions};
    data.materials.push_back({object.name, {.diffuse = net.colour.linear()}});
    if (isThreads && !hasLines) {
        plain.positions.clear();
        for (const auto& [group, threads] : net.threadsByRope(topology, *frame.severed))
            addRods(plain, frame, threads, static_cast<float>(net.radiusOf(group)));
    } else if (isThreads) {
        plain.primitive = Primitive::Lines;
        for (const ThreadNumber number : topology.intactThreads(*frame.severed))
            plain.indices.insert(plain.indices.end(),
                                 {topology.threads[number].a, topology.threads[number].b});
    }
    data.meshes.push_back(std::move(plain));
    return placed;
}

PlacedMeshes posedWalk(const Object& object, const WalkFrame& frame)
{
    const Walk& walk = *object.as<Walk>();
    const auto last = static_cast<double>(frame.path->size() - 1);
    Mesh path{.primitive = Primitive::Lines};
    for (std::uint32_t i = 0; i <= frame.playhead.appear * last; ++i) {
        path.positions.push_back((*frame.path)[i]);
        path.colours.emplace_back(
            glm::mix(walk.firstColour.linear(), walk.secondColour.linear(), static_cast<float>(i / last)), 1);
        if (i > 0)
            path.indices.insert(path.indices.end(), {i - 1, i});
    }
    return {object.name,
            object.position,
            {.meshes = {std::move(path)},
             .materials = {{object.name, {.shading = Shading::Unlit, .diffuse = glm::vec3(1)}}}}};
}

} // namespace

bool isMeshFile(const QString& path)
{
    return QStringList{"glb", "obj", "ply", "stl"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

MeshExport exportMeshes(const Scene& scene, const Frame& frame, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    std::vector<PlacedMeshes> objects;
    for (const Object& object : scene.objects) {
        if (!object.visible)
            continue;
        PlacedMeshes placed = std::visit(
            Overloaded{[&](const Net&) { return posedNet(object, *frame.net(object.id), suffix != "stl"); },
                       [&](const Model& model) {
                           return model.data ? posedModel(object, *model.data, frame.transformOf(object))
                                             : throw Error(object.name, model.problem);
                       },
                       [&](const Solid& solid) {
                           return posedModel(object, solid.model(), frame.transformOf(object));
                       },
                       [&](const Walk&) { return posedWalk(object, *frame.walk(object.id)); }},
            object.body);
        std::erase_if(placed.data.meshes, [](const Mesh& mesh) { return mesh.indices.empty(); });
        placed.data.bounds = frame.boundsOf(object);
        if (!placed.data.meshes.empty())
            objects.push_back(std::move(placed));
    }
    if (objects.empty())
        throw Error(path, Text::tr("There is nothing visible to export."));
    const std::map<QString, decltype(&writeGlb)> writers{
        {"glb", writeGlb}, {"obj", writeObj}, {"ply", writePly}, {"stl", writeStl}};
    return writers.at(suffix)(objects, path);
}

} // namespace knotwork
