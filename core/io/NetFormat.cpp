#include "core/io/NetFormat.h"

#include "core/assets/ImportProcess.h"
#include "core/base/Limits.h"
#include "core/base/Sorted.h"
#include "core/base/Spelling.h"
#include "core/base/Text.h"
#include "core/io/AssetFormat.h"
#include "core/io/GraphFormat.h"
#include "core/io/GroupFormat.h"
#include "core/io/LoadFormat.h"
#include "core/io/NetImport.h"
#include "core/io/OutlineFormat.h"
#include "core/io/PoseFormat.h"
#include "core/scene/MakeNet.h"
#include "core/scene/RigEdits.h"
#include "core/scene/Rigs.h"
#include "core/shapes/Generators.h"

namespace knotwork {
namespace {

constexpr Range knotRange{0, limits::knots - 1};
constexpr Range coordinateRange{-limits::coordinate, limits::coordinate};

struct SizeKeys {
    const char* metres;
    const char* knots;
};
constexpr std::array<SizeKeys, 2> sizeKeys{{{"width", "columns"}, {"height", "rows"}}};

Parameter patternRow(Net& net)
{
    const Parameters table = parametersOf(net);
    return *std::ranges::find(table, "pins", &Parameter::key);
}

ObjectId readObjectName(const JsonNode& node, const SceneContext& context)
{
    QStringList names;
    const auto name = node.read<QString>();
    for (const Object& object : context.all) {
        if (object.name == name)
            return object.id;
        names << object.name;
    }
    node.fail(
        Text::tr("No object is called \"%1\". Did you mean \"%2\"?").arg(name, nearestWord(name, names)));
}

void readPins(const JsonNode& node, Net& net, const SceneContext& context)
{
    net.setPins({});
    if (!node.json().is_array()) {
        const Parameter row = patternRow(net);
        if (!node.json().is_string() || !row.accept(node.read<QString>()))
            node.expected(Text::tr("%1, or a list of knots").arg(row.allowed()));
        return;
    }
    std::vector<Pin> pins;
    node.forEachItem([&](const JsonNode& item) {
        if (!item.json().is_object()) {
            pins.push_back({item.read<Knot>(knotRange)});
            return;
        }
        item.allowOnly({"knot", "position", "name", "on", "to", "slides"});
        pins.push_back({item.required("knot").read<Knot>(knotRange)});
        if (const auto name = item.find("name"))
            pins.back().name = name->read<QString>();
        if (const auto position = item.find("position"))
            pins.back().position = position->read<glm::dvec3>(coordinateRange);
        if (const auto slides = item.find("slides"))
            slides->forEachItem([&](const JsonNode& direction) {
                pins.back().slides.push_back(direction.read<glm::dvec3>(coordinateRange));
            });
        if (const auto to = item.find("to"); to || item.find("on"))
            pins.back().on = {readObjectName(item.required("on"), context),
                              to ? std::optional(to->read<Knot>(knotRange)) : std::nullopt};
    });
    net.setPins(std::move(pins));
}

OrderedJson writePins(Net net, const SceneContext& context)
{
    if (net.pinPattern != PinPattern::Listed)
        return toJson(patternRow(net).value());
    OrderedJson list = OrderedJson::array();
    for (const Pin& pin : net.listedPins) {
        OrderedJson json{{"knot", pin.knot}};
        if (pin.position)
            json["position"] = toJson(*pin.position);
        if (!pin.name.isEmpty())
            json["name"] = toJson(pin.name);
        if (const auto carrier =
                std::ranges::find(context.all, pin.on ? pin.on->object : ObjectId{}, &Object::id);
            carrier != context.all.end()) {
            json["on"] = toJson(carrier->name);
            if (pin.on->knot)
                json["to"] = *pin.on->knot;
        }
        for (const glm::dvec3& direction : pin.slides)
            json["slides"].push_back(toJson(direction));
        list.push_back(json.size() == 1 ? OrderedJson(pin.knot) : json);
    }
    return list;
}

Edge readEdge(const JsonNode& list)
{
    if (!list.json().is_array() || list.json().size() != 3)
        list.expected(Text::tr("three knots: the first, one on the way, and the last"));
    return {list.item(0).read<Knot>(knotRange), list.item(1).read<Knot>(knotRange),
            list.item(2).read<Knot>(knotRange)};
}

std::vector<Seam> readSeams(const JsonNode& list, const SceneContext& context)
{
    std::vector<Seam> seams;
    list.forEachItem([&](const JsonNode& item) {
        item.allowOnly({"edge", "on", "to"});
        seams.push_back({readEdge(item.required("edge")), readObjectName(item.required("on"), context),
                         readEdge(item.required("to"))});
    });
    return seams;
}

OrderedJson writeSeam(const Seam& seam, const SceneContext& context)
{
    return {{"edge", {seam.edge.first, seam.edge.via, seam.edge.last}},
            {"on", toJson(std::ranges::find(context.all, seam.on, &Object::id)->name)},
            {"to", {seam.to.first, seam.to.via, seam.to.last}}};
}

std::vector<Ring> readRings(const JsonNode& list)
{
    std::vector<Ring> rings;
    list.forEachItem([&](const JsonNode& item) {
        item.allowOnly({"knot", "thread", "friction"});
        Ring& ring = rings.emplace_back(Ring{item.required("knot").read<Knot>(knotRange),
                                             item.required("thread").read<ThreadNumber>({0, INT_MAX})});
        if (const auto friction = item.find("friction"))
            friction->readInto(frictionRow(ring.friction));
    });
    return rings;
}

OrderedJson writeRing(const Ring& ring)
{
    OrderedJson json{{"knot", ring.knot}, {"thread", ring.thread}};
    if (ring.friction > 0)
        json["friction"] = toJson(ring.friction);
    return json;
}

template <class Rig>
Net readRig(const JsonNode& shape)
{
    Rig rig;
    shape.readTable([&] { return parametersOf(rig); }, [] { return QStringList{"kind"}; });
    try {
        return rig.net();
    } catch (const Error& error) {
        shape.fail(error.message());
    }
}

Net readSurface(const JsonNode& shape, const QString& path, Progress& progress)
{
    Model model{{{path}}};
    MakeNetOptions options{MaterialKind::Cord, std::nullopt};
    shape.readTable(
        [&] {
            Parameters table = parametersOf(model.units);
            table.push_back(parametersOf(options).back());
            return table;
        },
        [] { return QStringList{"kind", "path"}; });
    model.data = importModel(model.source, progress);
    Net net = netFromModel(model, options, progress);
    net.pinPattern = Net().pinPattern;
    return net;
}

void readSkin(const JsonNode& node, Skin& skin, const SceneContext& context)
{
    if (node.json().is_null()) {
        skin = {};
        return;
    }
    node.readTable([&] { return parametersOf(skin); }, assetKeys);
    readAsset(node, skin, context);
}

} // namespace

std::optional<Net> readImportedNet(const JsonNode& shape, const QDir& folder, Progress& progress)
{
    const auto kind = shape.find("kind");
    ImportOptions options{.crossings = false};
    if (kind && kind->json() == "file") {
        const QString path = readPath(shape, folder);
        if (!shape.find("layers") && isSurfaceFile(path))
            return readSurface(shape, path, progress);
        shape.readTable([&] { return parametersOf(options, isAnchorTable(path)); },
                        [&] {
                            return QStringList{"kind", "path", "encoding"} +
                                   (isAnchorTable(path) ? QStringList() : QStringList{"layers"});
                        });
        if (const auto encoding = shape.find("encoding"))
            options.encoding = encoding->read<QString>();
        if (const auto layers = shape.find("layers"))
            layers->forEachItem([&, &names = options.layers.emplace()](const JsonNode& name) {
                names << name.read<QString>();
            });
        return importNet(path, options, progress);
    }
    if (kind && kind->json() == "pyramid")
        return readRig<Pyramid>(shape);
    if (kind && kind->json() == "laced")
        return readRig<LacedNet>(shape);
    if (!kind || kind->json() != "span")
        return std::nullopt;
    shape.readTable([&] { return Parameters{parametersOf(options, true).back()}; },
                    [] { return QStringList{"kind", "anchors"}; });
    std::vector<NamedPoint> anchors;
    shape.required("anchors").forEachItem(
        [&](const JsonNode& anchor) { anchors.push_back({{}, anchor.read<glm::dvec3>(coordinateRange)}); });
    return netBetween(anchors, options.spacing);
}

QStringList netListKeys(const Net& net)
{
    QStringList keys{"pins", "loads", "watch", "cuts", "groups", "rings", "seams", "picture", "pose"};
    for (const QString& key : net.shape.kind == ShapeKind::Graph ? graphKeys() : QStringList())
        keys << "shape." + key;
    if (net.shape.kind == ShapeKind::Outline)
        keys << "shape.points" << "shape.holes";
    return keys;
}

void readShape(const JsonNode& node, Net& net)
{
    const std::optional<JsonNode> shape = node.find("shape");
    if (!shape)
        return;
    if (net.shape.kind == ShapeKind::Graph) {
        net.shape.graph = Shape::of(readGraph(*shape)).graph;
        return;
    }
    if (net.shape.kind == ShapeKind::Outline)
        net.shape.outline = readOutline(*shape);
    const glm::ivec2 listed = net.shape.meshes();
    try {
        net.meetGivenSize();
        rebuild(net.shape);
    } catch (const Error& error) {
        shape->fail(error.message());
    }
    for (int axis = 0; axis < 2; ++axis)
        if (const SizeKeys& keys = sizeKeys.at(axis);
            net.shape.meshes()[axis] != listed[axis] && shape->find(keys.knots))
            shape->fail(Text::tr("The keys \"%1\" and \"%2\" disagree. Delete one of them.")
                            .arg(keys.metres, keys.knots));
}

void readNetLists(const JsonNode& node, Net& net, const SceneContext& context)
{
    if (const auto pins = node.find("pins"))
        readPins(*pins, net, context);
    if (const auto loads = node.find("loads"))
        net.loads = readLoads(*loads);
    if (const auto watch = node.find("watch")) {
        std::vector<Knot> knots;
        watch->forEachItem([&](const JsonNode& item) { knots.push_back(item.read<Knot>(knotRange)); });
        net.watched = sortedSet(std::move(knots));
    }
    if (const auto cuts = node.find("cuts"))
        net.cuts = readThreadNumbers(*cuts);
    if (const auto groups = node.find("groups"))
        readGroups(*groups, net);
    if (const auto rings = node.find("rings"))
        net.rings = readRings(*rings);
    if (const auto seams = node.find("seams"))
        net.seams = readSeams(*seams, context);
    if (const auto picture = node.find("picture"))
        readSkin(*picture, net.skin, context);
    if (const auto pose = node.find("pose"))
        net.pose = readPose(*pose, net.shape);
}

void writeNetLists(const Net& net, OrderedJson& json, const SceneContext& context)
{
    for (std::size_t axis = 0; axis < sizeKeys.size(); ++axis)
        if (const std::optional<double>& given = net.givenSize[axis])
            json["shape"][sizeKeys[axis].metres] = toJson(*given);
    json["pins"] = writePins(net, context);
    json["loads"] = OrderedJson::array();
    for (const KnotLoad& load : net.loads)
        json["loads"].push_back(writeLoad(load));
    if (!net.watched.empty())
        json["watch"] = listToJson(net.watched);
    json["cuts"] = listToJson(net.cuts);
    json["groups"] = writeGroups(net);
    for (const Ring& ring : net.rings)
        json["rings"].push_back(writeRing(ring));
    for (const Seam& seam : net.seams)
        if (std::ranges::count(context.all, seam.on, &Object::id) > 0) // the other may be left out
            json["seams"].push_back(writeSeam(seam, context));
    if (Skin skin = net.skin; skin.isSet()) {
        writeTable(parametersOf(skin), json["picture"]);
        writeAsset(skin, json["picture"], context);
    }
    if (net.pose)
        json["pose"] = writePose(*net.pose, net.shape);
    if (net.shape.kind == ShapeKind::Graph)
        writeGraph(*net.shape.graph, json["shape"]);
    if (net.shape.kind == ShapeKind::Outline)
        writeOutline(*net.shape.outline, json["shape"]);
}

} // namespace knotwork
