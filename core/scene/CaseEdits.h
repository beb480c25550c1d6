#pragma once

#include "core/scene/Scene.h"

// Load cases are known by their names.
namespace knotwork {

/// Adds an empty case under this name or one like it, and returns that.
QString addCase(Scene& scene, const QString& wanted);
QString duplicateCase(Scene& scene, const QString& name);
void renameCase(Scene& scene, const QString& name, const QString& newName);
void removeCase(Scene& scene, const QString& name);
/// Throws an Error that lists the cases, if there is none of this name.
const LoadCase& caseCalled(const Scene& scene, const QString& name);
LoadCase& caseCalled(Scene& scene, const QString& name);

/// In metres: the diameter of the circle in which knots carry a person.
constexpr double personSpread = 0.3;
/// Adds a mass that these knots share, under this name or one like it.
void addMass(CaseLoads& loads, const QString& wanted, double mass, std::span<const Knot> knots);
/// Where the next person stands in this case: on the knots round the free spot nearest to the net's middle.
std::vector<Knot> roomForPerson(const Net& net, const CaseLoads& loads);

/// Follows any edit: a roving mass keeps to a group that was renamed, and to the whole net if that is gone.
void keepCases(const Scene& before, Scene& after);
void validateCases(const Scene& scene);

} // namespace knotwork
