#include "core/assets/AssimpMaterials.h"

#include <algorithm>
#include <assimp/GltfMaterial.h>
#include <assimp/material.h>

namespace knotwork {
namespace {

constexpr int nearestFilter = 9728; // as glTF numbers it

TextureType typeOf(aiTextureType type, MaterialDialect dialect)
{
    switch (type) {
    case aiTextureType_DIFFUSE:
    case aiTextureType_BASE_COLOR:
        return TextureType::Diffuse;
    case aiTextureType_SPECULAR:
        return TextureType::Specular;
    case aiTextureType_AMBIENT:
        return TextureType::Ambient;
    case aiTextureType_EMISSIVE:
    case aiTextureType_EMISSION_COLOR:
        return TextureType::Emissive;
    case aiTextureType_OPACITY:
        return TextureType::Opacity;
    case aiTextureType_NORMALS:
    case aiTextureType_NORMAL_CAMERA:
        return TextureType::Normal;
    case aiTextureType_LIGHTMAP:
    case aiTextureType_AMBIENT_OCCLUSION:
        return TextureType::Occlusion;
    case aiTextureType_METALNESS:
    case aiTextureType_DIFFUSE_ROUGHNESS:
    case aiTextureType_UNKNOWN:
        return dialect == MaterialDialect::Gltf ? TextureType::MetallicRoughness : TextureType::Other;
    case aiTextureType_HEIGHT:
        return TextureType::Height;
    case aiTextureType_SHININESS:
        return TextureType::Shininess;
    case aiTextureType_DISPLACEMENT:
        return TextureType::Displacement;
    case aiTextureType_REFLECTION:
        return TextureType::Reflection;
    default:
        return TextureType::Other;
    }
}

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T fallback)
{
    material.Get(key, type, index, fallback);
    return fallback;
}

glm::vec3 colourProperty(const aiMaterial& material, const char* key, unsigned type, unsigned index,
                         glm::vec3 fallback)
{
    aiColor3D colour; // which a failure makes black
    return material.Get(key, type, index, colour) == aiReturn_SUCCESS
               ? glm::vec3(colour.r, colour.g, colour.b)
               : fallback;
}

Wrap wrapOf(int mode)
{
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal)
        return Wrap::Clamp;
    return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Repeat;
}

glm::mat3 uvMatrix(const aiUVTransform& given, MaterialDialect dialect)
{
    const glm::vec2 s(given.mScaling.x, given.mScaling.y);
    const float cos = std::cos(-given.mRotation);
    const float sin = std::sin(-given.mRotation);
    const glm::mat3 turnAndScale(s.x * cos, -s.x * sin, 0, s.y * sin, s.y * cos, 0, 0, 0, 1);
    glm::vec2 offset(given.mTranslation.x, 1 - s.y - given.mTranslation.y); // assimp's v is from the bottom
    if (dialect == MaterialDialect::Gltf) // undo assimp's own conversion of KHR_texture_transform
        offset += 0.5F * s * glm::vec2(cos - sin - 1, sin + cos - 1);
    else // about the middle of the image
        offset += 0.5F * s - glm::vec2(turnAndScale * glm::vec3(0.5F, 0.5F, 0));
    return {turnAndScale[0], turnAndScale[1], glm::vec3(offset, 1)};
}

Sampling samplingOf(const aiMaterial& source, aiTextureType type, unsigned index, MaterialDialect dialect)
{
    const int operation = property<int>(source, AI_MATKEY_TEXOP(type, index), aiTextureOp_Multiply);
    const float blend = property(source, AI_MATKEY_TEXBLEND(type, index), 1.0F);
    // glTF keeps a normal map's scale and an occlusion map's strength under keys of its own.
    const float strength = property(source, AI_MATKEY_GLTF_TEXTURE_SCALE(type, index),
                                    property(source, AI_MATKEY_GLTF_TEXTURE_STRENGTH(type, index), 1.0F));
    return {.operation = static_cast<LayerOperation>(std::clamp<int>(operation, 0, aiTextureOp_SignedAdd)),
            .blend = std::isfinite(blend) ? blend * strength : 1,
            .wrapU = wrapOf(property(source, AI_MATKEY_MAPPINGMODE_U(type, index), 0)),
            .wrapV = wrapOf(property(source, AI_MATKEY_MAPPINGMODE_V(type, index), 0)),
            .isSharp = property(source, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, index), 0) == nearestFilter,
            .uvSet = std::max(0, property(source, AI_MATKEY_UVWSRC(type, index), 0)),
            .transform =
                uvMatrix(property(source, AI_MATKEY_UVTRANSFORM(type, index), aiUVTransform()), dialect)};
}

std::vector<Texture> texturesOf(const aiMaterial& source, MaterialDialect dialect)
{
    std::vector<Texture> textures;
    for (int number = aiTextureType_DIFFUSE; number <= AI_TEXTURE_TYPE_MAX; ++number) {
        const auto listedAs = static_cast<aiTextureType>(number);
        const auto earlierTypes = std::ssize(textures);
        for (unsigned index = 0; index < source.GetTextureCount(listedAs); ++index) {
            aiString path;
            if (source.GetTexture(listedAs, index, &path) != aiReturn_SUCCESS || path.length == 0)
                continue;
            Texture texture{.type = typeOf(listedAs, dialect),
                            .source = QString::fromUtf8(path.C_Str()),
                            .sampling = samplingOf(source, listedAs, index, dialect)};
            const auto isTwin = [&](const Texture& other) {
                return other.type == texture.type && other.source == texture.source;
            };
            if (std::any_of(textures.begin(), textures.begin() + earlierTypes, isTwin))
                continue;
            texture.index = static_cast<int>(std::ranges::count(textures, texture.type, &Texture::type));
            textures.push_back(texture);
        }
    }
    std::ranges::stable_sort(textures, {}, &Texture::type);
    return textures;
}

/// Finds the metal and the base colour that reflect as much, as KHR_materials_pbrSpecularGlossiness
/// describes.
void convertGlossiness(Finish& finish, float glossiness)
{
    constexpr float dielectric = 0.04F;
    const auto brightness = [](const glm::vec3& c) {
        return std::sqrt(glm::dot(c * c, {0.299, 0.587, 0.114}));
    };
    const float scattered = 1 - std::max({finish.specular.r, finish.specular.g, finish.specular.b});
    const float specular = brightness(finish.specular);
    const float b = brightness(finish.diffuse) * scattered / (1 - dielectric) + specular - 2 * dielectric;
    const float root =
        (std::sqrt(b * b + 4 * dielectric * std::max(0.0F, specular - dielectric)) - b) / (2 * dielectric);
    const float metal = specular < dielectric ? 0 : std::clamp(root, 0.0F, 1.0F);
    const glm::vec3 matt = finish.diffuse * scattered / (1 - dielectric) / std::max(1 - metal, 1e-6F);
    const glm::vec3 shiny = (finish.specular - dielectric * (1 - metal)) / std::max(metal, 1e-6F);
    finish.diffuse = glm::clamp(glm::mix(matt, shiny, metal * metal), 0.0F, 1.0F);
    finish.metallic = metal;
    finish.roughness = 1 - glossiness;
}

void readGltfFinish(const aiMaterial& source, Material& material)
{
    Finish& finish = material.finish;
    finish.shading = Shading::MetallicRoughness;
    finish.metallic = property(source, AI_MATKEY_METALLIC_FACTOR, 1.0F);
    finish.roughness = property(source, AI_MATKEY_ROUGHNESS_FACTOR, 1.0F);
    finish.opacity = std::clamp(property(source, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1)).a, 0.0F, 1.0F);
    const float glossiness = property(source, AI_MATKEY_GLOSSINESS_FACTOR, -1.0F);
    if (property(source, AI_MATKEY_SHADING_MODEL, 0) == aiShadingMode_Unlit) {
        finish.shading = Shading::Unlit;
        finish.emissive = glm::vec3(0);
    } else if (glossiness >= 0) {
        // The conversion holds for factors alone. And one that leaves the specular at its default of white
        // seldom means a mirror.
        if (finish.diffuse != glm::vec3(0) && (!material.textures.empty() || finish.specular == glm::vec3(1)))
            finish.shading = Shading::Phong;
        else
            convertGlossiness(finish, glossiness);
    }
    const std::string mode = property(source, AI_MATKEY_GLTF_ALPHAMODE, aiString()).C_Str();
    finish.alphaMode =
        mode == "BLEND" ? AlphaMode::Blend : (mode == "MASK" ? AlphaMode::Mask : AlphaMode::Opaque);
    finish.alphaCutoff = property(source, AI_MATKEY_GLTF_ALPHACUTOFF, finish.alphaCutoff);
}

} // namespace

Material convertMaterial(const aiMaterial& source, MaterialDialect dialect)
{
    Material material{.name = QString::fromUtf8(source.GetName().C_Str()),
                      .textures = texturesOf(source, dialect)};
    Finish& finish = material.finish;
    finish.diffuse = colourProperty(source, AI_MATKEY_COLOR_DIFFUSE, finish.diffuse);
    finish.specular = colourProperty(source, AI_MATKEY_COLOR_SPECULAR, finish.specular);
    finish.ambient = colourProperty(source, AI_MATKEY_COLOR_AMBIENT, finish.ambient);
    finish.emissive = colourProperty(source, AI_MATKEY_COLOR_EMISSIVE, finish.emissive);
    finish.shininess = property(source, AI_MATKEY_SHININESS, 0.0F);
    if (dialect == MaterialDialect::Gltf) {
        readGltfFinish(source, material);
        return material;
    }
    // assimp gives an MDL without a skin a colour that is all zeros, its alpha too.
    if (property(source, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1)) == aiColor4D(0))
        finish.diffuse = Finish().diffuse;
    finish.opacity = std::clamp(property(source, AI_MATKEY_OPACITY, 1.0F), 0.0F, 1.0F);
    // Exporters that mean "not transparent" often write an opacity of 0.
    if (finish.opacity == 0)
        finish.opacity = 1;
    finish.alphaMode = finish.opacity < 1 ? AlphaMode::Blend : AlphaMode::Opaque;
    return material;
}

} // namespace knotwork
