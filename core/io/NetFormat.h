#pragma once

#include "core/io/Json.h"
#include "core/io/JsonNode.h"
#include "core/scene/Net.h"

#include <QDir>

namespace knotwork {

/// The net that a shape of the kind "file" or "span" stands for; nothing for any other. It is kept as a
/// graph.
std::optional<Net> readImportedNet(const JsonNode& shape, const QDir& folder);

/// The keys of a net that are lists rather than parameters.
QStringList netListKeys(const Net& net);
/// Call it after the parameters have been read. `old` is the shape before that.
void readNetLists(const JsonNode& node, Net& net, const Shape& old, const QDir& folder);
void writeNetLists(const Net& net, OrderedJson& json, const QDir& folder);

} // namespace knotwork
