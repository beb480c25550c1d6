#pragma once

#include "core/geometry/Graph.h"

#include <memory>

namespace knotwork {

/// An order of elimination that keeps a Cholesky factor sparse: a few knots cut the rest in two, and come
/// after both halves (George and Liu, "An automatic nested dissection algorithm", 1978).
struct Dissection {
    /// A knot's number in the order.
    using Rank = std::uint32_t;
    static constexpr Rank none = UINT32_MAX;

    struct Part {
        Rank first = 0, cut = 0, end = 0; ///< its halves lie before `cut`, and its own knots from there on
        std::vector<Rank> border;         ///< the later knots that any of these is linked to; sorted
        std::vector<Part> halves;         ///< two, or none
    };

    /// Of the knots that are free.
    Dissection(const std::vector<bool>& isFree, std::span<const Thread> links);

    std::vector<Knot> order;
    std::vector<Rank> rankOf; ///< for each knot
    Part whole;
};

} // namespace knotwork
