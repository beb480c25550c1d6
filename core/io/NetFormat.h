#pragma once

#include "core/io/Json.h"
#include "core/io/JsonNode.h"
#include "core/scene/Net.h"

namespace knotwork {

/// The keys of a net that are lists rather than parameters.
QStringList netListKeys(const Net& net);
/// Call it after the parameters have been read. `old` is the shape before that.
void readNetLists(const JsonNode& node, Net& net, const Shape& old);
void writeNetLists(const Net& net, OrderedJson& json);

} // namespace knotwork
