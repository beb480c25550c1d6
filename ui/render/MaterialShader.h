#pragma once

#include "core/assets/ModelData.h"
#include "ui/render/EyePass.h"

namespace knotwork {

/// A model's images on the graphics card, mipmapped, each uploaded when it is first drawn.
class TextureSet {
public:
    explicit TextureSet(std::span<const QImage> images) : m_images(images) {}

    void bind(const Texture& texture, int unit);
    [[nodiscard]] const QImage& image(const Texture& texture) const { return m_images[texture.image]; }

private:
    std::span<const QImage> m_images;
    std::map<std::pair<int, bool>, gl::Texture> m_textures; ///< by image, and whether it holds colour
    std::map<std::tuple<Wrap, Wrap, bool>, gl::Sampler> m_samplers;
};

/// What is being drawn with a material.
struct SurfaceTraits {
    Primitive primitive = Primitive::Triangles;
    int material = 0; ///< its number in the model
    bool normals = false;
    std::array<bool, 2> uvs{};
    bool colours = false;
};

/// Makes the surface shader fit the material, binds its textures and sets its uniforms.
const Program& useMaterial(const EyePass& pass, const Material& material, const SurfaceTraits& traits,
                           TextureSet& textures, const glm::dmat4& modelView);

} // namespace knotwork
