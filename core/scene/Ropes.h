#pragma once

#include "core/scene/Net.h"

namespace knotwork {

/// Threads that are one piece of rope, or one bar.
struct RopeLine {
    std::uint32_t group; ///< as Net::groupOfThreads() numbers them
    std::vector<Knot> knots;
    std::vector<ThreadNumber> threads; ///< each from the knot of its number to the next
};

/// Ropes that were made or drawn as one go round any corner, as do those that rings ride along. Others take
/// the straightest way on. Bars go on only where they are straight.
std::vector<RopeLine> ropesOf(const Net& net, const Topology& topology,
                              std::span<const ThreadNumber> severed);

} // namespace knotwork
