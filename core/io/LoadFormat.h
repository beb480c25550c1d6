#pragma once

#include "core/io/Json.h"
#include "core/io/JsonNode.h"
#include "core/scene/Scene.h"

namespace knotwork {

/// A net's own.
std::vector<KnotLoad> readLoads(const JsonNode& list);
OrderedJson writeLoad(const KnotLoad& load);

/// In place of those that the scene has. It must have its objects already.
void readCases(const JsonNode& list, Scene& scene);
OrderedJson writeCases(const Scene& scene);

} // namespace knotwork
