#include "core/io/SceneReader.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/LoadFormat.h"
#include "core/io/Migration.h"
#include "core/io/ObjectFormat.h"
#include "core/scene/SceneEdits.h"

namespace knotwork {
namespace {

void readView(const JsonNode& node, View& view)
{
    node.readTable([&] { return parametersOf(view); });
    if (node.find("target") || node.find("scale"))
        view.framing = Framing::Given;
    else if (node.find("rotation"))
        view.framing = Framing::Fit;
}

void readObjects(const JsonNode& list, Scene& scene, const QDir& folder, Progress& progress)
{
    if (list.json().size() > limits::objects)
        list.fail(Text::tr("A scene can hold at most %L1 objects.").arg(limits::objects));
    // An object may name a later one.
    Scene named;
    std::vector<std::pair<std::size_t, QString>> unnamed;
    list.forEachItem([&](const JsonNode& node) {
        const auto name = node.find("name");
        if (!name)
            unnamed.emplace_back(named.objects.size(), readObjectType(node).key);
        named.objects.push_back({.name = name ? name->read<QString>() : QString()});
    });
    for (const auto& [number, type] : unnamed)
        named.objects[number].name = uniqueName(named, type);
    list.forEachItem([&](const JsonNode& node) {
        Object object = readObject(node, {folder, scene.objects, named.objects}, progress);
        object.id = named.objects[scene.objects.size()].id;
        object.name = named.objects[scene.objects.size()].name;
        scene.objects.push_back(std::move(object));
    });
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

} // namespace

Scene parseScene(const QByteArray& text, const QDir& folder, Progress& progress)
{
    nlohmann::json json = parseJson(text);
    migrate(json);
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
    root.allowOnly({"format", "version", "frame", "world", "view", "objects", "cases", "checks", "project"});

    Scene scene{.view = {.framing = Framing::FitAndLookDown}};
    if (const auto frame = root.find("frame"))
        scene.frame = static_cast<std::int64_t>(frame->read<double>(frameRange));
    if (const auto world = root.find("world"))
        world->readTable([&] { return parametersOf(scene.world); });
    if (const auto view = root.find("view"))
        readView(*view, scene.view);
    if (const auto objects = root.find("objects"))
        readObjects(*objects, scene, folder, progress);
    if (const auto cases = root.find("cases"))
        readCases(*cases, scene);
    if (const auto checks = root.find("checks"))
        checks->readTable([&] { return parametersOf(scene.checks); });
    if (const auto project = root.find("project"))
        project->readTable([&] { return parametersOf(scene.project); });
    scene.validate();
    return scene;
}

} // namespace knotwork
