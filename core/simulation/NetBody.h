#pragma once

#include "core/physics/classic/ClassicNet.h"
#include "core/physics/live/Island.h"
#include "core/simulation/CutNet.h"
#include "core/simulation/Digest.h"
#include "core/simulation/Frame.h"
#include "core/simulation/Grab.h"

namespace knotwork {

/// One net of a scene, in its solver.
class NetBody {
public:
    /// A pin that rides on a body or on a net, or a stitch of a seam.
    struct Tied {
        Knot knot;
        Carrier carrier;
        glm::dvec3 point; ///< on a body, in the coordinates of its triangles
        bool isStitch = false;
    };

    /// Follows an edit. The net keeps moving from where it is, unless `repose` is set or its shape changed.
    void update(const Object& object, const Scene& scene, bool repose);
    void setGrab(const std::optional<Grab>& grab);

    [[nodiscard]] const std::shared_ptr<const Topology>& topology() const { return m_topology; }
    [[nodiscard]] ObjectId id() const { return m_id; }
    [[nodiscard]] const Net& net() const { return m_net; }
    [[nodiscard]] const glm::dvec3& origin() const { return m_origin; }
    [[nodiscard]] std::span<const Tied> ties() const { return m_ties; }
    [[nodiscard]] std::span<const Hold> pins() const { return m_pins; }
    /// See CutNet.
    [[nodiscard]] bool missesTensions() const { return m_cut.hasFailed(); }
    [[nodiscard]] bool isFreshFabric() const
    {
        return m_asBuilt && m_net.material.kind == MaterialKind::Fabric;
    }
    [[nodiscard]] bool isGrabbed() const { return m_grab.has_value(); }
    /// Of cord or fabric.
    [[nodiscard]] StepPlan::Net needs();
    /// Its solver, for stepping of this kind.
    Island::Net member(bool faithful);
    /// Moves all but its pins.
    void shift(const glm::dvec3& way);
    /// Before each frame's steps.
    void startMoving();
    /// Of the last frame, or else as it lies, with the world's heights.
    [[nodiscard]] NetPeaks peaks();
    /// Adds all that decides how it moves.
    void addTo(Digest& digest);

    [[nodiscard]] NetFrame frame();

    Stillness stillness;

private:
    void loadSolver(bool faithful);
    const std::shared_ptr<const Structure>& structure();
    [[nodiscard]] Pose solverPose() const;
    void findSevered(const Pose& pose);
    void findPins(const Object& object, const Scene& scene);
    [[nodiscard]] Pose builtPose();
    void seatRings();
    /// The pins that move with the hand, where it has taken them.
    [[nodiscard]] std::vector<Hold> companions() const;
    void applyHolds();

    ObjectId m_id{};
    glm::dvec3 m_origin{0};
    Net m_net;
    std::shared_ptr<const Topology> m_topology;
    CutNet m_cut; ///< empty until it is needed
    CutNet::Setting m_setting;
    /// The pose, until the solver has taken it over. Cord and fabric need no solver before they first move.
    std::shared_ptr<const Pose> m_unloaded;
    std::unique_ptr<ClassicNet> m_classic;
    std::unique_ptr<LiveNet> m_live;
    FaithfulNet* m_faithful = nullptr; ///< the same, if it is one
    bool m_hasStepped = false;         ///< since the solver was loaded
    std::vector<Hold> m_pins;
    std::vector<Tied> m_ties;
    std::shared_ptr<const std::vector<Stitch>> m_stitches;
    std::shared_ptr<const std::vector<Knot>> m_pinned;
    std::shared_ptr<const std::vector<ThreadNumber>> m_severed;
    std::optional<Grab> m_grab;
    bool m_grabIsAhead = false; ///< the hand has moved since the last step
    bool m_asBuilt = true;
    std::shared_ptr<const Pose> m_pose; ///< null when the solver has moved on
    Bounds m_bounds;                    ///< of m_pose
};

} // namespace knotwork
