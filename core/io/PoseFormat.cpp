#include "core/io/PoseFormat.h"

#include "core/base/Text.h"

#include <QtEndian>

namespace knotwork {
namespace {

/// Every array is made of 32-bit numbers, and is stored little-endian.
template <class AnyPose, class Visit>
void forEachArray(AnyPose& pose, const Visit& visit)
{
    visit("positions", pose.positions);
    visit("velocities", pose.velocities);
    visit("tensions", pose.tensions);
    visit("torn", pose.torn);
    visit("anchors", pose.anchors);
    visit("seats", pose.seats);
    visit("cache.remainders", pose.cache.remainders);
    visit("cache.creeps", pose.cache.creeps);
    visit("cache.shortenings", pose.cache.shortenings);
}

QString hashText(const Shape& shape)
{
    return QString::number(shape.hash(), 16);
}

Stillness readStillness(const JsonNode& pose)
{
    const std::optional<JsonNode> node = pose.find("stillness");
    if (!node)
        return {};
    node->allowOnly({"frames", "under", "calmFrames"});
    constexpr Range frames{0, 10'000};
    return {node->required("frames").read<int>(frames),
            node->required("under").read<QString>().toULongLong(nullptr, 16),
            node->required("calmFrames").read<int>(frames)};
}

void writeStillness(const Stillness& stillness, OrderedJson& pose)
{
    if (stillness != Stillness())
        pose["stillness"] = {{"frames", stillness.stillFrames},
                             {"under", toJson(QString::number(stillness.asleepUnder, 16))},
                             {"calmFrames", stillness.calmFrames}};
}

bool isSound(const Pose& pose, const Shape& shape)
{
    const auto finite = [](const auto& values) {
        return std::ranges::all_of(values,
                                   [](const auto& value) { return std::isfinite(glm::dot(value, value)); });
    };
    const auto fits = [&](const RingSeat& seat) {
        return seat.knot < shape.knotCount() && seat.thread < shape.threadCount() &&
               std::isfinite(seat.creep);
    };
    return std::ssize(pose.positions) == shape.knotCount() && std::ranges::all_of(pose.seats, fits) &&
           std::ranges::is_sorted(pose.seats, {}, &RingSeat::thread) && finite(pose.positions) &&
           finite(pose.velocities) && finite(pose.cache.shortenings) && finite(pose.cache.remainders) &&
           finite(pose.cache.creeps) && finite(pose.tensions) &&
           (pose.tensions.empty() || std::ssize(pose.tensions) == shape.threadCount()) &&
           std::ranges::adjacent_find(pose.torn, std::greater_equal()) == pose.torn.end() &&
           (pose.torn.empty() || pose.torn.back() < shape.threadCount());
}

} // namespace

std::shared_ptr<const Pose> readPose(const JsonNode& node, const Shape& shape)
{
    if (node.json().is_null())
        return nullptr;
    if (node.required("topology").read<QString>() != hashText(shape))
        return nullptr; // the shape was changed by hand

    Pose pose;
    bool whole = true;
    QStringList keys{"topology", "overstretched", "stillness", "cache.substeps", "cache.tautness"};
    forEachArray(pose, [&]<class T>(const char* key, std::vector<T>& values) {
        keys << key;
        const auto text = node.find(key);
        whole = whole && (!text || text->readArray(values));
    });
    node.allowOnly(keys);
    if (node.find("cache.substeps")) {
        pose.cache.substeps = node.required("cache.substeps").read<int>({0, 10'000});
        pose.cache.tautness = static_cast<float>(node.required("cache.tautness").read<double>({0, 1e38}));
    }
    if (const auto overstretched = node.find("overstretched"))
        pose.overstretched = overstretched->read<bool>();
    pose.stillness = readStillness(node);
    if (!whole || !isSound(pose, shape))
        node.fail(Text::tr("The pose is damaged. Delete the key \"pose\" to start afresh."));
    return std::make_shared<const Pose>(std::move(pose));
}

OrderedJson writePose(const Pose& pose, const Shape& shape)
{
    OrderedJson json{{"topology", toJson(hashText(shape))}};
    if (pose.overstretched || pose.cache.substeps > 0)
        json["overstretched"] = pose.overstretched;
    writeStillness(pose.stillness, json);
    forEachArray(pose, [&]<class T>(const char* key, const std::vector<T>& values) {
        if (!values.empty())
            json[OrderedJson::json_pointer('/' + QString(key).replace('.', '/').toStdString())] =
                arrayToJson(values);
    });
    if (pose.cache.substeps > 0)
        json["cache"].update({{"substeps", pose.cache.substeps}, {"tautness", pose.cache.tautness}});
    return json;
}

std::optional<BodyPose> readBodyPose(const JsonNode& node)
{
    if (node.json().is_null())
        return std::nullopt;
    node.allowOnly({"position", "turn", "velocity", "spin", "stillness"});
    constexpr Range any{-1e30, 1e30}; // a body may fall for ever
    BodyPose pose{.position = node.required("position").read<glm::dvec3>(any),
                  .velocity = node.required("velocity").read<glm::dvec3>(any),
                  .spin = node.required("spin").read<glm::dvec3>(any),
                  .stillness = readStillness(node)};
    const JsonNode turn = node.required("turn");
    const bool hasFour = turn.json().is_array() && turn.json().size() == 4;
    const auto part = [&](std::size_t i) { return hasFour ? turn.item(i).read<double>({-2, 2}) : 0; };
    pose.turn = {part(0), part(1), part(2), part(3)};
    if (std::abs(glm::length(pose.turn) - 1) > 1e-6)
        turn.fail(Text::tr("The pose is damaged. Delete the key \"pose\" to start afresh."));
    return pose;
}

OrderedJson writeBodyPose(const BodyPose& pose)
{
    const auto exactly = [](const glm::dvec3& vector) { return OrderedJson{vector.x, vector.y, vector.z}; };
    OrderedJson json{{"position", exactly(pose.position)},
                     {"turn", {pose.turn.w, pose.turn.x, pose.turn.y, pose.turn.z}},
                     {"velocity", exactly(pose.velocity)},
                     {"spin", exactly(pose.spin)}};
    writeStillness(pose.stillness, json);
    return json;
}

} // namespace knotwork
