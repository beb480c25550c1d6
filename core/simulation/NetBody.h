#pragma once

#include "core/physics/ClassicSolver.h"
#include "core/simulation/Frame.h"

namespace knotwork {

/// A knot in the user's hand.
struct Grab {
    ObjectId net;
    Knot knot;
    glm::dvec3 position; ///< in world coordinates
};

/// One net of a scene, in its solver.
class NetBody {
public:
    /// Follows an edit. The net keeps moving from where it is, unless `repose` is set or its shape changed.
    void update(const Object& object, bool repose);
    void setGrab(const std::optional<Grab>& grab);
    /// Returns the number of passes.
    int step(const World& world);

    [[nodiscard]] NetFrame frame();

private:
    void holdPins();

    Object m_object;
    std::shared_ptr<const Topology> m_topology;
    std::unique_ptr<ClassicSolver> m_solver;
    std::vector<Pin> m_pins;
    std::shared_ptr<const std::vector<Knot>> m_pinned;
    std::optional<Grab> m_grab;
    bool m_asBuilt = true;
    std::shared_ptr<const Pose> m_pose; ///< null when the solver has moved on
    Bounds m_bounds;                    ///< of m_pose
};

} // namespace knotwork
