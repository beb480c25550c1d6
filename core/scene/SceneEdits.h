#pragma once

#include "core/scene/NetEdits.h"

namespace knotwork {

/// The classic sheet or tube.
Object freshNet(ShapeKind kind);

/// `wanted`, or the first of "wanted 2", "wanted 3" and so on that is free.
QString uniqueName(const Scene& scene, const QString& wanted);

/// Appends the object under a name that is free.
void addObject(Scene& scene, Object object);

/// Sets a parameter as the window does: pins travel with their net, and follow a change of resolution.
void editParameter(Object& object, const QString& key, const Value& value);

/// Moves an object together with its pins.
void moveObject(Object& object, const glm::dvec3& position);

/// Back to the poses as built and to time zero. Every other edit stays.
void resetPoses(Scene& scene);

} // namespace knotwork
