#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

// Edits of a net's rigging. Lists of knots are sorted.

/// A rope that runs through one of the knots comes loose from it, and slides through it from then on. A knot
/// that has none is threaded on the nearest rope.
void makeRings(Object& net, std::span<const Knot> knots);
/// Ties the rings at these knots into their ropes, where they were built.
void tieRings(Object& net, std::span<const Knot> knots);
Parameter frictionRow(double& friction);
/// Pins the knots, free in these directions.
void setSlides(Object& net, std::span<const Knot> knots, const std::vector<glm::dvec3>& directions);

/// Throws an Error about the place unless the net's rings and rails can work.
void validateRigging(const Net& net, const QString& place);

} // namespace knotwork
