#include "ui/render/MaterialShader.h"
#include "core/assets/Mipmaps.h"

#include <QMap>

namespace knotwork {
namespace {

bool holdsColour(TextureType type)
{
    return type == TextureType::Diffuse || type == TextureType::Specular || type == TextureType::Ambient ||
           type == TextureType::Emissive;
}

GLint glWrap(Wrap wrap)
{
    return std::array{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT}.at(static_cast<std::size_t>(wrap));
}

QString samplerPrelude(const Material& material, const std::vector<SamplerBinding>& bindings,
                       const TextureSet& textures)
{
    // The functions of surface.frag.glsl, in the order of LayerOperation.
    constexpr std::array operations{"multiply", "add", "subtract", "divide", "smoothAdd", "signedAdd"};
    QString text;
    QMap<QString, QString> layers;
    for (const SamplerBinding& binding : bindings) {
        const Texture& texture = material.textures[binding.texture];
        const QString type = keyOf(texture.type).toUpper();
        const QString set = texture.sampling.uvSet == 1 ? "uv1" : "uv0";
        const QString uv = texture.sampling.transform == glm::mat3(1)
                               ? set
                               : QString("(%1Transform * vec3(%2, 1.0)).xy").arg(binding.sampler, set);
        text += QString("uniform sampler2D %1;\nuniform mat3 %1Transform;\nuniform float %1Blend;\n")
                    .arg(binding.sampler);
        if (!layers.contains(type))
            text += QString("#define %1_UV %2\n").arg(type, uv);
        if (texture.type == TextureType::Opacity)
            text += textures.image(texture).hasAlphaChannel() ? "#define OPACITY_CHANNEL a\n"
                                                              : "#define OPACITY_CHANNEL r\n";
        layers[type] = QString(holdsColour(texture.type) ? "%1(%2, decoded(texture(%3, %4)), %3Blend)"
                                                         : "%1(%2, texture(%3, %4), %3Blend)")
                           .arg(operations.at(static_cast<std::size_t>(texture.sampling.operation)),
                                layers.value(type, "base"), binding.sampler, uv);
    }
    for (const auto& [type, expression] : layers.asKeyValueRange())
        text += QString("#define %1_LAYERS(base) %2\n").arg(type, expression);
    return text;
}

std::string switches(const Finish& finish, const SurfaceTraits& traits)
{
    const bool lit = traits.primitive == Primitive::Triangles && finish.shading != Shading::Unlit;
    std::string text;
    for (const auto& [name, on] : {std::pair{"NORMALS", traits.normals && lit},
                                   {"UV0", traits.uvs[0]},
                                   {"UV1", traits.uvs[1]},
                                   {"COLOURS", traits.colours},
                                   {"POINTS", traits.primitive == Primitive::Points},
                                   {"UNLIT", !lit},
                                   {"PHYSICAL", finish.shading == Shading::MetallicRoughness},
                                   {"SHINY", finish.shininess > 0 && finish.specular != glm::vec3(0)},
                                   {"CUT_OUT", finish.alphaMode != AlphaMode::Opaque},
                                   {"BLENDED", finish.alphaMode == AlphaMode::Blend}})
        if (on)
            text += std::string("#define ") + name + '\n';
    return text;
}

} // namespace

void TextureSet::bind(const Texture& texture, int unit)
{
    const bool colour = holdsColour(texture.type);
    const auto [uploaded, isNewImage] = m_textures.try_emplace({texture.image, colour});
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, uploaded->second.name());
    if (isNewImage) {
        GLint largest = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
        // Colours are stored as they come, and decoded by the shader: in software, that is twice as fast.
        QImage pixels = image(texture);
        for (int level = 0;; pixels = halved(pixels, colour)) {
            if (std::max(pixels.width(), pixels.height()) <= largest)
                glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, pixels.width(), pixels.height(), 0, GL_RGBA,
                             GL_UNSIGNED_BYTE, pixels.constBits());
            if (pixels.size() == QSize(1, 1))
                break;
        }
    }

    const auto [entry, isNewSampler] =
        m_samplers.try_emplace({texture.sampling.wrapU, texture.sampling.wrapV, texture.sampling.isSharp});
    const GLuint sampler = entry->second.name();
    if (isNewSampler) {
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER,
                            texture.sampling.isSharp ? GL_NEAREST : GL_LINEAR);
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, glWrap(texture.sampling.wrapU));
        glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, glWrap(texture.sampling.wrapV));
    }
    glBindSampler(unit, sampler);
}

const Program& useMaterial(const EyePass& pass, const Material& material, const SurfaceTraits& traits,
                           TextureSet& textures, const glm::dmat4& modelView)
{
    const Finish& finish = material.finish;
    const std::vector<SamplerBinding> bindings = bindSamplers(material);
    const Program& program = pass.programs.use(
        {"surface", "surface",
         switches(finish, traits) + (pass.litMaterial == traits.material ? "#define LIT\n" : "") +
             samplerPrelude(material, bindings, textures).toStdString()});
    for (const SamplerBinding& binding : bindings) {
        const Texture& texture = material.textures[binding.texture];
        const std::string name = binding.sampler.toStdString();
        textures.bind(texture, binding.unit);
        program.set(name.c_str(), binding.unit);
        program.set((name + "Transform").c_str(), texture.sampling.transform);
        program.set((name + "Blend").c_str(), texture.sampling.blend);
    }
    program.set("modelView", modelView);
    program.set("projection", pass.projection);
    program.set("normalToView", glm::mat3(glm::dmat3(modelView) / glm::length(glm::dvec3(modelView[0]))));
    program.set("diffuseColour", glm::vec4(finish.diffuse, finish.opacity));
    program.set("specularColour", finish.specular);
    program.set("ambientColour", finish.ambient);
    program.set("emissiveColour", finish.emissive);
    program.set("shininess", finish.shininess);
    program.set("metallicRoughness", glm::vec2(finish.metallic, finish.roughness));
    program.set("alphaCutoff", finish.alphaMode == AlphaMode::Mask ? finish.alphaCutoff : 0.004);
    program.set("ink", glm::vec4(0));
    return program;
}

} // namespace knotwork
