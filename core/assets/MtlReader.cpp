#include "core/assets/MtlReader.h"

#include "core/drawings/Statement.h"

#include <map>

namespace knotwork {
namespace {

std::optional<TextureType> mapTypeOf(const QByteArray& keyword)
{
    using enum TextureType;
    static const std::map<QByteArray, TextureType> types{
        {"map_kd", Diffuse},        {"map_ks", Specular}, {"map_ka", Ambient},     {"map_ke", Emissive},
        {"map_emissive", Emissive}, {"map_d", Opacity},   {"norm", Normal},        {"map_kn", Normal},
        {"bump", Height},           {"map_bump", Height}, {"map_ns", Shininess},   {"disp", Displacement},
        {"map_disp", Displacement}, {"refl", Reflection}, {"map_refl", Reflection}};
    if (const auto known = types.find(keyword); known != types.end())
        return known->second;
    return keyword.startsWith("map_") && keyword != "map_aat" ? std::optional(Other) : std::nullopt;
}

std::optional<float> finiteIn(Statement& statement)
{
    const std::optional<double> number = statement.number();
    return number && std::abs(*number) <= FLT_MAX ? std::optional(static_cast<float>(*number)) : std::nullopt;
}

/// One number is a grey.
std::optional<glm::vec3> colourIn(Statement& statement)
{
    const std::optional<float> red = finiteIn(statement);
    return red ? std::optional(
                     glm::vec3{*red, finiteIn(statement).value_or(*red), finiteIn(statement).value_or(*red)})
               : std::nullopt;
}

Texture mapIn(Statement& statement, TextureType type)
{
    Texture texture{.type = type};
    glm::vec2 scale(1);
    glm::vec2 offset(0);
    const QByteArrayList withWord{"-clamp", "-blendu", "-blendv", "-cc", "-imfchan", "-type"};
    const QByteArrayList withNumbers{"-s", "-o", "-t", "-mm", "-bm", "-boost", "-texres"};
    for (Statement ahead = statement;; statement = ahead) {
        const QByteArray option = QByteArrayView(ahead.word()).toByteArray().toLower();
        if (withWord.contains(option)) {
            if (ahead.word() == "on" && option == "-clamp")
                texture.sampling.wrapU = texture.sampling.wrapV = Wrap::Clamp;
        } else if (withNumbers.contains(option)) {
            const std::array numbers{finiteIn(ahead), finiteIn(ahead), finiteIn(ahead)};
            if (option == "-s")
                scale = {numbers[0].value_or(1), numbers[1].value_or(1)};
            else if (option == "-o")
                offset = {numbers[0].value_or(0), numbers[1].value_or(0)};
        } else {
            break;
        }
    }
    texture.source = QString::fromUtf8(statement.rest());
    // The file's v is from the bottom.
    texture.sampling.transform = {{scale.x, 0, 0}, {0, scale.y, 0}, {offset.x, 1 - scale.y - offset.y, 1}};
    return texture;
}

/// What is known of a material only at its end.
struct MtlEntry {
    Material material;
    std::optional<glm::vec3> diffuse;
    std::optional<float> opacity;
    float transparency = 0;
    float illumination = 2;

    void take(Statement& statement, const QByteArray& keyword)
    {
        Finish& finish = material.finish;
        if (keyword == "kd") {
            diffuse = colourIn(statement);
        } else if (keyword == "ks" || keyword == "ka" || keyword == "ke") {
            glm::vec3& colour =
                keyword == "ks" ? finish.specular : (keyword == "ka" ? finish.ambient : finish.emissive);
            colour = colourIn(statement).value_or(colour);
        } else if (keyword == "ns") {
            finish.shininess = finiteIn(statement).value_or(0);
        } else if (keyword == "d") {
            opacity = finiteIn(statement);
        } else if (keyword == "tr") {
            transparency = finiteIn(statement).value_or(0);
        } else if (keyword == "illum") {
            illumination = finiteIn(statement).value_or(illumination);
        } else if (const std::optional<TextureType> type = mapTypeOf(keyword)) {
            const Texture texture = mapIn(statement, *type);
            std::erase_if(material.textures, [&](const Texture& other) { return other.type == *type; });
            if (!texture.source.isEmpty())
                material.textures.push_back(texture);
        }
    }

    [[nodiscard]] Material finished() const
    {
        Material whole = material;
        Finish& finish = whole.finish;
        const bool hasMap = std::ranges::count(whole.textures, TextureType::Diffuse, &Texture::type) > 0;
        finish.diffuse = diffuse.value_or(hasMap ? glm::vec3(1) : finish.diffuse);
        if (illumination < 2) // the models without highlights
            finish.specular = glm::vec3(0);
        // Exporters that mean "not transparent" often write an opacity of 0.
        const float given = std::clamp(opacity.value_or(1 - transparency), 0.0F, 1.0F);
        finish.opacity = given == 0 ? 1 : given;
        finish.alphaMode = finish.opacity < 1 ? AlphaMode::Blend : AlphaMode::Opaque;
        std::ranges::sort(whole.textures, {}, &Texture::type);
        return whole;
    }
};

} // namespace

std::vector<Material> readMtl(const QByteArray& bytes)
{
    std::vector<MtlEntry> entries;
    const QByteArray plain = plainLines(bytes);
    forEachStatement({plain.begin(), plain.end()}, [&](Statement& statement) {
        const QByteArray keyword = QByteArrayView(statement.keyword).toByteArray().toLower();
        if (keyword == "newmtl")
            entries.push_back({{QString::fromUtf8(statement.rest()), {.shininess = 0}}});
        else if (!entries.empty())
            entries.back().take(statement, keyword);
    });
    std::vector<Material> materials(entries.size());
    std::ranges::transform(entries, materials.begin(), &MtlEntry::finished);
    return materials;
}

} // namespace knotwork
