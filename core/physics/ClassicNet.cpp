#include "core/physics/ClassicNet.h"

namespace knotwork {

ClassicNet::ClassicNet(std::shared_ptr<const Topology> topology, std::vector<ThreadNumber> cuts, double slack,
                       double weight)
    : m_topology(std::move(topology)), m_cuts(std::move(cuts)), m_slack(slack), m_weight(weight)
{
}

void ClassicNet::load(const Pose& pose)
{
    if (m_topology->shape.isWoven() && m_cuts.empty())
        m_solver.emplace(std::in_place_type<ClassicSolver>, m_topology->shape, pose.positions, m_slack);
    else
        m_solver.emplace(std::in_place_type<ClassicGraphSolver>, *m_topology, m_cuts, m_slack,
                         pose.positions);
    m_held.clear();
}

Pose ClassicNet::pose() const
{
    return std::visit([](const auto& solver) { return Pose{solver.positions()}; }, *m_solver);
}

void ClassicNet::hold(const std::vector<Hold>& pins, const std::optional<Hold>& hand)
{
    std::visit(
        [&](auto& solver) {
            for (const Hold& old : std::exchange(m_held, pins))
                solver.release(old.knot);
            if (hand)
                m_held.push_back(*hand);
            for (const Hold& each : m_held)
                solver.hold(each.knot, each.position);
        },
        *m_solver);
}

int ClassicNet::step(const World& world, const Progress& progress)
{
    const auto drop = static_cast<float>(m_weight * world.gravity / earthGravity);
    for (int pass = 0; pass < world.iterations; ++pass) {
        progress.throwIfCancelled();
        std::visit([&](auto& solver) { solver.pass(drop, world.floor); }, *m_solver);
    }
    return world.iterations;
}

} // namespace knotwork
