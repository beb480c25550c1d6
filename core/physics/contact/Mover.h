#pragma once

#include "core/base/Progress.h"
#include "core/geometry/Graph.h"
#include "core/physics/World.h"
#include "core/physics/contact/Held.h"

#include <functional>

namespace knotwork {

/// A net's knots where its solver keeps them, for one frame. Each has x, y, z and its inverse mass.
struct KnotAccess {
    float* positions; ///< as the last substep began
    float* moves;     ///< in that substep. They are yet to be made, so contacts can change them
    std::span<const std::uint32_t> offsets; ///< of each knot's x
    std::size_t stride;                     ///< from there to its y
    const glm::dvec3* bases = nullptr;      ///< from which the positions count, if not from the net's origin

    static glm::vec3 load(const float* x, std::size_t step) { return {x[0], x[step], x[2 * step]}; }
    static void store(float* x, std::size_t step, const glm::vec3& value)
    {
        x[0] = value.x;
        x[step] = value.y;
        x[2 * step] = value.z;
    }

    [[nodiscard]] glm::dvec3 place(Knot knot) const
    {
        return glm::dvec3(load(positions + offsets[knot], stride)) + (bases ? bases[knot] : glm::dvec3(0));
    }
    [[nodiscard]] float inverseMass(Knot knot) const { return positions[offsets[knot] + 3 * stride]; }
    [[nodiscard]] glm::vec3 move(Knot knot) const { return load(moves + offsets[knot], stride); }
    void setMove(Knot knot, const glm::vec3& move) const { store(moves + offsets[knot], stride, move); }
    void displace(Knot knot, const glm::vec3& way) const
    {
        store(positions + offsets[knot], stride, load(positions + offsets[knot], stride) + way);
    }
};

/// A net as contacts see it. Positions, and the floor's height, are about the net's own origin.
class Mover {
public:
    virtual ~Mover() = default;

    virtual void beginFrame(const World& world, int substeps) = 0;
    /// Only as a frame begins.
    virtual KnotAccess knots() = 0;
    /// The move that each knot is expected to make in each coming substep. Returns for how many, at most.
    virtual int foresee(std::span<glm::vec3> moves) = 0;
    virtual void advance(int substeps, const Progress& progress) = 0;
    /// The same, with a call after the forces of each substep that may change the moves of these knots, and
    /// no others.
    virtual void advanceWith(const std::function<void()>& interlude, std::span<const Knot> /*knots*/,
                             int substeps, const Progress& progress)
    {
        for (int substep = 0; substep < substeps; ++substep) {
            advance(1, progress);
            interlude();
        }
    }
    /// Runs the substeps that are left.
    virtual void endFrame(const Progress& progress) = 0;
};

} // namespace knotwork
