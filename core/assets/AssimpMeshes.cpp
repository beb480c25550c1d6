#include "core/assets/AssimpMeshes.h"

#include "core/base/Limits.h"

#include <algorithm>
#include <assimp/scene.h>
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

void appendVertices(Mesh& mesh, const Instance& instance)
{
    const aiMesh& source = *instance.mesh;
    const unsigned count = source.mNumVertices;
    appendAll(mesh.positions, source.mVertices, count, [&](const aiVector3D& v) {
        return glm::vec3(instance.transform * glm::dvec4(toVector(v), 1));
    });
    const glm::mat3 turn = glm::transpose(glm::inverse(glm::dmat3(instance.transform)));
    appendAll(mesh.normals, source.mNormals, count, [&](const aiVector3D& v) {
        const glm::vec3 normal = turn * toVector(v);
        const float length = glm::length(normal);
        return std::isnormal(length) ? normal / length : glm::vec3(0); // the shader shades these flat
    });
    for (std::size_t set = 0; set < mesh.uvs.size(); ++set)
        appendAll(mesh.uvs[set], source.mTextureCoords[set], count,
                  [](const aiVector3D& uv) { return glm::vec2(uv.x, 1 - uv.y); });

    // assimp gives colours that have no alpha an alpha of 0.
    const aiColor4D* colours = source.mColors[0];
    const bool hasAlpha =
        colours && std::any_of(colours, colours + count, [](const aiColor4D& c) { return c.a != 0; });
    appendAll(mesh.colours, colours, count,
              [&](const aiColor4D& c) { return glm::vec4(c.r, c.g, c.b, hasAlpha ? c.a : 1); });
}

void appendFaces(Mesh& mesh, const Instance& instance, std::uint32_t firstVertex)
{
    const auto corners = static_cast<unsigned>(mesh.primitive);
    const bool mirrored = glm::determinant(instance.transform) < 0;
    if (mesh.indices.empty())
        mesh.indices.reserve(std::size_t{corners} * instance.mesh->mNumFaces);
    for (const aiFace& face : std::span(instance.mesh->mFaces, instance.mesh->mNumFaces))
        for (unsigned i = 0; i < corners && face.mNumIndices == corners; ++i)
            mesh.indices.push_back(firstVertex + face.mIndices[mirrored ? corners - 1 - i : i]);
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
    if (!mesh.indices.empty())
        std::ranges::replace_if(mesh.positions, isBroken, glm::vec3(mesh.positions[mesh.indices.front()]));
    return true;
}

} // namespace

void convertMeshes(const aiScene& scene, const glm::dmat4& root, ModelData& model)
{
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
            const auto [entry, isNew] = meshOfKind.try_emplace(kind, model.meshes.size());
            if (isNew)
                model.meshes.push_back(
                    {.primitive = primitive, .material = static_cast<int>(source.mMaterialIndex)});
            Mesh& mesh = model.meshes[entry->second];
            appendFaces(mesh, instance, static_cast<std::uint32_t>(mesh.positions.size()));
            appendVertices(mesh, instance);
        }
    }

    if (std::ranges::count_if(model.meshes, dropBroken) > 0)
        model.warnings.push_back({ImportNote::Kind::BrokenVertices});
    std::erase_if(model.meshes, [](const Mesh& mesh) { return mesh.indices.empty(); });
    if (model.meshes.empty())
        throw ImportFailure(ImportNote::Kind::NoGeometry);
    for (const Mesh& mesh : model.meshes)
        model.bounds.include(Bounds::of(mesh.positions));
}

} // namespace knotwork
