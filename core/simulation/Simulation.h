#pragma once

#include "core/base/Progress.h"
#include "core/scene/Repose.h"
#include "core/simulation/Frame.h"
#include "core/simulation/Grab.h"
#include "core/simulation/Record.h"

namespace knotwork {

struct Collider;

struct RunOptions {
    Purpose purpose = Purpose::Motion;
    bool weighsFloor = false;      ///< contacts() has the floor's forces too, which costs time
    std::size_t tracedValues = 0;  ///< the most that the record's trace keeps; with 0 there is none
    bool tracesQuickEnergy = true; ///< which costs time, and is true only at rest
};

/// Turns a scene into frames. Synchronous and deterministic.
class Simulation {
public:
    explicit Simulation(const Scene& scene = {}, const RunOptions& options = {});
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    void setScene(const Scene& scene, const Repose& repose);
    void setGrab(const std::optional<Grab>& grab);
    /// Puts moved colliders in their places at once. Otherwise they go there as it runs, and push the nets.
    void placeColliders();
    /// See startClear(). The first step does so too.
    void moveClothClear();
    /// Advances by frames of 1/60 s. After it has thrown Cancelled, only a repose makes it useful again.
    void step(int frames = 1, const Progress& progress = {});

    [[nodiscard]] Frame frame();
    [[nodiscard]] Record record();
    [[nodiscard]] bool hasRun() const;
    /// Of the last frame.
    [[nodiscard]] std::vector<ContactForce> contacts() const;
    /// A solid or a model as it stands, if it has triangles. It need not be a collider.
    [[nodiscard]] std::optional<Collider> standing(ObjectId id);
    /// A collider that one of the net's threads passes through, and that the net is not tied to.
    [[nodiscard]] std::optional<ObjectId> piercedBy(const NetFrame& net);
    /// The passes taken so far, counting for each frame the island that took most.
    [[nodiscard]] std::int64_t substeps() const;

private:
    void refuseClothInColliders();

    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

/// A sentence on a net that `piercedBy` has found.
QString passesThrough(const QString& collider);

} // namespace knotwork
