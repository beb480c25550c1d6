#pragma once

#include "core/simulation/Frame.h"
#include "ui/render/UploadCache.h"
#include "ui/render/UploadedMesh.h"

namespace knotwork {

/// Draws what a net wears, through the same materials as a model.
class SkinDrawer {
public:
    void drawOpaque(const EyePass& pass, const Skin& skin, const NetFrame& frame);
    void drawTranslucent(const EyePass& pass, const Skin& skin, const NetFrame& frame);
    void sweep()
    {
        m_skins.sweep();
        m_images.sweep();
    }

private:
    struct UploadedSkin {
        explicit UploadedSkin(const Topology& /*topology*/) {}

        Skin skin;
        std::shared_ptr<const std::vector<ThreadNumber>> severed;
        std::shared_ptr<const Pose> pose;
        std::vector<SkinPart> parts;
        std::vector<UploadedMesh> meshes;
    };
    struct Images : TextureSet {
        explicit Images(const ModelData& data) : TextureSet(data.images) {}
    };

    const std::vector<UploadedMesh>& meshesOf(const Skin& skin, const NetFrame& frame);

    UploadCache<Topology, UploadedSkin> m_skins;
    UploadCache<ModelData, Images> m_images;
};

} // namespace knotwork
