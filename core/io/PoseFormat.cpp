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
    visit("shortenings", pose.shortenings);
    visit("tensions", pose.tensions);
    visit("torn", pose.torn);
    visit("anchors", pose.anchors);
}

QString hashText(const Shape& shape)
{
    return QString::number(shape.hash(), 16);
}

bool isSound(const Pose& pose, const Shape& shape)
{
    const auto finite = [](const auto& values) {
        return std::ranges::all_of(values,
                                   [](const auto& value) { return std::isfinite(glm::dot(value, value)); });
    };
    return std::ssize(pose.positions) == shape.knotCount() && finite(pose.positions) &&
           finite(pose.velocities) && finite(pose.shortenings) && finite(pose.tensions) &&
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
    QStringList keys{"topology", "substeps", "tautness", "handled"};
    forEachArray(pose, [&]<class T>(const char* key, std::vector<T>& values) {
        keys << key;
        const auto text = node.find(key);
        whole = whole && (!text || text->readArray(values));
    });
    node.allowOnly(keys);
    if (node.find("substeps")) {
        pose.substeps = node.required("substeps").read<int>({0, 10'000});
        pose.tautness = static_cast<float>(node.required("tautness").read<double>({0, 1e38}));
        pose.handled = node.required("handled").read<bool>();
    }
    if (!whole || !isSound(pose, shape))
        node.fail(Text::tr("The pose is damaged. Delete the key \"pose\" to start from the net as built."));
    return std::make_shared<const Pose>(std::move(pose));
}

OrderedJson writePose(const Pose& pose, const Shape& shape)
{
    OrderedJson json{{"topology", toJson(hashText(shape))}};
    if (pose.substeps > 0 || pose.handled)
        json.update({{"substeps", pose.substeps}, {"tautness", pose.tautness}, {"handled", pose.handled}});
    forEachArray(pose, [&]<class T>(const char* key, const std::vector<T>& values) {
        if (!values.empty())
            json[key] = arrayToJson(values);
    });
    return json;
}

} // namespace knotwork
