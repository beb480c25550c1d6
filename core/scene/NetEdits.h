#pragma once

#include "core/scene/Scene.h"

// Edits of an object that is a net.
namespace knotwork {

/// Where a knot is in the net's pose, in world coordinates.
glm::dvec3 knotPosition(const Object& net, Knot knot);

/// Pins the knots where they are, or releases them.
void setPinned(Object& net, std::span<const Knot> knots, bool pinned);
void togglePin(Object& net, Knot knot);

/// Those of these sorted knots that are pinned.
std::vector<Knot> pinnedAmong(const Net& net, std::span<const Knot> knots);
/// The middle of the box round the pins of these sorted knots, in world coordinates.
glm::dvec3 middleOfPins(const Object& net, std::span<const Knot> knots);
/// Moves the pins of these sorted knots together. A running net follows by itself.
void shiftPins(Object& net, std::span<const Knot> knots, const glm::dvec3& shift);
/// Puts those of these sorted knots that are pinned where their pins are.
void bringToPins(Object& net, std::span<const Knot> knots);

/// Puts a knot, and its pin if it has one, at a point in world coordinates.
void moveKnot(Object& net, Knot knot, const glm::dvec3& position);
/// Moves only the pin, if the knot has one, and those of its sorted companions by as much.
void movePins(Object& net, Knot knot, std::span<const Knot> companions, const glm::dvec3& position);

/// Gives each of the knots this load, in place of any that it had.
void setLoad(Object& net, std::span<const Knot> knots, const glm::dvec3& force);

/// On these sorted knots together.
glm::dvec3 totalLoad(const Object& net, std::span<const Knot> knots);
void cutThreads(Object& net, std::span<const ThreadNumber> threads);

/// The threads that have both ends among these sorted knots.
std::vector<ThreadNumber> threadsAmong(const Object& net, std::span<const Knot> knots);
/// A group with a rope of its own, under this name or one like it.
void addGroup(Object& net, const QString& name, std::vector<ThreadNumber> threads);

/// Adds a thread as long as the knots are now apart. The shape becomes a graph, and keeps its pose.
void joinKnots(Object& net, const Thread& ends);

} // namespace knotwork
