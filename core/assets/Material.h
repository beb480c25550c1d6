#pragma once

#include <QString>
#include <glm/glm.hpp>
#include <vector>

namespace knotwork {

enum class TextureType : std::uint8_t {
    Diffuse,
    Specular,
    Ambient,
    Emissive,
    Opacity,
    Normal,
    Occlusion,
    MetallicRoughness,
    Height,
    Shininess,
    Displacement,
    Reflection,
    Other
};

/// The name in reports, and the stem of the samplers' names in the shader.
QString keyOf(TextureType type);

/// How a layer joins those beneath it. In the order of assimp's aiTextureOp.
enum class LayerOperation : std::uint8_t { Multiply, Add, Subtract, Divide, SmoothAdd, SignedAdd };
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

struct Sampling {
    LayerOperation operation = LayerOperation::Multiply;
    float blend = 1; ///< multiplies the layer first
    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool isSharp = false; ///< its texels are not blended when enlarged
    int uvSet = 0;
    glm::mat3 transform{1}; ///< of (u, v, 1), with v from the top
};

struct Texture {
    TextureType type = TextureType::Diffuse;
    int index = 0;  ///< among the material's textures of this type
    QString source; ///< as the model names it
    int image = -1; ///< into the model's images; -1 if there is none
    Sampling sampling;
};

enum class Shading : std::uint8_t { Phong, MetallicRoughness, Unlit };
enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// Colours are linear.
struct Finish {
    Shading shading = Shading::Phong;
    glm::vec3 diffuse{0.6F};
    glm::vec3 specular{0};
    glm::vec3 ambient{1};
    glm::vec3 emissive{0};
    float shininess = 32;
    float metallic = 0;
    float roughness = 1;
    float opacity = 1;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;

    bool operator==(const Finish&) const = default;
};

struct Material {
    QString name;
    Finish finish;
    std::vector<Texture> textures; ///< every index of every type, in order
};

struct SamplerBinding {
    std::size_t texture; ///< into Material::textures
    int unit;
    QString sampler; ///< such as "diffuse0"
};

/// Gives textures consecutive units, and the nth of a type that type's nth sampler.
/// Leaves out textures that have no image and those that the shader has no room for.
std::vector<SamplerBinding> bindSamplers(const Material& material);

} // namespace knotwork
