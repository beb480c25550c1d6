#pragma once

#include "core/scene/Scene.h"
#include "ui/render/MaterialShader.h"
#include "ui/render/UploadCache.h"

namespace knotwork {

class ModelDrawer {
public:
    void drawOpaque(const EyePass& pass, const Object& object);
    void drawTranslucent(const EyePass& pass, const Object& object);
    void sweep() { m_models.sweep(); }

private:
    struct UploadedMesh {
        explicit UploadedMesh(const Mesh& source);

        const Mesh* mesh;
        Bounds bounds;
        SurfaceTraits traits;
        gl::VertexArray array;
        std::array<gl::Buffer, 5> attributes;
        gl::Buffer indices;
    };

    struct UploadedModel {
        explicit UploadedModel(const ModelData& data);

        std::vector<UploadedMesh> meshes;
        TextureSet textures;
    };

    UploadCache<ModelData, UploadedModel> m_models;
};

} // namespace knotwork
