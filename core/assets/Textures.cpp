#include "core/assets/Textures.h"

#include "core/assets/ImageDecoder.h"

#include <QHash>
#include <tbb/parallel_for_each.h>

namespace knotwork {
namespace {

struct PendingImage {
    QString name;
    QByteArray encoded;
    QImage image;
    std::optional<ImportNote> failure;
    int number = -1; ///< in the model
};

PendingImage fetch(const EmbeddedImages& embedded, ModelFiles& files, const QString& name)
{
    // Embedded textures can have names like files, so they come first.
    const EmbeddedImage own = embedded ? embedded(name) : EmbeddedImage();
    if (const auto* bytes = std::get_if<QByteArray>(&own))
        return {name, *bytes};
    if (const auto* image = std::get_if<QImage>(&own))
        return {.name = name, .image = *image};
    if (const auto device = files.open(name, ModelFiles::Purpose::Image))
        return {name, device->readAll()};
    return {.name = name, .failure = ImportNote{ImportNote::Kind::MissingTexture, name}};
}

void decode(PendingImage& pending, const EarlyImages& early)
{
    if (pending.image.isNull())
        pending.image = early.find(pending.encoded);
    try {
        if (pending.image.isNull() && !pending.failure)
            pending.image = decodeImage(pending.encoded, pending.name);
    } catch (const ImportFailure& failure) {
        pending.failure = failure.note;
    }
}

void warnOfUnbound(const Material& material, std::vector<ImportNote>& warnings)
{
    const std::vector<SamplerBinding> bindings = bindSamplers(material);
    for (std::size_t i = 0; i < material.textures.size(); ++i) {
        const Texture& texture = material.textures[i];
        if (texture.image >= 0 && std::ranges::count(bindings, i, &SamplerBinding::texture) == 0)
            warnings.push_back(
                {ImportNote::Kind::UnusedTexture,
                 QString("%1 (%2, %3)").arg(texture.source, material.name, keyOf(texture.type))});
    }
}

} // namespace

void loadTextures(const EmbeddedImages& embedded, ModelFiles& files, EarlyImages& early, ModelData& model)
{
    std::vector<PendingImage> pending;
    QHash<QString, std::size_t> byName;
    QHash<QByteArray, std::size_t> byContents; // one file can be named in several ways
    for (const Material& material : model.materials) {
        for (const Texture& texture : material.textures) {
            if (byName.contains(texture.source))
                continue;
            PendingImage image = fetch(embedded, files, texture.source);
            const std::size_t place = byContents.value(image.encoded, pending.size());
            byName.insert(texture.source, place);
            if (!image.encoded.isEmpty())
                byContents.insert(image.encoded, place);
            if (place == pending.size())
                pending.push_back(std::move(image));
        }
    }
    early.wait();
    tbb::parallel_for_each(pending, [&](PendingImage& image) { decode(image, early); });

    for (PendingImage& image : pending) {
        if (image.failure) {
            model.warnings.push_back(*image.failure);
        } else {
            image.number = static_cast<int>(model.images.size());
            model.images.push_back(std::move(image.image));
        }
    }
    for (Material& material : model.materials) {
        for (Texture& texture : material.textures) {
            texture.image = pending[byName.value(texture.source)].number;
            if (texture.image < 0)
                files.forget(texture.source);
        }
        warnOfUnbound(material, model.warnings);
    }
}

void adaptFinishToTextures(Material& material, const std::vector<QImage>& images, bool textureReplacesColour)
{
    Finish& finish = material.finish;
    for (const Texture& texture : material.textures) {
        if (texture.image < 0 || texture.index > 0)
            continue;
        // A black colour under a texture is an exporter's "no colour", and would hide the texture.
        const auto uncover = [&](TextureType type, glm::vec3& colour) {
            const bool multiplies = texture.sampling.operation == LayerOperation::Multiply;
            if (texture.type == type && multiplies && (textureReplacesColour || colour == glm::vec3(0)))
                colour = glm::vec3(1);
        };
        uncover(TextureType::Diffuse, finish.diffuse);
        uncover(TextureType::Specular, finish.specular);
        uncover(TextureType::Ambient, finish.ambient);
        uncover(TextureType::Emissive, finish.emissive);
        if (texture.type == TextureType::Opacity ||
            (texture.type == TextureType::Diffuse && images[texture.image].hasAlphaChannel()))
            finish.alphaMode = AlphaMode::Blend;
    }
}

} // namespace knotwork
