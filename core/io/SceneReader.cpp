#include "core/io/SceneReader.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Overloaded.h"
#include "core/base/Spelling.h"
#include "core/base/Text.h"
#include "core/io/AssetFormat.h"
#include "core/io/NetFormat.h"
#include "core/scene/SceneEdits.h"

namespace knotwork {
namespace {

constexpr Range frameRange{0, 1e15};

void readWorld(const JsonNode& node, World& world)
{
    node.readTable([&] { return parametersOf(world); });
}

void readView(const JsonNode& node, View& view)
{
    node.readTable([&] { return parametersOf(view); });
    if (node.find("target") || node.find("scale"))
        view.framing = Framing::Given;
    else if (node.find("rotation") && view.framing == Framing::FitAndLookDown)
        view.framing = Framing::Fit;
}

/// Reads over what the object holds already, so that a setting can give one key alone.
void readObject(const JsonNode& node, Object& object, const QDir& folder)
{
    const auto shape = object.as<Net>() ? node.find("shape") : std::nullopt;
    if (std::optional<Net> imported = shape ? readImportedNet(*shape, folder) : std::nullopt) {
        object.body = std::move(*imported);
        nlohmann::json rest = node.json();
        rest.erase("shape");
        readObject({rest, node.place()}, object, folder);
        return;
    }
    const auto readTable = [&](const QStringList& others) {
        node.readTable([&] { return parametersOf(object); },
                       [&] {
                           return QStringList{"type"} + others +
                                  (object.as<Net>() ? netListKeys(*object.as<Net>()) : QStringList());
                       });
    };
    std::visit(Overloaded{[&](Net& net) {
                              const Shape old = net.shape;
                              readTable({});
                              readNetLists(node, net, old, folder);
                          },
                          [&](Model& model) {
                              readTable(assetKeys());
                              readAsset(node, model, folder);
                          },
                          [&](Solid&) { readTable({}); },
                          [&](Walk& walk) {
                              readTable({"pose.played"});
                              if (const auto played = node.find("pose.played"))
                                  walk.playhead.played = played->read<double>(frameRange);
                          }},
               object.body);
}

void readObjects(const JsonNode& list, Scene& scene, const QDir& folder)
{
    if (list.json().size() > limits::objects)
        list.fail(Text::tr("A scene can hold at most %L1 objects.").arg(limits::objects));
    std::vector<std::size_t> unnamed;
    list.forEachItem([&](const JsonNode& node) {
        std::size_t type = 0;
        node.required("type").readInto({.field = Choice(&type, objectTypes())});
        Object object{.body = defaultBody(type)};
        readObject(node, object, folder);
        if (!node.find("name"))
            unnamed.push_back(scene.objects.size());
        scene.objects.push_back(std::move(object));
    });
    for (const std::size_t i : unnamed)
        scene.objects[i].name = uniqueName(scene, scene.objects[i].type().key);
}

nlohmann::json parseJson(const QByteArray& text)
{
    try {
        return nlohmann::json::parse(text.begin(), text.end(), nullptr, true, /*ignore_comments=*/true);
    } catch (const nlohmann::json::exception& error) {
        // Drop the library's error number, and the copy of the last token, which can be a whole pose.
        const QString detail = QString::fromUtf8(error.what()).section("] ", 1).section("; last read", 0, 0);
        throw Error(Text::tr("The file is cut short or is not valid JSON (%1).").arg(detail.left(300)));
    }
}

void applySetting(Scene& scene, const QString& key, const QString& text)
{
    // Names may hold dots, so the longest one that fits is meant.
    QStringList owners{"world", "view"};
    for (const Object& object : scene.objects)
        owners << object.name;
    QString owner;
    for (const QString& name : owners)
        if (key.startsWith(name + '.') && name.size() > owner.size())
            owner = name;
    if (owner.isEmpty())
        throw Error(
            key,
            Text::tr("A key starts with world, view or an object's name, and a dot. Did you mean \"%1\"?")
                .arg(nearestWord(key.section('.', 0, 0), owners) + '.'));

    nlohmann::json value = nlohmann::json::parse(text.toStdString(), nullptr, false);
    if (value.is_discarded())
        value = text.toStdString();
    nlohmann::json patch;
    nlohmann::json* slot = &patch;
    for (const QString& part : key.mid(owner.size() + 1).split('.'))
        slot = &(*slot)[part.toStdString()];
    *slot = std::move(value);

    const JsonNode node(patch, owner);
    if (owner == "world")
        readWorld(node, scene.world);
    else if (owner == "view")
        readView(node, scene.view);
    else if (node.find("type"))
        node.fail(Text::tr("An object's type cannot be changed."));
    else
        readObject(node, *std::ranges::find(scene.objects, owner, &Object::name), QDir::current());
}

} // namespace

Scene parseScene(const QByteArray& text, const QDir& folder)
{
    const nlohmann::json json = parseJson(text);
    const JsonNode root(json, {});
    if (const auto format = root.find("format"); format && format->json() != "knotwork")
        format->expected("\"knotwork\"");
    if (const auto version = root.find("version"))
        if (const int number = version->read<int>({1, INT_MAX}); number > sceneFormatVersion)
            version->fail(
                Text::tr(
                    "The scene has format version %1, and this Knotwork reads up to version %2. Please update Knotwork.")
                    .arg(number)
                    .arg(sceneFormatVersion));
    root.allowOnly({"format", "version", "frame", "world", "view", "objects"});

    Scene scene{.view = {.framing = Framing::FitAndLookDown}};
    if (const auto frame = root.find("frame"))
        scene.frame = static_cast<std::int64_t>(frame->read<double>(frameRange));
    if (const auto world = root.find("world"))
        readWorld(*world, scene.world);
    if (const auto view = root.find("view"))
        readView(*view, scene.view);
    if (const auto objects = root.find("objects"))
        readObjects(*objects, scene, folder);
    scene.validate();
    return scene;
}

void applySettings(Scene& scene, const QStringList& settings)
{
    for (const QString& setting : settings) {
        if (!setting.contains('='))
            throw Error(setting, Text::tr("Expected %1.").arg("KEY=VALUE"));
        applySetting(scene, setting.section('=', 0, 0).trimmed(), setting.section('=', 1));
    }
    scene.validate();
}

} // namespace knotwork
