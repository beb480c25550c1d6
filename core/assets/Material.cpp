#include "core/assets/Material.h"

#include <array>

namespace knotwork {
namespace {

struct TextureSlot {
    const char* key;
    int layers; ///< how many the shader takes
};

// In the order of TextureType.
constexpr std::array<TextureSlot, 13> textureSlots{{{"diffuse", 4},
                                                    {"specular", 4},
                                                    {"ambient", 4},
                                                    {"emissive", 1},
                                                    {"opacity", 1},
                                                    {"normal", 1},
                                                    {"occlusion", 1},
                                                    {"metallicRoughness", 1},
                                                    {"height", 0},
                                                    {"shininess", 0},
                                                    {"displacement", 0},
                                                    {"reflection", 0},
                                                    {"other", 0}}};

} // namespace

QString keyOf(TextureType type)
{
    return textureSlots.at(static_cast<std::size_t>(type)).key;
}

std::vector<SamplerBinding> bindSamplers(const Material& material)
{
    constexpr int units = 16; // all that OpenGL 3.3 promises
    std::array<int, textureSlots.size()> taken{};
    std::vector<SamplerBinding> bindings;
    for (std::size_t i = 0; i < material.textures.size() && bindings.size() < units; ++i) {
        const Texture& texture = material.textures[i];
        const auto type = static_cast<std::size_t>(texture.type);
        if (texture.image >= 0 && taken.at(type) < textureSlots.at(type).layers)
            bindings.push_back(
                {i, static_cast<int>(bindings.size()), keyOf(texture.type) + QString::number(taken[type]++)});
    }
    return bindings;
}

} // namespace knotwork
