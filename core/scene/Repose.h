#pragma once

#include "core/scene/Scene.h"

#include <set>

namespace knotwork {

/// Which poses of a new scene the simulation must obey. Everything else carries on from where it is.
struct Repose {
    bool clock = false;
    std::set<ObjectId> objects;

    static Repose everything(const Scene& scene);
    /// What an edit moved.
    static Repose between(const Scene& before, const Scene& after);

    void include(const Repose& other);
};

/// Copies the poses and the clock, wherever they fit and are not among `except`.
void carryPoses(const Scene& from, Scene& into, const Repose& except);

} // namespace knotwork
