#include "core/io/ObjectFormat.h"

#include "core/base/Overloaded.h"
#include "core/io/AssetFormat.h"
#include "core/io/NetFormat.h"
#include "core/io/PoseFormat.h"

namespace knotwork {
namespace {

std::size_t typeNumberOf(const JsonNode& node)
{
    std::size_t type = 0;
    node.required("type").readInto({.field = Choice(&type, objectTypes())});
    return type;
}

void readKeys(const JsonNode& node, Object& object, const SceneContext& context)
{
    node.readTable([&] { return parametersOf(object); }, [&] { return otherKeys(object); });
    if (auto* net = object.as<Net>())
        readShape(node, *net);
    readOtherKeys(node, object, context);
}

/// Only those that differ from a new object's, which keeps most files free of them.
void writeUnused(Object& object, OrderedJson& json)
{
    Object fresh = object;
    std::visit(Overloaded{[](Net& net) { net.material = {.kind = net.material.kind}; },
                          [](Solid& solid) { solid.shape = {.kind = solid.shape.kind}; }, [](Model&) {},
                          [](Walk&) {}},
               fresh.body);
    const Parameters defaults = unusedParameters(fresh);
    const Parameters rows = unusedParameters(object);
    QStringList changed;
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (rows[i].value() != defaults[i].value())
            changed << rows[i].key.section('.', 0, 0);
    for (const Parameter& row : rows)
        if (changed.contains(row.key.section('.', 0, 0)))
            writeTable({row}, json["unused"]);
}

} // namespace

QStringList otherKeys(const Object& object)
{
    return QStringList{"type"} +
           std::visit(Overloaded{[](const Net& net) { return netListKeys(net) << "unused"; },
                                 [](const Model&) { return assetKeys() << "pose"; },
                                 [](const Solid&) { return QStringList{"unused", "pose"}; },
                                 [](const Walk&) { return QStringList{"pose.played"}; }},
                      object.body);
}

void readOtherKeys(const JsonNode& node, Object& object, const SceneContext& context)
{
    if (const auto unused = node.find("unused"))
        unused->readTable([&] { return unusedParameters(object); });
    if (const auto pose = object.isBody() ? node.find("pose") : std::nullopt)
        object.matter()->pose = readBodyPose(*pose);
    std::visit(Overloaded{[&](Net& net) { readNetLists(node, net, context); },
                          [&](Model& model) { readAsset(node, model, context); }, [](Solid&) {},
                          [&](Walk& walk) {
                              if (const auto played = node.find("pose.played"))
                                  walk.playhead.played = played->read<double>(frameRange);
                          }},
               object.body);
}

Option readObjectType(const JsonNode& node)
{
    return objectTypes().at(typeNumberOf(node));
}

Object readObject(const JsonNode& node, const SceneContext& context, Progress& progress)
{
    Object object{.body = defaultBody(typeNumberOf(node))};
    const auto shape = object.as<Net>() ? node.find("shape") : std::nullopt;
    if (std::optional<Net> imported =
            shape ? readImportedNet(*shape, context.folder, progress) : std::nullopt) {
        object.body = std::move(*imported);
        nlohmann::json rest = node.json();
        rest.erase("shape");
        readKeys({rest, node.place()}, object, context);
    } else {
        readKeys(node, object, context);
    }
    return object;
}

OrderedJson writeObject(Object object, const SceneContext& context)
{
    OrderedJson json{{"type", toJson(object.type().key)}};
    writeTable(parametersOf(object), json);
    writeUnused(object, json);
    std::visit(Overloaded{[&](const Net& net) { writeNetLists(net, json, context); },
                          [&](const Model& model) { writeAsset(model, json, context); }, [](const Solid&) {},
                          [&](const Walk& walk) {
                              if (walk.playhead.played)
                                  json["pose"]["played"] = toJson(*walk.playhead.played);
                          }},
               object.body);
    if (object.isBody() && object.matter()->pose)
        json["pose"] = writeBodyPose(*object.matter()->pose);
    return json;
}

} // namespace knotwork
