#include "core/assets/AssimpImport.h"

#include "core/assets/AssimpFiles.h"
#include "core/assets/AssimpMaterials.h"
#include "core/assets/AssimpMeshes.h"
#include "core/assets/AssimpTextures.h"

#include <QRegularExpression>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <glm/gtc/matrix_transform.hpp>
#include <tbb/parallel_invoke.h>

namespace knotwork {
namespace {

class ProgressRelay : public Assimp::ProgressHandler {
public:
    explicit ProgressRelay(std::function<void(double)> report) : m_report(std::move(report)) {}

    bool Update(float fraction) override
    {
        if (fraction > m_last + 0.01F) {
            m_last = fraction;
            m_report(0.9 * fraction);
        }
        return true;
    }

private:
    std::function<void(double)> m_report;
    float m_last = 0;
};

/// Validation rejects a mesh without faces, so a point cloud first gets one for each point.
void givePointsFaces(aiMesh& mesh)
{
    if (mesh.mNumFaces > 0 && mesh.mFaces)
        return;
    mesh.mPrimitiveTypes = aiPrimitiveType_POINT;
    mesh.mNumFaces = mesh.mNumVertices;
    mesh.mFaces = new aiFace[mesh.mNumFaces];
    for (unsigned i = 0; i < mesh.mNumFaces; ++i) {
        mesh.mFaces[i].mNumIndices = 1;
        mesh.mFaces[i].mIndices = new unsigned[1]{i};
    }
}

const aiScene& readValidScene(Assimp::Importer& importer, const QString& name)
{
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(name.toUtf8().constData(), 0);
    if (scene && !scene->HasMeshes())
        throw ImportFailure(ImportNote::Kind::NoGeometry);
    if (scene) {
        for (aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes))
            givePointsFaces(*mesh);
        scene = importer.ApplyPostProcessing(aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                                             aiProcess_GenUVCoords);
    }
    if (!scene &&
        QString(importer.GetErrorString()).contains(QRegularExpression("bad_alloc|bad_array_new|max_size")))
        throw std::bad_alloc();
    if (!scene)
        throw ImportFailure(ImportNote::Kind::Unreadable,
                            QString::fromUtf8(importer.GetErrorString()).simplified());
    return *scene;
}

template <class T>
T metadata(const aiScene& scene, const char* key, T fallback)
{
    if (scene.mMetaData)
        scene.mMetaData->Get(key, fallback);
    return fallback;
}

/// assimp 5.2 leaves FBX in the file's own units and axes. Later ones try to mend that in the root node,
/// which otherwise does nothing.
glm::dmat4 toMetresWithYUp(const Assimp::Importer& importer, const aiScene& scene)
{
    if (scene.mMetaData && scene.mMetaData->HasKey("UnitScaleFactor"))
        scene.mRootNode->mTransformation = {};
    glm::dmat4 axes(0);
    axes[3][3] = 1;
    const auto map = [&](const std::string& key, int ours) {
        const int theirs = std::clamp(metadata(scene, key.c_str(), ours), 0, 2);
        axes[theirs][ours] = metadata(scene, (key + "Sign").c_str(), 1) < 0 ? -1 : 1;
    };
    map("CoordAxis", 0);
    map("UpAxis", 1);
    map("FrontAxis", 2);
    return glm::scale(glm::determinant(axes) == 0 ? glm::dmat4(1) : axes,
                      glm::dvec3(importer.GetPropertyFloat(AI_CONFIG_APP_SCALE_KEY, 1)));
}

MaterialDialect dialectOf(const aiScene& scene)
{
    const QString format = metadata(scene, AI_METADATA_SOURCE_FORMAT, aiString()).C_Str();
    if (format.contains("glTF2"))
        return MaterialDialect::Gltf;
    const bool replaces = format.contains("FBX") || format.contains("Collada") || format.contains("3DS");
    return replaces ? MaterialDialect::TextureReplacesColour : MaterialDialect::Plain;
}

ModelData convertScene(const aiScene& scene, const glm::dmat4& root, ModelFiles& files, EarlyImages& images,
                       std::optional<ObjGeometry>& obj)
{
    const MaterialDialect dialect = dialectOf(scene);
    const QString format = metadata(scene, AI_METADATA_SOURCE_FORMAT, aiString()).C_Str();
    ModelData model{.hasUnits = format.contains(QRegularExpression("glTF|FBX|Collada|IFC"))};
    std::vector<Mesh> meshes;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
        model.materials.push_back(convertMaterial(*material, dialect));
    if (obj) {
        meshes = std::move(obj->meshes);
        for (Mesh& mesh : meshes)
            mesh.material = static_cast<int>(
                scene.mMeshes[std::min<unsigned>(mesh.material, scene.mNumMeshes - 1)]->mMaterialIndex);
    }
    tbb::parallel_invoke([&] { loadTextures(scene, files, images, model); },
                         [&] {
                             if (!obj)
                                 meshes = convertMeshes(scene, root, dialect == MaterialDialect::Gltf);
                         });
    if (dialect != MaterialDialect::Gltf)
        for (Material& material : model.materials)
            adaptFinishToTextures(material, model.images, dialect == MaterialDialect::TextureReplacesColour);
    // What assimp makes up for a file without materials is white in some formats and grey in others.
    for (const Mesh& mesh : meshes)
        if (Material& material = model.materials[mesh.material];
            material.name == AI_DEFAULT_MATERIAL_NAME && material.textures.empty())
            material.finish = {.diffuse = glm::vec3(mesh.colours.empty() ? 0.6F : 1.0F)};
    adoptMeshes(std::move(meshes), model);
    if (scene.HasAnimations())
        model.warnings.push_back({ImportNote::Kind::StillPose});
    model.sources = files.used();
    return model;
}

ModelData pictureModel(ModelFiles& files)
{
    const QImage image =
        decodeImage(files.contents(files.mainName(), ModelFiles::Purpose::Image), files.mainName());
    const float half = 0.5F * static_cast<float>(image.height()) / static_cast<float>(image.width());
    const Mesh square{.positions = {{-0.5, -half, 0}, {0.5, -half, 0}, {0.5, half, 0}, {-0.5, half, 0}},
                      .uvs = {{{{0, 1}, {1, 1}, {1, 0}, {0, 0}}, {}}},
                      .indices = {0, 1, 2, 0, 2, 3},
                      .quads = {0}};
    const Finish finish{.diffuse = glm::vec3(1),
                        .alphaMode = image.hasAlphaChannel() ? AlphaMode::Mask : AlphaMode::Opaque};
    return {.meshes = {square},
            .materials = {{QFileInfo(files.mainName()).completeBaseName(),
                           finish,
                           {{.source = files.mainName(), .image = 0}}}},
            .images = {image},
            .bounds = Bounds::of(square.positions),
            .sources = files.used()};
}

} // namespace

ImportResult importWithAssimp(const ModelSource& source, ImportBudget& budget,
                              const std::function<void(double)>& reportProgress)
{
    try {
        ModelFiles files(source, budget);
        if (isImageFile(source.path)) {
            budget.lift();
            return {.succeeded = true, .model = pictureModel(files)};
        }
        EarlyImages images;
        auto* assimpFiles = new AssimpFiles(files, images);
        Assimp::Importer importer;
        importer.SetIOHandler(assimpFiles);
        importer.SetProgressHandler(new ProgressRelay(reportProgress));
        const aiScene& scene = readValidScene(importer, files.mainName());
        budget.lift();
        ModelData model =
            convertScene(scene, toMetresWithYUp(importer, scene), files, images, assimpFiles->obj);
        model.warnings.insert(model.warnings.end(), assimpFiles->warnings().begin(),
                              assimpFiles->warnings().end());
        return {.succeeded = true, .model = std::move(model)};
    } catch (const ImportFailure& failure) {
        return {.failure = failure.note};
    } catch (const std::bad_alloc&) {
        return {.failure = {ImportNote::Kind::OutOfMemory}};
    }
}

} // namespace knotwork
