#pragma once

#include "core/io/Json.h"
#include "core/io/JsonNode.h"
#include "core/scene/Net.h"

namespace knotwork {

/// A group that the net has already, such as a drawing's layer, keeps its threads unless it is given others.
void readGroups(const JsonNode& list, Net& net);
OrderedJson writeGroups(const Net& net);

/// Sorted, and each once.
std::vector<ThreadNumber> readThreadNumbers(const JsonNode& list);

} // namespace knotwork
