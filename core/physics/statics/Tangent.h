#pragma once

#include <span>

namespace knotwork {

/// The convexity at which what can merely spin, such as a hanging frame, still counts as resisting.
constexpr double neutralConvexity = 1e-4;

/// What resists a small move of a net. Lists go by the numbers of its threads and knots. The single figures
/// steady a search: they change its steps, but not where it ends.
struct Tangent {
    std::span<const double> tensions;
    std::span<const double> stiffnesses; ///< along each thread, in N/m
    std::span<const double> ofFloor;     ///< under each knot; or empty
    /// What pushes gives way sideways. This share of that is left out, and at 2 it resists as much.
    double convexity = 0;
    double least = 0;     ///< in any direction across each thread, in N/m
    double softening = 0; ///< the same, as a share of the thread's own stiffness
    double windLag = 0;   ///< the same, as a share of the wind's force on a metre of it broadside
    double restraint = 0; ///< in N: bars turn and rings slip as if against such a tension
};

} // namespace knotwork
