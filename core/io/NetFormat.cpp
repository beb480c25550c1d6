#include "core/io/NetFormat.h"

#include "core/base/Limits.h"
#include "core/base/Text.h"

#include <QtEndian>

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

QString hashText(const Shape& shape)
{
    return QString::number(shape.hash(), 16);
}

std::shared_ptr<const Pose> readPose(const JsonNode& node, const Shape& shape)
{
    if (node.json().is_null())
        return nullptr;
    node.allowOnly({"topology", "positions"});
    if (node.required("topology").read<QString>() != hashText(shape))
        return nullptr; // the shape was changed by hand

    const JsonNode positions = node.required("positions");
    const QByteArray bytes = positions.readBase64();
    if (bytes.size() != shape.knotCount() * qsizetype{sizeof(glm::vec3)})
        positions.fail(
            Text::tr("The pose is damaged. Delete the key \"pose\" to start from the net as built."));
    Pose pose{std::vector<glm::vec3>(shape.knotCount())};
    qFromLittleEndian<float>(bytes.constData(), 3 * shape.knotCount(), pose.positions.data());
    if (std::ranges::any_of(pose.positions,
                            [](const glm::vec3& p) { return !std::isfinite(glm::dot(p, p)); }))
        positions.fail(
            Text::tr("The pose is damaged. Delete the key \"pose\" to start from the net as built."));
    return std::make_shared<const Pose>(std::move(pose));
}

OrderedJson writePose(const Pose& pose, const Shape& shape)
{
    QByteArray bytes(std::ssize(pose.positions) * qsizetype{sizeof(glm::vec3)}, Qt::Uninitialized);
    qToLittleEndian<float>(pose.positions.data(), 3 * std::ssize(pose.positions), bytes.data());
    return {{"topology", toJson(hashText(shape))}, {"positions", bytes.toBase64().toStdString()}};
}

} // namespace

QStringList netListKeys(const Net& /*net*/)
{
    return {"pins", "pose"};
}

void readNetLists(const JsonNode& node, Net& net)
{
    if (const auto pins = node.find("pins"))
        readPins(*pins, net);
    if (const auto pose = node.find("pose"))
        net.pose = readPose(*pose, net.shape);
}

void writeNetLists(const Net& net, OrderedJson& json)
{
    json["pins"] = writePins(net);
    if (net.pose)
        json["pose"] = writePose(*net.pose, net.shape);
}

} // namespace knotwork
