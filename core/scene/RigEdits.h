#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

// Edits of a net's rigging. Lists of knots are sorted.

/// One end of a line that is being drawn.
struct LineEnd {
    glm::dvec3 position{0}; ///< as the scene is posed
    ObjectId net{};         ///< that it lies on, if any
    std::optional<Knot> knot;
    std::optional<ThreadNumber> thread; ///< which gets a knot there
    bool isAnchored = false;            ///< it lies on the ground or on a model, and gets a pin
};

enum class LineKind : std::uint8_t { Rope, Bar };

/// Draws a line into the net of cord that it starts or ends on, else into `usual` if that is a free form of
/// cord, else into a new net. A rope that `goesOn` is one piece with the line drawn before it.
/// Returns its far end, as a knot.
LineEnd drawLine(Scene& scene, ObjectId usual, const LineEnd& from, const LineEnd& to, LineKind kind,
                 bool goesOn);
void removeKnots(Object& net, std::span<const Knot> knots);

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
