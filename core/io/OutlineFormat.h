#pragma once

#include "core/geometry/Shape.h"
#include "core/io/Json.h"
#include "core/io/JsonNode.h"

namespace knotwork {

/// From a shape's `points` and `holes`.
std::shared_ptr<const Outline> readOutline(const JsonNode& shape);
void writeOutline(const Outline& outline, OrderedJson& shape);

} // namespace knotwork
