#pragma once

#include "core/physics/Lanes.h"

#include <cstdint>
#include <vector>

namespace knotwork {

/// For each lane, where a knot's numbers start in SweptKnots.
using KnotOffsets = std::array<std::uint32_t, blockSize>;

/// The knots during a slice, with four floats each: a place, and a distance.
struct SweptKnots {
    static constexpr std::uint32_t stride = 4;

    const float* from;  ///< with the gap that its edges and faces keep
    const float* to;    ///< with the distance within which they may come to touch
    const float* built; ///< without one
};

/// An element, or many that are built close together. `Number` is a float for one, and Lanes for a block.
template <class Number>
struct PatchBounds {
    std::array<Number, 3> low, high; ///< of all that it may touch during the slice
    std::array<Number, 3> normal;
    Number spread; ///< the furthest that any of its normals is from that
    std::array<Number, 3> built;
    Number extent; ///< from there; patches whose balls meet are neighbours
};
using Patch = PatchBounds<float>;

/// The spread of a patch that may touch even its neighbours.
constexpr float anyWay = 4;

/// A node of a net's tree. Spare lanes repeat the last part.
struct PatchNode {
    [[nodiscard]] Patch part(std::size_t i) const
    {
        const auto of = [i](const std::array<Lanes, 3>& lanes) {
            return Triple{lanes[0][i], lanes[1][i], lanes[2][i]};
        };
        return {of(parts.low),   of(parts.high),  of(parts.normal),
                parts.spread[i], of(parts.built), parts.extent[i]};
    }

    PatchBounds<Lanes> parts;
    Patch whole;
    std::uint32_t first; ///< of its parts, among the nodes or the elements
    unsigned used;       ///< a bit for each part
    bool holdsElements;
};

/// Two parts of nodes, by their numbers among the nodes or the elements.
struct PartPair {
    std::uint32_t one, other;
    bool areNeighbours;
};

struct ElementBlock {
    std::array<KnotOffsets, 3> corners;
    Lanes
        crushedSize; ///< twice the area below which a face may turn over at any moment; infinite for a thread
};

/// Bounds the parts of a node of elements, all but where they are built.
void fitElements(const SweptKnots& knots, const ElementBlock& elements, PatchNode& node);
/// The same for the whole, by its parts.
void fitWhole(PatchNode& node);
/// Adds the parts of two nodes, or of one, that may touch.
void pairParts(const PatchNode& one, const PatchNode& other, bool ofOneNet, std::vector<PartPair>& pairs);

} // namespace knotwork
