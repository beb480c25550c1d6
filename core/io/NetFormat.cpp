#include "core/io/NetFormat.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/GraphFormat.h"
#include "core/io/PoseFormat.h"

#include <set>

namespace knotwork {
namespace {

constexpr Range knotRange{0, limits::knots - 1};
constexpr Range coordinateRange{-limits::coordinate, limits::coordinate};

Parameter patternRow(Net& net)
{
    const Parameters table = parametersOf(net);
    return *std::ranges::find(table, "pins", &Parameter::key);
}

void readPins(const JsonNode& node, Net& net)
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
        item.allowOnly({"knot", "position"});
        pins.push_back({item.required("knot").read<Knot>(knotRange)});
        if (const auto position = item.find("position"))
            pins.back().position = position->read<glm::dvec3>(coordinateRange);
    });
    net.setPins(std::move(pins));
}

OrderedJson writePins(Net net)
{
    if (net.pinPattern != PinPattern::Listed)
        return toJson(patternRow(net).value());
    OrderedJson list = OrderedJson::array();
    for (const Pin& pin : net.listedPins)
        list.push_back(pin.position ? OrderedJson{{"knot", pin.knot}, {"position", toJson(*pin.position)}}
                                    : OrderedJson(pin.knot));
    return list;
}

std::vector<Load> readLoads(const JsonNode& list)
{
    std::vector<Load> loads;
    list.forEachItem([&](const JsonNode& item) {
        item.allowOnly({"knot", "force"});
        loads.push_back({item.required("knot").read<Knot>(knotRange),
                         item.required("force").read<glm::dvec3>({-limits::force, limits::force})});
    });
    return loads;
}

std::vector<ThreadNumber> readCuts(const JsonNode& list)
{
    std::set<ThreadNumber> cuts;
    list.forEachItem([&](const JsonNode& item) { cuts.insert(item.read<ThreadNumber>({0, INT_MAX})); });
    return {cuts.begin(), cuts.end()};
}

} // namespace

QStringList netListKeys(const Net& net)
{
    QStringList keys{"pins", "loads", "cuts", "pose"};
    for (const QString& key : net.shape.kind == ShapeKind::Graph ? graphKeys() : QStringList())
        keys << "shape." + key;
    return keys;
}

void readNetLists(const JsonNode& node, Net& net, const Shape& old)
{
    if (net.shape.kind == ShapeKind::Graph && (!net.shape.graph || node.find("shape.knots") ||
                                               node.find("shape.threads") || node.find("shape.faces")))
        net.shape.graph = std::make_shared<const Graph>(readGraph(node.required("shape")));
    if (net.shape != old) {
        net.shape.rebuild();
        net.pose = nullptr;
        net.cuts.clear();
    }
    if (const auto pins = node.find("pins"))
        readPins(*pins, net);
    if (const auto loads = node.find("loads"))
        net.loads = readLoads(*loads);
    if (const auto cuts = node.find("cuts"))
        net.cuts = readCuts(*cuts);
    if (const auto pose = node.find("pose"))
        net.pose = readPose(*pose, net.shape);
}

void writeNetLists(const Net& net, OrderedJson& json)
{
    json["pins"] = writePins(net);
    json["loads"] = OrderedJson::array();
    for (const Load& load : net.loads)
        json["loads"].push_back({{"knot", load.knot}, {"force", toJson(load.force)}});
    json["cuts"] = net.cuts;
    if (net.pose)
        json["pose"] = writePose(*net.pose, net.shape);
    if (net.shape.kind == ShapeKind::Graph)
        writeGraph(*net.shape.graph, json["shape"]);
}

} // namespace knotwork
