#pragma once

#include "core/geometry/Shape.h"

namespace knotwork {

/// What joins a net's knots. It lasts as long as the shape does.
struct Topology {
    explicit Topology(const Shape& of);

    /// In metres: the thread's own, or else its length as built times 1 + slack.
    [[nodiscard]] double unstressedLength(ThreadNumber thread, double slack) const;
    /// Of a woven net: the threads before this number are weft.
    [[nodiscard]] ThreadNumber firstWarp() const
    {
        return threads.size() - (shape.knotCount() - shape.columns);
    }
    /// The same for the threads that were made as one rope, such as a row; 0 for a thread that was not.
    [[nodiscard]] std::uint32_t ropeOf(ThreadNumber thread) const;
    /// For each knot, the normalised sum of the cross products of its neighbouring threads.
    [[nodiscard]] std::vector<glm::vec3> normals(std::span<const glm::vec3> positions) const;

    /// For each face, whether none of its sides is among the severed threads.
    [[nodiscard]] std::vector<bool> intactFaces(std::span<const ThreadNumber> severed) const;
    [[nodiscard]] std::vector<glm::uvec3> triangles(std::span<const ThreadNumber> severed = {}) const;
    /// The threads that are left. `severed` is sorted, here and everywhere.
    [[nodiscard]] std::vector<ThreadNumber> intactThreads(std::span<const ThreadNumber> severed) const;

    /// The same net, with every knot, thread and face spelt out.
    [[nodiscard]] Graph toGraph() const;

    Shape shape;
    std::vector<Thread> threads;
    std::vector<Face> faces;
};

} // namespace knotwork
