#include "tests/benchmarks/Peer.h"

#include <BulletSoftBody/btSoftBody.h>
#include <memory>

namespace knotwork::testing {

std::function<void()> bulletStepper(const PeerNet& net)
{
    std::vector<btVector3> positions;
    std::vector<btScalar> masses;
    for (std::size_t i = 0; i < net.positions.size(); ++i) {
        positions.emplace_back(net.positions[i][0], net.positions[i][1], net.positions[i][2]);
        masses.push_back(net.inverseMasses[i] > 0 ? 1 / net.inverseMasses[i] : 0);
    }
    const auto world = std::make_shared<btSoftBodyWorldInfo>();
    const auto body = std::make_shared<btSoftBody>(world.get(), static_cast<int>(positions.size()),
                                                   positions.data(), masses.data());
    for (const PeerNet::Link& link : net.links)
        if (net.inverseMasses[link.a] + net.inverseMasses[link.b] > 0)
            body->appendLink(static_cast<int>(link.a), static_cast<int>(link.b));
    // Bullet has no substeps of its own. Iterations are its cheapest way to take as many passes.
    body->m_cfg.piterations = net.substeps;
    return [world, body] {
        body->predictMotion(1.0F / 60);
        body->solveConstraints();
        body->integrateMotion();
    };
}

} // namespace knotwork::testing
