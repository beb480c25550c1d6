#pragma once

#include "core/geometry/Shape.h"

#include <span>

namespace knotwork {

struct Thread {
    Knot a;
    Knot b;
};

/// What joins a net's knots. It lasts as long as the shape does.
struct Topology {
    explicit Topology(const Shape& of);

    /// In metres.
    [[nodiscard]] double unstressedLength(std::size_t thread) const;
    /// For each knot, the normalised sum of the cross products of its neighbouring threads.
    [[nodiscard]] std::vector<glm::vec3> normals(std::span<const glm::vec3> positions) const;

    Shape shape;
    std::vector<Thread> threads; ///< all the weft, then all the warp
    std::vector<glm::uvec3> triangles;
};

} // namespace knotwork
