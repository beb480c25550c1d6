#pragma once

#include "core/scene/NetEdits.h"

namespace knotwork {

/// The classic sheet or tube.
Object freshNet(ShapeKind kind);

/// `wanted`, or the first of "wanted 2", "wanted 3" and so on that is free.
QString uniqueName(const Scene& scene, const QString& wanted);

/// Appends the object under a name that is free.
void addObject(Scene& scene, Object object);

/// The one way in which the window and the command line set a parameter of an object: pins travel with their
/// net, and a change of shape goes through reshape(). Returns a sentence for whatever the user should know.
QStringList editParameter(Scene& scene, ObjectId id, const QString& key, const Value& value);

/// Moves an object together with its pins.
void moveObject(Object& object, const glm::dvec3& position);

/// Back to the poses as built and to time zero. Every other edit stays.
void resetPoses(Scene& scene);

/// Stops all that moves. For some seconds it is then damped, so that it sinks to rest without a swing.
void calm(Scene& scene);
/// Ends that damping.
void stopCalming(Scene& scene);

} // namespace knotwork
