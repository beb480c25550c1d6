#include "core/io/LoadFormat.h"

#include "core/base/Limits.h"
#include "core/base/Spelling.h"
#include "core/base/Text.h"

namespace knotwork {
namespace {

KnotLoad readKnotLoad(const JsonNode& item)
{
    KnotLoad load{item.required("knot").read<Knot>({0, INT_MAX})};
    const auto mass = item.find("mass");
    const auto velocity = item.find("velocity");
    if (mass.has_value() == item.find("force").has_value() || (velocity && !mass))
        item.fail(Text::tr(
            "A load has either a \"force\" or a \"mass\", and only a mass can have a \"velocity\"."));
    if (mass)
        load.mass = mass->read<double>({0, limits::mass});
    else
        load.force = item.required("force").read<glm::dvec3>({-limits::force, limits::force});
    if (velocity)
        load.velocity = velocity->read<glm::dvec3>({-limits::speed, limits::speed});
    if (const auto name = item.find("name"))
        load.name = name->read<QString>();
    return load;
}

/// The only net needs no naming.
Net& netOfLoad(const JsonNode& item, Scene& scene)
{
    QStringList names;
    for (const Object& object : scene.objects)
        if (object.as<Net>())
            names << object.name;
    if (names.isEmpty())
        item.fail(Text::tr("The scene has no net."));
    const QString name =
        names.size() == 1 && !item.find("net") ? names[0] : item.required("net").read<QString>();
    if (!names.contains(name))
        item.required("net").fail(Text::tr("There is no net called \"%1\". Did you mean \"%2\"?")
                                      .arg(name, nearestWord(name, names)));
    return *std::ranges::find(scene.objects, name, &Object::name)->as<Net>();
}

void readCaseLoad(const JsonNode& item, CaseLoads& loads)
{
    const auto roving = item.find("roving");
    CaseLoads given;
    const Parameters rows = parametersOf(given);
    if (const auto snow = item.find("snow")) {
        item.allowOnly({"net", "name", "snow"});
        loads.snow = loads.snow.value_or(0) + snow->read<double>(rows[0].range);
    } else if (roving && roving->read<bool>()) {
        if (loads.roving)
            item.fail(Text::tr(
                "A case can have only one roving mass on each net. Add the masses, or make a case for each."));
        // A knot may be left over from a mass that stood still.
        item.allowOnly({"net", "name", "mass", "roving", "spread", "group", "knot"});
        loads.roving = item.required("mass").read<double>(rows[1].range);
        if (const auto spread = item.find("spread"))
            loads.spread = spread->read<double>(rows[2].range);
        if (const auto group = item.find("group"))
            loads.over = group->read<QString>();
    } else {
        if (const auto spread = item.find("spread"))
            spread->fail(Text::tr("Only a roving mass has a spread. Give each knot its share of this one."));
        item.allowOnly({"net", "name", "knot", "force", "mass", "roving", "snow"});
        loads.onKnots.push_back(readKnotLoad(item));
    }
}

Drop readDrop(const JsonNode& node)
{
    Drop drop;
    node.readTable([&] { return ballParameters(drop); }, [] { return QStringList{"at"}; });
    if (const auto spot = node.find("at"))
        drop.spot = spot->read<glm::dvec3>({-limits::coordinate, limits::coordinate});
    return drop;
}

void writeCaseLoads(const CaseLoads& loads, const QString& net, OrderedJson& list)
{
    const auto add = [&](const OrderedJson& keys) {
        list.push_back({{"net", toJson(net)}});
        list.back().update(keys);
    };
    for (const KnotLoad& load : loads.onKnots)
        add(writeLoad(load));
    if (loads.snow)
        add({{"snow", toJson(*loads.snow)}});
    if (loads.roving) {
        add({{"mass", toJson(*loads.roving)}, {"roving", true}, {"spread", toJson(loads.spread)}});
        if (!loads.over.isEmpty())
            list.back()["group"] = toJson(loads.over);
    }
}

} // namespace

std::vector<KnotLoad> readLoads(const JsonNode& list)
{
    std::vector<KnotLoad> loads;
    list.forEachItem([&](const JsonNode& item) {
        item.allowOnly({"knot", "force", "mass", "velocity", "name"});
        loads.push_back(readKnotLoad(item));
    });
    return loads;
}

OrderedJson writeLoad(const KnotLoad& load)
{
    OrderedJson json{{"knot", load.knot}};
    if (!load.name.isEmpty())
        json["name"] = toJson(load.name);
    if (load.mass > 0)
        json["mass"] = toJson(load.mass);
    else
        json["force"] = toJson(load.force);
    if (load.mass > 0 && load.velocity != glm::dvec3(0))
        json["velocity"] = toJson(load.velocity);
    return json;
}

void readCases(const JsonNode& list, Scene& scene)
{
    scene.cases.clear();
    for (Object& object : scene.objects)
        if (Net* net = object.as<Net>())
            net->cases.clear();
    list.forEachItem([&](const JsonNode& node) {
        node.allowOnly({"name", "wind", "loads", "drop"});
        LoadCase& read = scene.cases.emplace_back(LoadCase{node.required("name").read<QString>()});
        if (const auto wind = node.find("wind"); wind && !wind->json().is_null())
            wind->readInto(windRow(read.wind.emplace()));
        if (const auto drop = node.find("drop"); drop && !drop->json().is_null())
            read.drop = readDrop(*drop);
        if (const auto loads = node.find("loads"))
            loads->forEachItem(
                [&](const JsonNode& item) { readCaseLoad(item, netOfLoad(item, scene).cases[read.name]); });
    });
}

OrderedJson writeCases(const Scene& scene)
{
    OrderedJson list = OrderedJson::array();
    for (LoadCase each : scene.cases) {
        OrderedJson json{{"name", toJson(each.name)}};
        if (each.wind)
            json["wind"] = toJson(*each.wind);
        if (each.drop)
            writeTable(ballParameters(*each.drop), json["drop"]);
        if (each.drop && each.drop->spot)
            json["drop"]["at"] = toJson(*each.drop->spot);
        json["loads"] = OrderedJson::array();
        for (const Object& object : scene.objects)
            if (const Net* net = object.as<Net>(); net && net->cases.contains(each.name))
                writeCaseLoads(net->cases.at(each.name), object.name, json["loads"]);
        list.push_back(std::move(json));
    }
    return list;
}

} // namespace knotwork
