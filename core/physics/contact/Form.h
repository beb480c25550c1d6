#pragma once

#include "core/physics/contact/Stance.h"
#include "core/physics/contact/TriangleTree.h"

namespace knotwork {

/// What a collider or a body is to those that touch it, in the coordinates of its triangles.
struct Form {
    /// A solid is all that lies within `radius` of its core: a point, a line along y, or a box.
    struct Core {
        glm::dvec3 half;
        double radius;
    };

    /// A box is given as a core with no radius.
    Form(std::shared_ptr<const TriangleTree> triangles, std::optional<Core> solid, bool isFree);

    [[nodiscard]] bool isRound() const { return core && core->half.x == 0; }
    [[nodiscard]] bool isSphere() const { return isRound() && core->half.y == 0; }
    /// Of its core; 0 for a model, whose triangles are its core.
    [[nodiscard]] double radius() const { return core ? core->radius : 0; }
    /// The least height of a free body's surface.
    [[nodiscard]] double lowest(const Stance& stance) const;

    std::shared_ptr<const TriangleTree> tree;
    std::optional<Core> core;
    /// The gap that it keeps between its core and another's, at least. A box's edges are rounded by as much.
    double skin;
    // Only of a free body.
    std::vector<glm::dvec3> feet;  ///< the points of its core that can be the lowest
    std::vector<glm::dvec3> seeds; ///< points all round it, from which contacts are looked for
};

} // namespace knotwork
