#pragma once

#include "core/physics/StaticSolver.h"
#include "core/scene/Scene.h"
#include "core/simulation/Frame.h"

namespace knotwork {

struct SettledNet {
    Object object; ///< with its pose at rest
    std::shared_ptr<const Topology> topology;
    std::vector<Spring> threads; ///< with their real lengths and strengths; a classic net's have no forces
    std::vector<ThreadNumber> severed;
    double mass = 0; // kg
    /// Whether its forces were solved for. Otherwise it was run until it stopped moving.
    bool exact = false;
    Equilibrium rest;
    std::shared_ptr<const Pose> restingPose; ///< of the direct solution, until that is accepted
    QString pierces; ///< the collider that it passes through, if any; it has then not converged

    [[nodiscard]] const Net& net() const { return *object.as<Net>(); }
    /// Takes `rest` from a running net, all but the verdict.
    void takePose(const NetFrame& frame);
    /// In world coordinates.
    [[nodiscard]] glm::dvec3 position(Knot knot) const
    {
        return object.position + net().shape.origin() + rest.positions[knot];
    }
};

struct Settlement {
    std::vector<SettledNet> nets;

    [[nodiscard]] bool converged() const;
    [[nodiscard]] double residual() const;
    /// A sentence for each net.
    [[nodiscard]] QStringList verdict() const;
    /// Puts the rest shapes into the scene. Only for one that has converged.
    void pose(Scene& scene) const;
};

/// Cord is solved directly. Classic nets, fabric, and cord that touches anything are run together until at
/// rest.
Settlement settle(const Scene& scene, Progress& progress);

} // namespace knotwork
