#pragma once

#include "core/results/Study.h"
#include "core/simulation/Simulation.h"

namespace knotwork::testing {

/// A level square of about so many knots, 1 m wide: a jittered grid with a diagonal in half of its cells,
/// whose knots and threads are numbered at random.
Shape irregularShape(int knots, std::uint64_t seed);

/// A scene of these objects, given as the text of a list without its brackets, with each setting applied.
Scene sceneOf(const QString& objects, const QStringList& settings = {});
/// The settings that take away the air and friction.
QStringList inVacuum(const QStringList& more = {});

/// A square net of 4 mm nylon at a 100 mm mesh with its border pinned, and a ball of 100 kg that is about to
/// meet its middle at 11.72 m/s.
Scene catchScene(int side, const QStringList& settings = {});

Settlement settled(const Scene& scene);
Study studied(const Scene& scene);

glm::dvec3 forceOnPins(const NetFrame& net);
/// Of all nets and bodies.
glm::dvec3 momentumOf(const Scene& scene, const Frame& frame);

/// The stretch that the tensions do not account for, as a share of the length, averaged over the threads.
double meanExcessStretch(const Net& net, const NetFrame& frame);

} // namespace knotwork::testing
