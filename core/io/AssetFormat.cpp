#include "core/io/AssetFormat.h"

namespace knotwork {

QStringList assetKeys()
{
    return {"path", "files", "textures"};
}

QString readPath(const JsonNode& owner, const QDir& folder)
{
    return QDir::cleanPath(
        folder.absoluteFilePath(owner.required("path").read<QString>().replace('\\', '/')));
}

void readAsset(const JsonNode& node, Asset& asset, const QDir& folder)
{
    ModelSource source =
        node.find("path") || asset.source.path.isEmpty() ? ModelSource{readPath(node, folder)} : asset.source;
    if (const auto files = node.find("files"))
        files->forEachItem([&](const JsonNode& file) {
            file.allowOnly({"name", "data"});
            source.packed.insert(file.required("name").read<QString>(), file.required("data").readBase64());
        });
    if (const auto textures = node.find("textures"))
        textures->forEachItem([&](const JsonNode& texture) {
            texture.allowOnly({"name", "path"});
            source.located.insert(texture.required("name").read<QString>(), readPath(texture, folder));
        });
    if (source != asset.source)
        asset = {source};
}

void writeAsset(const Asset& asset, OrderedJson& json, const QDir& folder)
{
    // A packed scene travels, so it says nothing of the folders that it came from.
    const ModelSource& source = asset.source;
    json["path"] = toJson(source.packed.isEmpty() ? folder.relativeFilePath(source.path)
                                                  : QFileInfo(source.path).fileName());
    for (const auto& [name, path] : source.located.asKeyValueRange())
        if (source.packed.isEmpty())
            json["textures"].push_back(
                {{"name", toJson(name)}, {"path", toJson(folder.relativeFilePath(path))}});
    for (const auto& [name, bytes] : source.packed.asKeyValueRange())
        json["files"].push_back(
            {{"name", toJson(name)}, {"data", verbatimJson('"' + bytes.toBase64() + '"')}});
}

} // namespace knotwork
