#include "core/io/Settings.h"

#include "core/base/Error.h"
#include "core/base/Spelling.h"
#include "core/base/Text.h"
#include "core/io/GraphFormat.h"
#include "core/io/LoadFormat.h"
#include "core/io/NetFormat.h"
#include "core/io/ObjectFormat.h"
#include "core/io/OutlineFormat.h"
#include "core/scene/CaseEdits.h"
#include "core/scene/Reshape.h"
#include "core/scene/SceneEdits.h"
#include "core/scene/TieEdits.h"

namespace knotwork {
namespace {

/// Names may hold dots, so the longest one that fits is meant.
QString ownerOf(const QString& key, const Scene& scene)
{
    QStringList owners{"world", "view", "checks", "project"};
    for (const Object& object : scene.objects)
        owners << object.name;
    QString owner;
    for (const QString& name : owners)
        if (key.startsWith(name + '.') && name.size() > owner.size())
            owner = name;
    if (owner.isEmpty())
        throw Error(
            key,
            Text::tr(
                "A key starts with world, view, checks, project or an object's name, and a dot. Did you mean \"%1\"?")
                .arg(nearestWord(key.section('.', 0, 0), owners) + '.'));
    return owner;
}

/// The value, nested under the parts of its key. Text that is no JSON is a word.
nlohmann::json nested(const QString& key, const QString& text)
{
    nlohmann::json value = nlohmann::json::parse(text.toStdString(), nullptr, false);
    if (value.is_discarded())
        value = text.toStdString();
    nlohmann::json root;
    nlohmann::json* slot = &root;
    for (const QString& part : key.split('.'))
        slot = &(*slot)[part.toStdString()];
    *slot = std::move(value);
    return root;
}

QStringList replaceByImport(Net& net, Net imported)
{
    const bool losesWork = net.pose || !net.listedPins.empty() || !net.loads.empty() || !net.cuts.empty() ||
                           !net.groups.empty() || !net.cases.empty();
    for (auto& [name, loads] : imported.cases = net.cases)
        loads.onKnots.clear();
    net = std::move(imported);
    return losesWork ? QStringList{Text::tr(
                           "The new net does not have the old one's pins, loads, cuts, groups or pose.")}
                     : QStringList();
}

/// Several keys of a shape make one change, so that the net passes through no shape that nobody asked for.
QStringList reshapeAtOnce(const JsonNode& node, Scene& scene, const Object& object)
{
    Object edited = object;
    node.readTable([&] { return parametersOf(edited); }, [&] { return otherKeys(edited); });
    const Shape& old = object.as<Net>()->shape;
    Shape wanted = edited.as<Net>()->shape;
    wanted.angles = old.angles;
    const int changes = (wanted.kind != old.kind) + (wanted.columns != old.columns) +
                        (wanted.rows != old.rows) + (wanted.spacing != old.spacing) +
                        (wanted.radius != old.radius) + (wanted.grain != old.grain);
    const bool hasOutline =
        wanted.kind == ShapeKind::Outline && (node.find("shape.points") || node.find("shape.holes"));
    if (hasOutline)
        wanted.outline = readOutline(node.required("shape"), old.outline.get());
    if ((changes < 2 && !hasOutline) || wanted.kind == ShapeKind::Graph)
        return {};
    wanted.graph = nullptr;
    return reshape(scene, object.id, wanted);
}

QStringList setOnObject(const JsonNode& node, Scene& scene, Object& object, Progress& progress)
{
    if (node.find("type"))
        node.fail(Text::tr("An object's type cannot be changed."));
    const SceneContext context{QDir::current(), scene.objects};
    const auto shape = object.as<Net>() ? node.find("shape") : std::nullopt;
    if (std::optional<Net> imported =
            shape ? readImportedNet(*shape, context.folder, progress) : std::nullopt)
        return replaceByImport(*object.as<Net>(), std::move(*imported));

    QStringList notes = shape ? reshapeAtOnce(node, scene, object) : QStringList();
    node.readTable([&] { return parametersOf(object); }, [&] { return otherKeys(object); },
                   [&](const Parameter& row, const Value& value) {
                       notes += editParameter(scene, object.id, row.key, value);
                   });
    if (shape && (shape->find("knots") || shape->find("threads") || shape->find("faces"))) {
        Shape given = object.as<Net>()->shape;
        given.graph = Shape::of(readGraph(*shape)).graph;
        notes += reshape(scene, object.id, given);
    }
    readOtherKeys(node, object, context);
    return notes;
}

/// All of its rows are words, so a revision such as 1.10 stays as typed.
void setOnProject(const JsonNode& node, const QString& typed, Project& project)
{
    nlohmann::json words = node.json();
    if (words.front().is_number())
        words.front() = typed.trimmed().toStdString();
    JsonNode(words, node.place()).readTable([&] { return parametersOf(project); });
}

} // namespace

QStringList applySetting(Scene& scene, const QString& setting, Progress& progress)
{
    if (!setting.contains('='))
        throw Error(setting, Text::tr("Expected %1.").arg("KEY=VALUE"));
    const QString key = setting.section('=', 0, 0).trimmed();
    if (key == "cases") {
        const nlohmann::json json = nested(key, setting.section('=', 1));
        readCases(JsonNode(json, {}).required(key), scene);
        scene.validate();
        return {};
    }
    const QString owner = ownerOf(key, scene);
    const nlohmann::json json = nested(key.mid(owner.size() + 1), setting.section('=', 1));
    const JsonNode node(json, owner);

    const Scene before = scene;
    QStringList notes;
    if (const auto object = std::ranges::find(scene.objects, owner, &Object::name);
        object != scene.objects.end())
        notes = setOnObject(node, scene, *object, progress);
    else if (owner == "checks")
        node.readTable([&] { return parametersOf(scene.checks); });
    else if (owner == "project")
        setOnProject(node, setting.section('=', 1), scene.project);
    else if (owner == "world")
        node.readTable([&] { return parametersOf(scene.world); });
    else
        node.readTable(
            [&] { return parametersOf(scene.view); }, [] { return QStringList(); },
            [&](const Parameter& row, const Value& value) { editParameter(scene.view, row.key, value); });
    keepTies(before, scene);
    keepCases(before, scene);
    scene.validate();
    for (QString& note : notes)
        note.prepend(owner + ": ");
    return notes;
}

} // namespace knotwork
