#pragma once

#include "core/io/Json.h"
#include "core/io/JsonNode.h"
#include "core/io/SceneContext.h"

namespace knotwork {

/// The net that a shape of the kind "file" or "span" stands for; nothing for any other. It is kept as a
/// graph.
std::optional<Net> readImportedNet(const JsonNode& shape, const QDir& folder, Progress& progress);

/// The keys of a net that are lists rather than parameters.
QStringList netListKeys(const Net& net);
/// Completes the shape, once its parameters have been read.
void readShape(const JsonNode& node, Net& net);
/// Reads those that are present, but for the shape's own, which the net must have already.
void readNetLists(const JsonNode& node, Net& net, const SceneContext& context);
void writeNetLists(const Net& net, OrderedJson& json, const SceneContext& context);

} // namespace knotwork
