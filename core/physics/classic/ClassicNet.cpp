#include "core/physics/classic/ClassicNet.h"

#include <cassert>

namespace knotwork {

ClassicNet::ClassicNet(std::shared_ptr<const Topology> topology, std::span<const ThreadNumber> cuts,
                       double slack, double weight, const Pose& pose)
    : m_topology(std::move(topology)),
      m_weight(weight),
      m_solver(m_topology->shape.isWoven() && cuts.empty()
                   ? Solver(ClassicSolver(m_topology->shape, pose.positions, slack))
                   : Solver(ClassicGraphSolver(*m_topology, cuts, slack, pose.positions)))
{
}

std::vector<glm::vec3> ClassicNet::positions() const
{
    return std::visit([](const auto& solver) { return solver.positions(); }, m_solver);
}

void ClassicNet::hold(const std::vector<Hold>& pins, const std::optional<Hold>& hand)
{
    std::visit(
        [&](auto& solver) {
            for (const Hold& old : m_held)
                solver.release(old.knot);
            m_held = pins;
            std::erase_if(m_held, [](const Hold& pin) { return pin.isTied; });
            if (hand)
                m_held.push_back(*hand);
            for (const Hold& each : m_held)
                solver.hold(each.knot, each.position);
        },
        m_solver);
}

void ClassicNet::beginFrame(const World& world, int substeps)
{
    assert(substeps >= world.iterations);
    m_world = world;
    m_substeps = substeps;
    m_done = m_passes = 0;
    m_places.clear();
    m_goals.clear();
}

void ClassicNet::pass()
{
    const auto drop = static_cast<float>(m_weight * m_world.gravity / earthGravity);
    std::visit([&](auto& solver) { solver.pass(drop, m_world.floor); }, m_solver);
    ++m_passes;
}

KnotAccess ClassicNet::knots()
{
    constexpr double cotton = 0.15; // kg/m^2: it has no mass, so against other things it counts as that
    const auto inverseMass =
        static_cast<float>(1 / (cotton * std::pow(m_topology->shape.typicalSpacing(), 2)));
    m_offsets.clear();
    for (const glm::vec3& position : positions()) {
        m_offsets.push_back(4 * m_places.size());
        m_places.emplace_back(position, inverseMass);
    }
    for (const Hold& held : m_held)
        m_places[held.knot].w = heldInverseMass;
    m_moves.assign(m_places.size(), glm::vec4(0));
    m_steps.resize(m_places.size());
    return {&m_places[0].x, &m_moves[0].x, m_offsets, 1};
}

void ClassicNet::takeContacts()
{
    const auto noticeable =
        static_cast<float>(1e-4 * m_topology->shape.typicalSpacing()); // more than rounding
    for (Knot knot = 0; knot < m_goals.size(); ++knot) {
        const glm::vec3 place = m_places[knot] + m_moves[knot];
        if (m_places[knot].w == heldInverseMass || glm::distance(place, m_goals[knot]) < noticeable)
            continue;
        std::visit(
            [&](auto& solver) {
                solver.hold(knot, place);
                solver.release(knot);
            },
            m_solver);
    }
}

int ClassicNet::foresee(std::span<glm::vec3> moves)
{
    const auto nextPass = [&] {
        return static_cast<int>(std::int64_t{m_substeps} * m_passes / m_world.iterations);
    };
    if (m_done == nextPass()) {
        takeContacts();
        pass();
        m_goals = positions();
        for (Knot knot = 0; knot < m_goals.size(); ++knot)
            m_steps[knot] = (m_goals[knot] - glm::vec3(m_places[knot] + m_moves[knot])) /
                            static_cast<float>(nextPass() - m_done);
    }
    std::ranges::copy(m_steps, moves.begin());
    return nextPass() - m_done;
}

void ClassicNet::advance(int substeps, const Progress& progress)
{
    progress.throwIfCancelled();
    m_done += substeps;
    for (Knot knot = 0; knot < m_places.size(); ++knot) {
        m_places[knot] += m_moves[knot] + glm::vec4(static_cast<float>(substeps - 1) * m_steps[knot], 0);
        m_moves[knot] = glm::vec4(m_steps[knot], 0);
    }
}

void ClassicNet::endFrame(const Progress& progress)
{
    takeContacts();
    while (m_passes < m_world.iterations) {
        progress.throwIfCancelled();
        pass();
    }
}

} // namespace knotwork
