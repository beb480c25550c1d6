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

int ClassicNet::beginFrame(const World& world)
{
    m_world = world;
    return m_passesLeft = world.iterations;
}

void ClassicNet::advance(int passes, const Progress& progress)
{
    const auto drop = static_cast<float>(m_weight * m_world.gravity / earthGravity);
    for (int pass = 0; pass < passes; ++pass, --m_passesLeft) {
        progress.throwIfCancelled();
        std::visit([&](auto& solver) { solver.pass(drop, m_world.floor); }, *m_solver);
    }
}

void ClassicNet::readPositions(std::span<glm::vec3> positions, const glm::vec3& offset) const
{
    std::ranges::transform(pose().positions, positions.begin(),
                           [&](const glm::vec3& position) { return offset + position; });
}

void ClassicNet::readLightness(std::span<float> lightness) const
{
    // It has no mass, so against other nets it counts as cotton.
    std::ranges::fill(lightness,
                      static_cast<float>(1 / (0.15 * std::pow(m_topology->shape.typicalSpacing(), 2))));
    for (const Hold& held : m_held)
        lightness[held.knot] = 0;
}

void ClassicNet::shift(std::span<const glm::vec3> shifts, int /*passes*/)
{
    const std::vector<glm::vec3> positions = pose().positions;
    for (Knot knot = 0; knot < shifts.size(); ++knot) {
        if (shifts[knot] != glm::vec3(0))
            std::visit(
                [&](auto& solver) {
                    solver.hold(knot, positions[knot] + shifts[knot]);
                    solver.release(knot);
                },
                *m_solver);
    }
}

} // namespace knotwork
