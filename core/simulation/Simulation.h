#pragma once

#include "core/scene/Repose.h"
#include "core/simulation/NetBody.h"
#include "core/simulation/SolidBody.h"
#include "core/simulation/WalkBody.h"

#include <map>

namespace knotwork {

class ContactSolver;

/// Turns a scene into frames. Synchronous and deterministic.
class Simulation {
public:
    Simulation() = default;
    explicit Simulation(const Scene& scene) { setScene(scene, Repose::everything(scene)); }

    void setScene(const Scene& scene, const Repose& repose);
    void setGrab(const std::optional<Grab>& grab);
    /// Puts moved colliders in their places at once. Otherwise they go there as it runs, and push the nets.
    void placeColliders();
    /// Advances by frames of 1/60 s. After it has thrown Cancelled, only a repose makes it useful again.
    void step(int frames = 1, const Progress& progress = {});

    [[nodiscard]] Frame frame();
    /// A collider that one of the net's threads passes through.
    [[nodiscard]] std::optional<ObjectId> piercedBy(const NetFrame& net);
    /// The passes taken so far, counting for each frame the net that took most.
    [[nodiscard]] std::int64_t substeps() const { return m_substeps; }

private:
    int stepNets(const Progress& progress);

    World m_world;
    std::int64_t m_frame = 0;
    std::int64_t m_substeps = 0;
    std::map<ObjectId, NetBody> m_nets;
    std::map<ObjectId, WalkBody> m_walks;
    std::map<ObjectId, SolidBody> m_solids;
    std::vector<ObjectId> m_order;
    std::optional<Grab> m_grab;
    bool m_atRest = false; ///< no step will move a net until something changes
    std::vector<std::shared_ptr<ContactSolver>> m_contacts; ///< for each group of nets; null if it needs none
};

} // namespace knotwork
