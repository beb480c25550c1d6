#include "core/assets/ModelReaders.h"

#include "core/assets/AssimpFiles.h"
#include "core/assets/AssimpMaterials.h"
#include "core/assets/AssimpMeshes.h"
#include "core/assets/Meshes.h"
#include "core/assets/Textures.h"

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

EmbeddedImage embeddedIn(const aiScene& scene, const QString& name)
{
    const aiTexture* texture = scene.GetEmbeddedTexture(name.toUtf8().constData());
    if (!texture)
        return {};
    const auto* bytes = reinterpret_cast<const uchar*>(texture->pcData);
    if (texture->mHeight == 0)
        return QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), texture->mWidth);
    const QImage bgra(bytes, static_cast<int>(texture->mWidth), static_cast<int>(texture->mHeight),
                      QImage::Format_RGBA8888);
    return withKnownOpacity(bgra.rgbSwapped());
}

ModelData convertScene(const aiScene& scene, const glm::dmat4& root, ModelFiles& files, EarlyImages& images)
{
    const MaterialDialect dialect = dialectOf(scene);
    const QString format = metadata(scene, AI_METADATA_SOURCE_FORMAT, aiString()).C_Str();
    ModelData model{.hasUnits = format.contains(QRegularExpression("glTF|FBX|Collada|IFC"))};
    std::vector<Mesh> meshes;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
        model.materials.push_back(convertMaterial(*material, dialect));
    tbb::parallel_invoke(
        [&] {
            loadTextures([&](const QString& name) { return embeddedIn(scene, name); }, files, images, model);
        },
        [&] { meshes = convertMeshes(scene, root, dialect == MaterialDialect::Gltf, model); });
    if (dialect != MaterialDialect::Gltf)
        for (Material& material : model.materials)
            adaptFinishToTextures(material, model.images, dialect == MaterialDialect::TextureReplacesColour);
    // What assimp makes up for a file without materials is white in some formats and grey in others.
    for (const Mesh& mesh : meshes)
        if (Material& material = model.materials[mesh.material];
            material.name == AI_DEFAULT_MATERIAL_NAME && material.textures.empty())
            material = defaultMaterial(!mesh.colours.empty());
    adoptMeshes(std::move(meshes), model);
    if (scene.HasAnimations())
        model.warnings.push_back({ImportNote::Kind::StillPose});
    return model;
}

} // namespace

ModelData readWithAssimp(ModelFiles& files, ImportBudget& budget,
                         const std::function<void(double)>& reportProgress)
{
    EarlyImages images;
    auto* assimpFiles = new AssimpFiles(files, images);
    Assimp::Importer importer;
    importer.SetIOHandler(assimpFiles);
    importer.SetProgressHandler(new ProgressRelay(reportProgress));
    const aiScene& scene = readValidScene(importer, files.mainName());
    budget.lift();
    ModelData model = convertScene(scene, toMetresWithYUp(importer, scene), files, images);
    model.warnings.insert(model.warnings.end(), assimpFiles->warnings().begin(),
                          assimpFiles->warnings().end());
    return model;
}

} // namespace knotwork
