#pragma once

#include "core/geometry/Shape.h"
#include "core/io/Json.h"
#include "core/io/JsonNode.h"

namespace knotwork {

/// From a shape's `points` and `holes`. What it leaves out is taken from `old`, if there is one.
std::shared_ptr<const Outline> readOutline(const JsonNode& shape, const Outline* old = nullptr);
void writeOutline(const Outline& outline, OrderedJson& shape);

} // namespace knotwork
