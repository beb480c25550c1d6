#pragma once

#include "core/io/Json.h"
#include "core/io/JsonNode.h"
#include "core/io/SceneContext.h"

namespace knotwork {

Option readObjectType(const JsonNode& node);
/// Its name is empty unless it is given one.
Object readObject(const JsonNode& node, const SceneContext& context, Progress& progress);
OrderedJson writeObject(Object object, const SceneContext& context);

/// The keys that an object has beside its parameters.
QStringList otherKeys(const Object& object);
/// Reads those that are present over what the object holds.
void readOtherKeys(const JsonNode& node, Object& object, const SceneContext& context);

constexpr Range frameRange{0, 1e15};

} // namespace knotwork
