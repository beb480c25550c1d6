#pragma once

#include "core/physics/contact/PatchKernel.h"

// Tests of a block of pairs at once. Each returns a bit for every lane whose pair may touch during the slice.
namespace knotwork {

/// The corners of two elements, one after the other.
unsigned sieveElements(const SweptKnots& knots, const std::array<KnotOffsets, 6>& corners);

/// Where one of two faces' sides is met at its end, a knot on a face says all.
enum class PairKind : std::uint8_t { KnotOnFace, SideOnSide, ThreadOnEdge };

/// As in Contact.
struct PairMeasures {
    std::array<Lanes, 4> weights;
    std::array<Lanes, 3> normal;
    Lanes gap, clearance;
};

/// `neighbours` has the lanes whose two parts may be built closer together than their clearance.
unsigned measurePairs(const SweptKnots& knots, PairKind kind, const std::array<KnotOffsets, 4>& pairs,
                      unsigned neighbours, PairMeasures& measures);

} // namespace knotwork
