#pragma once

#include "core/physics/World.h"
#include "core/physics/live/Peaks.h"
#include "core/physics/live/StepPlan.h"
#include "core/simulation/Trace.h"

#include <set>

namespace knotwork {

/// Where the energy of a run has gone, in joules.
struct EnergyAccount : Energy {
    double work = 0; ///< put in by loads, the wind, the hand, and moving pins and colliders
    double lost = 0; ///< what it started with, and the work, less what it has
};

/// What a run has shown since its clock was set. Heights are the world's.
struct Record {
    /// Whether all of the scene follows the real motion. The peaks are those since it has done so.
    bool faithful = true;
    std::map<ObjectId, NetPeaks> nets;
    std::map<ObjectId, BodyPeaks> bodies;
    std::optional<EnergyAccount> energy;
    std::shared_ptr<const Trace> trace; ///< null unless one is kept

    // Where an approximation or a safety limit has acted.
    bool wasCalmed = false;
    bool missesTensions = false; ///< no lengths give some net the tensions that it asks for
    bool hadBodyInNet = false;
    std::int64_t lastResorts = 0;
    double addedInertia = 0; ///< the most in any frame, in kilograms

    // Of the last frame.
    std::set<StepPlan::Kind> plans; ///< of the islands that have cord, fabric or a body
    bool isAsleep = false;          ///< all of them
    bool isCalming = false;
};

/// The force of a net on something that it touches, as a mean over a frame.
struct ContactForce {
    ObjectId net;
    std::optional<ObjectId> with; ///< or the floor
    glm::dvec3 force;
};

} // namespace knotwork
