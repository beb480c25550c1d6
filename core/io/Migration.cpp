#include "core/io/Migration.h"

namespace knotwork {
namespace {

void migratePose(nlohmann::json& pose)
{
    const auto move = [&](const char* key, const char* place) {
        if (!pose.contains(key))
            return;
        pose[nlohmann::json::json_pointer(place)] = std::move(pose[key]);
        pose.erase(key);
    };
    if (pose.contains("cache"))
        return;
    move("handled", "/overstretched");
    move("shortenings", "/cache/shortenings");
    move("substeps", "/cache/substeps");
    move("tautness", "/cache/tautness");
}

} // namespace

void migrate(nlohmann::json& scene)
{
    if (!scene.contains("version") || scene["version"] != 1)
        return;
    scene["version"] = 2;
    if (!scene.contains("world"))
        scene["world"] = nlohmann::json::object();
    if (scene["world"].is_object())
        scene["world"].emplace("damping", 2); // version 1's default
    if (scene.contains("objects"))
        for (nlohmann::json& object : scene["objects"])
            if (object.contains("pose"))
                migratePose(object["pose"]);
}

} // namespace knotwork
