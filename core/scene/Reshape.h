#pragma once

#include "core/scene/Scene.h"

// Changes of a net's shape. Each returns a sentence for whatever it could not carry across.
namespace knotwork {

/// Gives a net of the scene a shape that is turned as the old one is. Its pins, loads, cuts, groups and pose
/// keep their places in the net. A free form without a graph is the old shape spelt out.
/// Changes in a row to one `parameter` all start from the net before the first, so that rounding to the
/// nearest knot does not add up.
QStringList reshape(Scene& scene, ObjectId net, Shape shape, const QString& parameter = {});

/// Halves the spacing, and keeps the size.
QStringList refine(Scene& scene, ObjectId net);

} // namespace knotwork
