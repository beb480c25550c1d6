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

/// The triangles of a closed prism, whose corners count round one end and then round the other.
std::vector<std::uint32_t> prismCorners(std::uint32_t sides)
{
    std::vector<std::uint32_t> corners;
    for (std::uint32_t i = 2; i < sides; ++i)
        corners.insert(corners.end(), {0, i, i - 1, sides, sides + i - 1, sides + i});
    for (std::uint32_t i = 0; i < sides; ++i) {
        const std::uint32_t next = (i + 1) % sides;
        corners.insert(corners.end(), {i, next, sides + next, i, sides + next, sides + i});
    }
    return corners;
}

/// Adds a prism for each straight piece of the threads.
void addRods(Mesh& rods, const NetFrame& frame, std::span<const ThreadNumber> threads, float radius,
             std::uint32_t sides)
{
    const auto pieces = piecesOf(threads, frame.topology->threads, frame.pose->seats);
    const std::vector<std::uint32_t> corners = prismCorners(sides);
    std::vector<glm::vec2> rim;
    for (std::uint32_t i = 0; i < sides; ++i) {
        const double angle = glm::two_pi<double>() * i / sides;
        rim.emplace_back(std::cos(angle), std::sin(angle));
    }
    const std::size_t firstPosition = rods.positions.size();
    const std::size_t firstIndex = rods.indices.size();
    rods.positions.resize(firstPosition + 2 * rim.size() * pieces.size());
    rods.indices.resize(firstIndex + corners.size() * pieces.size());
    tbb::parallel_for(std::size_t{0}, pieces.size(), [&](std::size_t rod) {
        const std::array ends{frame.pose->positions[pieces[rod].first.a],
                              frame.pose->positions[pieces[rod].first.b]};
        const glm::vec3 along = unitOrZero(ends[1] - ends[0]);
        const glm::vec3 side =
            radius *
            unitOrZero(glm::cross(along, std::abs(along.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0)));
        const glm::mat2x3 across(side, glm::cross(along, side));
        const std::size_t first = firstPosition + 2 * rim.size() * rod;
        for (std::size_t i = 0; i < 2 * rim.size(); ++i)
            rods.positions[first + i] = ends[i / rim.size()] + across * rim[i % rim.size()];
        for (std::size_t i = 0; i < corners.size(); ++i)
            rods.indices[firstIndex + corners.size() * rod + i] = first + corners[i];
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
    const auto material = static_cast<int>(data.materials.size());
    data.materials.push_back({object.name, {.diffuse = net.colour.linear()}});
    if (!isThreads && !net.hasSewnRopes())
        return placed;
    Mesh lines{.primitive = Primitive::Lines, .material = material, .positions = positions};
    Mesh rods{.material = material};
    for (const auto& [group, threads] : net.threadsByRope(topology, *frame.severed)) {
        constexpr std::uint32_t ropeSides = 3;
        constexpr std::uint32_t barSides = 16;
        if (!isThreads && group == 0)
            continue;
        if (net.barOf(group) || !hasLines || !isThreads)
            addRods(rods, frame, threads, static_cast<float>(net.radiusOf(group)),
                    net.barOf(group) ? barSides : ropeSides);
        else
            for (const auto& [ends, thread] : piecesOf(threads, topology.threads, frame.pose->seats))
                lines.indices.insert(lines.indices.end(), {ends.a, ends.b});
    }
    if (isThreads)
        data.meshes.push_back(std::move(lines));
    data.meshes.push_back(std::move(rods));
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
