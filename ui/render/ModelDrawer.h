#pragma once

#include "core/scene/Scene.h"
#include "ui/render/MaterialShader.h"
#include "ui/render/UploadCache.h"
#include "ui/render/UploadedMesh.h"

namespace knotwork {

class ModelDrawer {
public:
    void drawOpaque(const EyePass& pass, const Object& object, const glm::dmat4& transform,
                    const std::shared_ptr<const ModelData>& data);
    void drawTranslucent(const EyePass& pass, const Object& object, const glm::dmat4& transform,
                         const std::shared_ptr<const ModelData>& data);
    void sweep() { m_models.sweep(); }

private:
    struct UploadedModel {
        explicit UploadedModel(const ModelData& data);

        std::vector<UploadedMesh> meshes;
        TextureSet textures;
    };

    UploadCache<ModelData, UploadedModel> m_models;
};

} // namespace knotwork
