#pragma once

#include "core/physics/NetSolver.h"
#include "core/physics/Shell.h"
#include "core/simulation/Frame.h"

namespace knotwork {

/// A knot in the user's hand.
struct Grab {
    ObjectId net;
    Knot knot;
    glm::dvec3 position;          ///< in world coordinates
    std::vector<Knot> companions; ///< if the knot is a pin: the other pins that move with it, sorted

    bool operator==(const Grab&) const = default;
};

/// One net of a scene, in its solver.
class NetBody {
public:
    /// Follows an edit. The net keeps moving from where it is, unless `repose` is set or its shape changed.
    void update(const Object& object, bool repose);
    void setGrab(const std::optional<Grab>& grab);
    /// The solver, for one frame's steps.
    NetSolver& startMoving();
    [[nodiscard]] const glm::dvec3& origin() const { return m_origin; }
    [[nodiscard]] Shell::Layer layer();
    /// Whether the two could ever meet. Those that cannot must not share coordinates, which are floats.
    [[nodiscard]] bool isNear(const NetBody& other) const;

    [[nodiscard]] NetFrame frame();

private:
    void loadSolver();
    void findSevered(const Pose& pose);
    void findPins(const glm::dvec3& position);
    [[nodiscard]] Pose builtPose() const;
    /// The pins that move with the hand, where it has taken them.
    [[nodiscard]] std::vector<Hold> companions() const;
    void applyHolds();

    ObjectId m_id{};
    glm::dvec3 m_origin{0};
    Net m_net;
    std::shared_ptr<const Topology> m_topology;
    /// The pose, until the solver has taken it over. Cord and fabric need no solver before they first move.
    std::shared_ptr<const Pose> m_unloaded;
    std::unique_ptr<NetSolver> m_solver;
    Net m_solved; ///< what the solver was made for
    std::vector<Hold> m_pins;
    std::shared_ptr<const std::vector<Knot>> m_pinned;
    std::shared_ptr<const std::vector<ThreadNumber>> m_severed;
    std::optional<Grab> m_grab;
    bool m_grabIsAhead = false; ///< the hand has moved since the last step
    bool m_asBuilt = true;
    std::shared_ptr<const Pose> m_pose; ///< null when the solver has moved on
    Bounds m_bounds;                    ///< of m_pose
};

} // namespace knotwork
