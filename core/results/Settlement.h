#pragma once

#include "core/physics/statics/StaticSolver.h"
#include "core/scene/Scene.h"
#include "core/simulation/Frame.h"

namespace knotwork {

/// The largest of something over a net, and where that is.
struct Extreme {
    double value = -std::numeric_limits<double>::infinity();
    Knot knot = 0;

    void include(double other, Knot at)
    {
        if (other > value)
            *this = {other, at};
    }
};

struct SettledNet {
    Object object; ///< with its pose at rest
    std::shared_ptr<const Topology> topology;
    std::vector<Spring> threads; ///< with their real lengths and strengths; a classic net's have no forces
    std::vector<Hinge> hinges;   ///< of its bars
    std::map<ThreadNumber, Spring> clothUnder; ///< its sewn threads
    std::shared_ptr<const Structure> fabric;   ///< as in NetFrame
    std::vector<ThreadNumber> severed;
    double mass = 0; ///< its own, in kilograms
    /// Whether its forces were solved for. Otherwise it was run until they balanced.
    bool exact = false;
    bool keepsShape = false; ///< see Tensioned
    bool mayFlutter = false; ///< it kept moving until it was damped heavily
    Equilibrium rest;
    std::shared_ptr<const Pose> restingPose; ///< of the direct solution, until that is accepted
    QString pierces; ///< the collider that it passes through, if any; it has then not converged

    [[nodiscard]] const Net& net() const { return *object.as<Net>(); }
    /// For each thread, the share of its breaking or buckling load that it carries. A bar's has its bending
    /// too.
    [[nodiscard]] std::vector<double> usages() const;
    /// In N/m, for each thread; none unless it is fabric.
    [[nodiscard]] std::vector<float> stresses() const;
    [[nodiscard]] std::optional<double> largestStress() const;
    /// For each knot: whether it is a ring that nothing else holds, or hangs from one.
    [[nodiscard]] std::vector<bool> riders() const;
    /// The bar that is furthest past its load, if any is.
    [[nodiscard]] std::optional<ThreadNumber> failingBar() const;
    /// Takes `rest` from a running net, all but the verdict.
    void takePose(const NetFrame& frame);
    /// In world coordinates.
    [[nodiscard]] glm::dvec3 position(Knot knot) const
    {
        return object.position + net().shape.origin() + rest.positions[knot];
    }
};

struct SettledBody {
    Object object; ///< with its pose at rest
    bool converged = false;
    bool unheld = false;
};

struct SettledContact {
    ObjectId net;
    QString with;     ///< an object's name; empty for the floor
    glm::dvec3 force; ///< that the net puts on that
};

struct Settlement {
    std::vector<SettledNet> nets;
    std::vector<SettledBody> bodies;
    std::vector<SettledContact> contacts;
    double gravity = earthGravity;

    [[nodiscard]] bool converged() const;
    [[nodiscard]] double residual() const;
    /// A sentence for each net.
    [[nodiscard]] QStringList verdict() const;
    /// A sentence for each net that is at rest, but has a bar which would not carry its load.
    [[nodiscard]] QStringList failingBars() const;
    /// Where ropes may not have the tensions that were set, or cloth not keep those that were found.
    [[nodiscard]] QStringList tensionNotes() const;
    /// Puts the rest shapes into the scene. Only for one that has converged.
    void pose(Scene& scene) const;
};

/// Cord is solved directly. Classic nets, fabric, bodies, and cord that touches anything are run together
/// until at rest. Nothing tears.
Settlement settle(const Scene& scene, Progress& progress);

class Site;
/// From the first kind a run stays at rest, by either kind of stepping. The second takes less time.
enum class Poses : std::uint8_t { ToRunFrom, ToLookAt };
/// The same, for one of many. The site has at least the scene's fixed colliders.
Settlement settle(const Scene& scene, const Site& site, Poses poses, Progress& progress);

} // namespace knotwork
