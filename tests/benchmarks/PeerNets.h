#pragma once

#include "core/scene/Scene.h"
#include "tests/benchmarks/Peer.h"

namespace knotwork::testing {

/// The scene's first net for a peer. A hinge becomes a link between its outer knots, a peer's cheapest
/// bending.
inline PeerNet peerNetOf(const Scene& scene)
{
    const Net& net = *scene.objects[0].as<Net>();
    const Structure structure = net.structure(std::make_shared<const Topology>(net.shape));
    const std::vector<glm::vec3> built = net.shape.builtPositions();
    PeerNet peer{.substeps = scene.world.iterations};
    for (std::size_t knot = 0; knot < built.size(); ++knot) {
        peer.positions.push_back({built[knot].x, built[knot].y, built[knot].z});
        peer.inverseMasses.push_back(static_cast<float>(1 / structure.masses[knot]));
    }
    for (const Pin& pin : net.pins())
        peer.inverseMasses[pin.knot] = 0;
    for (const Spring& spring : structure.springs)
        peer.links.push_back({spring.ends.a, spring.ends.b, static_cast<float>(spring.unstressed),
                              static_cast<float>(spring.unstressed / spring.stiffness)});
    for (const Hinge& hinge : structure.hinges)
        peer.links.push_back({hinge.knots[0], hinge.knots[2],
                              glm::distance(built[hinge.knots[0]], built[hinge.knots[2]]),
                              1 / hinge.stiffness});
    return peer;
}

} // namespace knotwork::testing
