#pragma once

#include "core/geometry/Graph.h"
#include "core/io/Json.h"
#include "core/io/JsonNode.h"

namespace knotwork {

/// The keys that a shape of the kind "graph" has.
QStringList graphKeys();
Graph readGraph(const JsonNode& shape);
void writeGraph(const Graph& graph, OrderedJson& shape);

} // namespace knotwork
