#include "core/assets/AssimpMeshes.h"

#include "core/base/Limits.h"
#include "core/geometry/Polygon.h"

#include <algorithm>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>

namespace knotwork {
namespace {

struct Instance {
    const aiMesh* mesh;
    glm::dmat4 transform;
};

std::vector<Instance> instancesOf(const aiScene& scene, const glm::dmat4& root)
{
    std::vector<Instance> instances;
    std::int64_t faces = 0;
    std::vector<std::pair<const aiNode*, glm::dmat4>> pending{{scene.mRootNode, root}};
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const aiNode* node = pending[next].first;
        const glm::dmat4 transform =
            pending[next].second * glm::dmat4(glm::transpose(glm::make_mat4(node->mTransformation[0])));
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
            instances.push_back({scene.mMeshes[mesh], transform});
            faces += scene.mMeshes[mesh]->mNumFaces;
        }
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
            pending.emplace_back(child, transform);
    }
    if (faces > limits::triangles)
        throw ImportFailure(ImportNote::Kind::TooManyTriangles);
    return instances;
}

glm::vec3 toVector(const aiVector3D& v)
{
    return {v.x, v.y, v.z};
}

template <class To, class From, class Convert>
void appendAll(std::vector<To>& to, const From* from, unsigned count, const Convert& convert)
{
    if (!from)
        return;
    to.resize(to.size() + count);
    std::transform(from, from + count, to.end() - count, convert);
}

void appendVertices(Mesh& mesh, const Instance& instance, bool coloursAreLinear)
{
    const aiMesh& source = *instance.mesh;
    const unsigned count = source.mNumVertices;
    appendAll(mesh.positions, source.mVertices, count, [&](const aiVector3D& v) {
        return glm::vec3(instance.transform * glm::dvec4(toVector(v), 1));
    });
    const glm::mat3 turn = glm::transpose(glm::inverse(glm::dmat3(instance.transform)));
    appendAll(mesh.normals, source.mNormals, count, [&](const aiVector3D& v) {
        return unitOrZero(turn * toVector(v)); // the shader shades a zero flat
    });
    for (std::size_t set = 0; set < mesh.uvs.size(); ++set)
        appendAll(mesh.uvs[set], source.mTextureCoords[set], count,
                  [](const aiVector3D& uv) { return glm::vec2(uv.x, 1 - uv.y); });

    // assimp gives colours that have no alpha an alpha of 0.
    const aiColor4D* colours = source.mColors[0];
    const bool hasAlpha =
        colours && std::any_of(colours, colours + count, [](const aiColor4D& c) { return c.a != 0; });
    appendAll(mesh.colours, colours, count, [&](const aiColor4D& c) {
        const glm::vec4 colour(c.r, c.g, c.b, hasAlpha ? c.a : 1);
        return coloursAreLinear ? colour : glm::convertSRGBToLinear(colour);
    });
}

void appendFaces(Mesh& mesh, const Instance& instance, std::uint32_t firstVertex)
{
    const auto corners = static_cast<unsigned>(mesh.primitive);
    const bool mirrored = glm::determinant(instance.transform) < 0;
    if (mesh.indices.empty())
        mesh.indices.reserve(std::size_t{corners} * instance.mesh->mNumFaces);
    // assimp marks the triangles of one polygon by giving them the same first corner.
    const bool hasPolygons =
        corners == 3 && (instance.mesh->mPrimitiveTypes & aiPrimitiveType_NGONEncodingFlag) != 0;
    const std::span faces(instance.mesh->mFaces, instance.mesh->mNumFaces);
    const auto joinsNext = [&](std::size_t i) {
        return i < faces.size() - 1 && faces[i].mNumIndices == 3 && faces[i + 1].mNumIndices == 3 &&
               faces[i].mIndices[0] == faces[i + 1].mIndices[0];
    };
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (hasPolygons && joinsNext(face) && !joinsNext(face - 1) && !joinsNext(face + 1))
            mesh.quads.push_back(mesh.indices.size() / 3);
        for (unsigned i = 0; i < corners && faces[face].mNumIndices == corners; ++i)
            mesh.indices.push_back(firstVertex + faces[face].mIndices[mirrored ? corners - 1 - i : i]);
    }
}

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

std::vector<Mesh> convertMeshes(const aiScene& scene, const glm::dmat4& root, bool coloursAreLinear)
{
    std::vector<Mesh> meshes;
    // Instances that can share a draw call share a mesh, which keeps scenes of many small parts smooth.
    using Kind = std::tuple<unsigned, Primitive, bool, bool, bool, bool>;
    std::map<Kind, std::size_t> meshOfKind;
    for (const Instance& instance : instancesOf(scene, root)) {
        const aiMesh& source = *instance.mesh;
        for (const Primitive primitive : {Primitive::Triangles, Primitive::Lines, Primitive::Points}) {
            if ((source.mPrimitiveTypes &
                 AI_PRIMITIVE_TYPE_FOR_N_INDICES(static_cast<unsigned>(primitive))) == 0)
                continue;
            const Kind kind{source.mMaterialIndex,      primitive,
                            source.HasNormals(),        source.HasTextureCoords(0),
                            source.HasTextureCoords(1), source.HasVertexColors(0)};
            const auto [entry, isNew] = meshOfKind.try_emplace(kind, meshes.size());
            if (isNew)
                meshes.push_back(
                    {.primitive = primitive, .material = static_cast<int>(source.mMaterialIndex)});
            Mesh& mesh = meshes[entry->second];
            appendFaces(mesh, instance, static_cast<std::uint32_t>(mesh.positions.size()));
            appendVertices(mesh, instance, coloursAreLinear);
        }
    }
    return meshes;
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
        model.bounds.include(Bounds::of(mesh.positions));
        const std::size_t run = 6 * (mesh.indices.size() / 6 * model.meshes.size() / 1024 + 1);
        std::vector<glm::vec3> corners;
        for (std::size_t first = 0; first < mesh.indices.size(); first += run) {
            corners.resize(std::min(run, mesh.indices.size() - first));
            for (std::size_t i = 0; i < corners.size(); ++i)
                corners[i] = mesh.positions[mesh.indices[first + i]];
            model.parts.push_back(Bounds::of(corners));
        }
    }
}

} // namespace knotwork
