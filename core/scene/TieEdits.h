#pragma once

#include "core/scene/Scene.h"

// Pins that ride on a solid or a model, or tie one net to another.
namespace knotwork {

/// Pins these sorted knots to an object where they are. On a net, each is tied to the nearest knot.
void tieKnots(Scene& scene, ObjectId net, std::span<const Knot> knots, ObjectId carrier);
/// Their pins stay where they are, and ride on nothing.
void untieKnots(Object& net, std::span<const Knot> knots);

/// Follows any edit: pins move with their carriers, find their knots in a new shape, and outlive a carrier.
void keepTies(const Scene& before, Scene& after);

/// Throws an Error about the place unless each of the net's pins can ride on its carrier.
void validateTies(const Object& net, const Scene& scene, const QString& place);

/// Where knots were drawn into a free form or deleted from it, the rest stay where they were built. None
/// after any other change.
std::optional<Knot> sameKnot(const Object& before, Knot knot, const Object& after);

} // namespace knotwork
