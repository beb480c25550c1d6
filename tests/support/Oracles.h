#pragma once

#include "core/geometry/Shape.h"
#include "core/geometry/SphereWalk.h"

// The rules written out as plainly as they can be. Tests compare results with them, and benchmarks speed.
namespace knotwork::testing {

struct PlainClassicNet {
    explicit PlainClassicNet(const Shape& of)
        : shape(of), positions(of.builtPositions()), held(positions.size())
    {
    }

    void pass(float drop);

    Shape shape;
    std::vector<glm::vec3> positions;
    std::vector<char> held;
};

/// The sphere walk on <random>.
std::vector<glm::vec3> plainWalk(const SphereWalk& walk);

} // namespace knotwork::testing
