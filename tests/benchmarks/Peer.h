#pragma once

#include <array>
#include <functional>
#include <vector>

namespace knotwork::testing {

/// A net as other engines take it. No Knotwork header is needed, so theirs can be built with their own flags.
struct PeerNet {
    std::vector<std::array<float, 3>> positions;
    std::vector<float> inverseMasses; ///< 0 for a pin
    struct Link {
        unsigned a, b;
        float length, compliance;
    };
    std::vector<Link> links;
    int substeps = 0;
};

/// Each returns the function that advances the net by 1/60 s.
std::function<void()> joltStepper(const PeerNet& net);
std::function<void()> bulletStepper(const PeerNet& net);

} // namespace knotwork::testing
