#pragma once

#include "core/geometry/Topology.h"
#include "core/physics/Sparks.h"
#include "core/physics/structure/Structure.h"
#include "core/scene/Scene.h"
#include "core/scene/Seams.h"
#include <map>

namespace knotwork {

struct NetFrame {
    ObjectId id;
    glm::dvec3 origin;
    std::shared_ptr<const Topology> topology;
    std::shared_ptr<const Pose> pose;
    bool asBuilt; ///< nothing has moved it yet
    std::shared_ptr<const std::vector<Knot>> pinned;
    std::shared_ptr<const std::vector<ThreadNumber>> severed; ///< cut or torn
    std::optional<Knot> grabbed;
    Bounds bounds;                           ///< in world coordinates
    std::shared_ptr<const Structure> fabric; ///< null unless it is fabric, and has tensions
    std::shared_ptr<const std::vector<Stitch>> stitches;

    [[nodiscard]] glm::dvec3 position(Knot knot) const { return origin + glm::dvec3(pose->positions[knot]); }
    [[nodiscard]] float tension(ThreadNumber thread) const
    {
        return pose->tensions.empty() ? 0 : pose->tensions[thread];
    }
    [[nodiscard]] float length(ThreadNumber thread) const
    {
        float sum = 0;
        for (const auto& [ends, number] : piecesOf({&thread, 1}, topology->threads, pose->seats))
            sum += glm::distance(pose->positions[ends.a], pose->positions[ends.b]);
        return sum;
    }
};

struct BodyFrame {
    BodyPose pose;
    glm::dvec3 centre; ///< of mass
    bool atStart;      ///< nothing has moved it yet

    bool operator==(const BodyFrame&) const = default;
};

struct Record;

struct WalkFrame {
    ObjectId id;
    std::shared_ptr<const std::vector<glm::vec3>> path;
    Playhead playhead;
    std::vector<Spark> sparks;
};

/// One immutable moment of a simulation. It carries its own topologies, so it is safe beside any scene.
struct Frame {
    std::uint64_t revision = 0; ///< of the scene that it was computed with
    std::int64_t number = 0;
    std::vector<NetFrame> nets;
    std::vector<WalkFrame> walks;
    std::map<ObjectId, std::shared_ptr<const ModelData>> meshes; ///< of models and solids
    std::map<ObjectId, BodyFrame> bodies;
    std::shared_ptr<const Record> record; ///< of the run so far, if that was asked for

    [[nodiscard]] const NetFrame* net(ObjectId id) const;
    [[nodiscard]] const WalkFrame* walk(ObjectId id) const;

    /// Null unless the object is a solid or a model that could be read.
    [[nodiscard]] std::shared_ptr<const ModelData> meshesOf(ObjectId id) const
    {
        return meshes.contains(id) ? meshes.at(id) : nullptr;
    }
    /// Whether only the clock has moved on since an earlier frame, as when cloth is at rest.
    [[nodiscard]] bool looksLike(const Frame& earlier) const;
    /// Writes the poses and the clock into the scene that this frame was computed with.
    void pose(Scene& scene) const;

    /// Of a model or a solid: from its own coordinates to the world's.
    [[nodiscard]] glm::dmat4 transformOf(const Object& object) const;
    /// In world coordinates.
    [[nodiscard]] Bounds boundsOf(const Object& object) const;
    /// Of all that is visible.
    [[nodiscard]] Bounds boundsOf(const Scene& scene) const;
};

} // namespace knotwork
