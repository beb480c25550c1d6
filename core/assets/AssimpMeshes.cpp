#include "core/assets/AssimpMeshes.h"

#include "core/assets/Meshes.h"
#include "core/base/Limits.h"
#include "core/geometry/Polygon.h"

#include <algorithm>
#include <assimp/scene.h>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

struct Instance {
    const aiMesh* mesh;
    glm::dmat4 transform;
};

using NodePlaces = std::map<std::string_view, glm::dmat4>;

glm::dmat4 toMatrix(const aiMatrix4x4& matrix)
{
    return glm::transpose(glm::make_mat4(matrix[0]));
}

std::vector<Instance> instancesOf(const aiScene& scene, const glm::dmat4& root, NodePlaces& places)
{
    std::vector<Instance> instances;
    std::int64_t faces = 0;
    std::vector<std::pair<const aiNode*, glm::dmat4>> pending{{scene.mRootNode, root}};
    for (std::size_t next = 0; next < pending.size(); ++next) {
        const aiNode* node = pending[next].first;
        const glm::dmat4 transform = pending[next].second * toMatrix(node->mTransformation);
        places.emplace(node->mName.C_Str(), transform);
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

/// Enough points to tell roughly where the model lies, and how large it is.
std::vector<glm::dvec3> samplesOf(const std::vector<Instance>& instances)
{
    constexpr unsigned ofEach = 16;
    std::vector<glm::dvec3> points;
    for (const auto& [mesh, transform] : instances)
        for (unsigned i = 0; i < mesh->mNumVertices; i += mesh->mNumVertices / ofEach + 1)
            points.emplace_back(transform * glm::dvec4(toVector(mesh->mVertices[i]), 1));
    return points;
}

template <class To, class From, class Convert>
void appendAll(std::vector<To>& to, const From* from, unsigned count, const Convert& convert)
{
    if (!from)
        return;
    to.resize(to.size() + count);
    std::transform(from, from + count, to.end() - count, convert);
}

/// The transform of each vertex, for a mesh that follows its joints and not its own node. Otherwise empty.
std::vector<glm::dmat4> skinning(const Instance& instance, const NodePlaces& places)
{
    const aiMesh& mesh = *instance.mesh;
    std::vector<glm::dmat4> transforms(mesh.HasBones() ? mesh.mNumVertices : 0, glm::dmat4(0));
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto joint = places.find(bone->mName.C_Str());
        if (joint == places.end())
            continue;
        const glm::dmat4 transform = joint->second * toMatrix(bone->mOffsetMatrix);
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
            transforms.at(weight.mVertexId) += transform * double{weight.mWeight};
    }
    for (glm::dmat4& transform : transforms) // its last figure is the sum of the weights
        transform = transform[3][3] > 0 ? transform / transform[3][3] : instance.transform;
    return transforms;
}

void appendPlaces(Mesh& mesh, const Instance& instance, const NodePlaces& places, bool isGltf)
{
    const aiMesh& source = *instance.mesh;
    const std::vector<glm::dmat4> skin = isGltf ? skinning(instance, places) : std::vector<glm::dmat4>();
    const std::span targets(source.mAnimMeshes, isGltf ? source.mNumAnimMeshes : 0);
    const auto morphed = [&](const aiVector3D& plain, aiVector3D* aiAnimMesh::* list, unsigned i) {
        aiVector3D sum = plain;
        for (const aiAnimMesh* target : targets)
            if (target->*list && i < target->mNumVertices)
                sum += target->mWeight * ((target->*list)[i] - plain);
        return toVector(sum);
    };
    const auto turnOfNormals = [](const glm::dmat4& transform) {
        return glm::mat3(glm::transpose(glm::inverse(glm::dmat3(transform))));
    };
    const glm::mat3 turn = turnOfNormals(instance.transform);
    const std::size_t first = mesh.positions.size();
    mesh.positions.resize(first + source.mNumVertices);
    mesh.normals.resize(source.mNormals ? mesh.positions.size() : 0);
    tbb::parallel_for(0U, source.mNumVertices, [&](unsigned i) {
        mesh.positions[first + i] = (skin.empty() ? instance.transform : skin[i]) *
                                    glm::dvec4(morphed(source.mVertices[i], &aiAnimMesh::mVertices, i), 1);
        if (source.mNormals) // the shader shades a zero flat
            mesh.normals[first + i] = unitOrZero((skin.empty() ? turn : turnOfNormals(skin[i])) *
                                                 morphed(source.mNormals[i], &aiAnimMesh::mNormals, i));
    });
}

void appendLooks(Mesh& mesh, const aiMesh& source, bool coloursAreLinear)
{
    const unsigned count = source.mNumVertices;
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

} // namespace

std::vector<Mesh> convertMeshes(const aiScene& scene, const glm::dmat4& root, bool isGltf, ModelData& model)
{
    std::vector<Mesh> meshes;
    // Instances that can share a draw call share a mesh, which keeps scenes of many small parts smooth.
    using Kind = std::tuple<unsigned, Primitive, bool, bool, bool, bool>;
    std::map<Kind, std::size_t> meshOfKind;
    NodePlaces places;
    aboutOwnOrigin(samplesOf(instancesOf(scene, root, places)), model);
    places.clear();
    for (const Instance& instance :
         instancesOf(scene, glm::translate(glm::dmat4(1), -model.origin) * root, places)) {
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
            appendPlaces(mesh, instance, places, isGltf);
            appendLooks(mesh, source, isGltf);
        }
    }
    return meshes;
}

} // namespace knotwork
