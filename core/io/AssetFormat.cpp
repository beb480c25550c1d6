#include "core/io/AssetFormat.h"
#include "core/base/Text.h"

namespace knotwork {
namespace {

QByteArray readPacked(const JsonNode& file, const QString& name, const SceneContext& context)
{
    const std::optional<JsonNode> from = file.find("from");
    if (!from)
        return file.required("data").readBase64();
    const auto holder = std::ranges::find(context.earlier, from->read<QString>(), &Object::name);
    if (holder == context.earlier.end() || !holder->asset() || !holder->asset()->source.packed.contains(name))
        from->fail(Text::tr("No earlier object of this name holds the file %1.").arg(name));
    return holder->asset()->source.packed.value(name);
}

OrderedJson writePacked(const QString& name, const QByteArray& bytes, const SceneContext& context)
{
    const auto holder = std::ranges::find_if(context.earlier, [&](const Object& object) {
        const Asset* asset = object.asset();
        return asset && asset->source.packed.contains(name) && asset->source.packed.value(name) == bytes;
    });
    if (holder != context.earlier.end())
        return {{"name", toJson(name)}, {"from", toJson(holder->name)}};
    return {{"name", toJson(name)}, {"data", verbatimJson('"' + bytes.toBase64() + '"')}};
}

} // namespace

QStringList assetKeys()
{
    return {"path", "files", "textures"};
}

QString readPath(const JsonNode& owner, const QDir& folder)
{
    return QDir::cleanPath(
        folder.absoluteFilePath(owner.required("path").read<QString>().replace('\\', '/')));
}

void readAsset(const JsonNode& node, Asset& asset, const SceneContext& context)
{
    const QDir& folder = context.folder;
    ModelSource source =
        node.find("path") || asset.source.path.isEmpty() ? ModelSource{readPath(node, folder)} : asset.source;
    if (const auto files = node.find("files"))
        files->forEachItem([&](const JsonNode& file) {
            file.allowOnly({"name", "data", "from"});
            const auto name = file.required("name").read<QString>();
            source.packed.insert(name, readPacked(file, name, context));
        });
    if (const auto textures = node.find("textures"))
        textures->forEachItem([&](const JsonNode& texture) {
            texture.allowOnly({"name", "path"});
            source.located.insert(texture.required("name").read<QString>(), readPath(texture, folder));
        });
    if (source != asset.source)
        asset = {source};
}

void writeAsset(const Asset& asset, OrderedJson& json, const SceneContext& context)
{
    const QDir& folder = context.folder;
    // A packed scene travels, so it says nothing of the folders that it came from.
    const ModelSource& source = asset.source;
    json["path"] = toJson(source.packed.isEmpty() ? folder.relativeFilePath(source.path)
                                                  : QFileInfo(source.path).fileName());
    for (const auto& [name, path] : source.located.asKeyValueRange())
        if (source.packed.isEmpty())
            json["textures"].push_back(
                {{"name", toJson(name)}, {"path", toJson(folder.relativeFilePath(path))}});
    for (const auto& [name, bytes] : source.packed.asKeyValueRange())
        json["files"].push_back(writePacked(name, bytes, context));
}

} // namespace knotwork
