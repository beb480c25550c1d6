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

// A load is known by its name and by whether it is a mass. Knots are sorted.

/// Gives each of the knots this load, in place of the same one. Their other loads stay.
void setLoad(Object& net, std::span<const Knot> knots, const KnotLoad& each);
void removeLoad(Object& net, std::span<const Knot> knots, const QString& name, bool isMass);
/// `wanted`, or the first of "wanted 2" and so on that no load on these knots has.
QString freeLoadName(const Net& net, std::span<const Knot> knots, const QString& wanted);
/// Each load once: a mass as that of all the knots together, and a force as that on the first that has it.
std::vector<KnotLoad> loadsOn(const Net& net, std::span<const Knot> knots);

Parameter massRow(double& mass);
Parameter forceRow(glm::dvec3& force);

void cutThreads(Object& net, std::span<const ThreadNumber> threads);

/// The threads that have both ends among these sorted knots.
std::vector<ThreadNumber> threadsAmong(const Object& net, std::span<const Knot> knots);
/// A group with a rope of its own, under this name or one like it.
void addGroup(Object& net, const QString& name, std::vector<ThreadNumber> threads);

/// Adds a thread as long as the knots are now apart. The shape becomes a graph, and keeps its pose.
void joinKnots(Object& net, const Thread& ends);

} // namespace knotwork
