#pragma once

#include "core/physics/structure/Structure.h"

#include <algorithm>
#include <memory>

namespace knotwork {

/// The gap that the knots of a net with faces keep: thin enough that none shows, even under a coarse net.
double thicknessOf(const Shape& shape);

/// The nets of a scene as collisions see them: one list of knots, edges and triangles.
struct Shell {
    struct Layer {
        std::shared_ptr<const Topology> topology;
        std::shared_ptr<const std::vector<ThreadNumber>> severed;
        /// If it is cord, which is its threads alone. Other nets have their faces too.
        std::shared_ptr<const Structure> cord;
        bool selfCollision = false;
        bool isSewn = false;

        bool operator==(const Layer&) const = default;
    };

    /// One net's part of the lists. Lengths are in metres.
    struct Span {
        Knot first, end;
        float spacing;
        float thickness; ///< the scale on which contacts are looked for
        /// The part of its knots' clearance that its edges and faces keep. Fabric keeps less, so that one
        /// that is only just found is not yet touching.
        float featureShare;
    };

    /// A triangle, or a thread that belongs to none, whose last two knots are then the same.
    /// Each knot and each side is owned by one element, so that no pair of them is tested twice.
    struct Element {
        std::array<Knot, 3> knots;
        std::uint8_t ownedKnots = 0; ///< a bit for each
        std::uint8_t ownedSides = 0; ///< side i leads from knot i to the next

        [[nodiscard]] bool isTriangle() const { return knots[1] != knots[2]; }
        [[nodiscard]] Thread side(int i) const { return {knots[i], knots[(i + 1) % 3]}; }
    };

    explicit Shell(std::vector<Layer> all);

    [[nodiscard]] const Span& spanOf(Knot knot) const { return spans[layerOf[knot]]; }
    /// The gap that an edge or a face keeps.
    [[nodiscard]] float clearanceOf(std::span<const Knot> knots) const
    {
        float least = INFINITY;
        for (const Knot knot : knots)
            least = std::min(least, clearances[knot]);
        return spanOf(knots[0]).featureShare * least;
    }

    std::vector<Layer> layers;
    std::vector<Span> spans;
    std::vector<std::uint16_t> layerOf; ///< for each knot
    std::vector<glm::vec3> built;       ///< each about its own net's origin
    std::vector<float> clearances;      ///< the gap that each knot keeps: a cord's own radius
    /// Pushed together on a perfect plane, a perfect sheet would be crushed and never buckle. So the knots of
    /// one that is sewn are uneven by this much: they lie that much higher on the floor, and lower on a
    /// collider.
    std::vector<float> bumps;
    std::vector<Element> elements; ///< layer after layer
};

} // namespace knotwork
