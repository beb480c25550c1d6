#pragma once

#include "core/io/Json.h"
#include "core/io/JsonNode.h"
#include "core/io/SceneContext.h"

namespace knotwork {

QStringList assetKeys();
/// The absolute path that the key "path" names, with either kind of slash.
QString readPath(const JsonNode& owner, const QDir& folder);
/// Reads over what the asset holds. If that changes where it comes from, it must be imported again.
void readAsset(const JsonNode& node, Asset& asset, const SceneContext& context);
void writeAsset(const Asset& asset, OrderedJson& json, const SceneContext& context);

} // namespace knotwork
