#include "core/physics/ContactSolver.h"

#include <tbb/parallel_for.h>

namespace knotwork {

ContactSolver::ContactSolver(std::vector<Shell::Layer> layers) : m_shell(std::move(layers))
{
    if (std::ranges::any_of(m_shell.layers, &Shell::Layer::selfCollision))
        m_pairs.emplace(m_shell);
    m_motion.at.resize(m_shell.built.size());
    m_motion.move.resize(m_shell.built.size());
    m_motion.lightness.resize(m_shell.built.size());
}

void ContactSolver::findContacts(const Obstacles& obstacles, std::optional<double> floor)
{
    m_onKnots.clear();
    m_between.clear();
    if (m_obstacles)
        m_obstacles->find(obstacles, m_motion, m_onKnots, m_between);
    // The solvers mind the floor themselves, but what lies on a knot must not push it through.
    for (Knot knot = 0; floor && knot < m_motion.at.size(); ++knot) {
        const auto height = static_cast<float>(m_motion.at[knot].y - (*floor - m_origin.y));
        if (height + m_motion.move[knot].y < m_shell.spanOf(knot).thickness && m_motion.lightness[knot] > 0)
            m_onKnots.emplace_back(Contact<1>{{knot}, {1}, {0, 1, 0}})
                .aimFor(std::max(height, 0.0F), 0, m_motion);
    }
}

void ContactSolver::resolve(float friction)
{
    if (m_between.empty() && m_betweenNets.empty())
        return;
    m_coupled.assign(m_motion.at.size(), 0);
    const auto couple = [&](const auto& contacts) {
        for (const auto& contact : contacts)
            for (const Knot knot : contact.knots)
                m_coupled[knot] = 1;
    };
    couple(m_between);
    couple(m_betweenNets);
    m_onCoupledKnots.clear();
    for (Contact<1>& contact : m_onKnots)
        if (m_coupled[contact.knots[0]] != 0)
            m_onCoupledKnots.push_back(&contact);

    const float thinnest = m_shell.thinnest();
    for (int round = 0; round < 16; ++round) {
        float worst = 0;
        for (Contact<4>& contact : m_betweenNets)
            worst = std::max(worst, contact.solve(m_motion, friction));
        for (Contact<3>& contact : m_between)
            worst = std::max(worst, contact.solve(m_motion, friction));
        for (Contact<1>* contact : m_onCoupledKnots)
            worst = std::max(worst, contact->solve(m_motion, friction));
        if (round > 0 && std::sqrt(worst) < 0.05F * thinnest)
            break;
    }
    for (int round = 0, frozen = 1; round < 64 && std::exchange(frozen, 0) > 0; ++round) {
        for (const Contact<4>& contact : m_betweenNets)
            frozen += contact.freezeIfFailing(m_motion) ? 1 : 0;
        for (const Contact<3>& contact : m_between)
            frozen += contact.freezeIfFailing(m_motion) ? 1 : 0;
    }
}

std::vector<bool> ContactSolver::grippedLayers() const
{
    std::vector<int> votes(m_shell.layers.size());
    const auto vote = [&](const auto& contacts) {
        for (const auto& contact : contacts) {
            if (contact.push == 0)
                continue;
            const glm::vec3 relative = contact.relativeMove(m_motion);
            const bool holds =
                glm::length(relative - glm::dot(relative, contact.normal) * contact.normal) < contact.push;
            for (const Knot knot : {contact.knots.front(), contact.knots.back()})
                votes[m_shell.layerOf[knot]] += holds && contact.slide == glm::vec3(0) ? 1 : -1;
        }
    };
    vote(m_onKnots);
    vote(m_between);
    vote(m_betweenNets);
    std::vector<bool> gripped(votes.size());
    std::transform(votes.begin(), votes.end(), gripped.begin(), [](int sum) { return sum > 0; });
    return gripped;
}

/// Ends a slice, and leaves what the contacts did in m_freeMoves. Returns how much longer the next slice may
/// be: no knot should go far beside its spacing, nor have to be pushed back by much of its thickness.
float ContactSolver::takeMoves()
{
    float growth = 4;
    for (const Shell::Span& span : m_shell.spans) {
        float furthest = 0;
        float deepest = 0;
        float furthestKept = 0;
        for (Knot knot = span.first; knot < span.end; ++knot) {
            furthest = std::max(furthest, glm::dot(m_freeMoves[knot], m_freeMoves[knot]));
            furthestKept = std::max(furthestKept, glm::dot(m_motion.move[knot], m_motion.move[knot]));
            m_motion.at[knot] += m_motion.move[knot];
            m_freeMoves[knot] = m_motion.move[knot] - m_freeMoves[knot];
            deepest = std::max(deepest, glm::dot(m_freeMoves[knot], m_freeMoves[knot]));
        }
        const float allowed = std::min(0.6F * span.thickness + std::sqrt(furthestKept),
                                       1.5F * span.thickness); // least near rest
        growth = std::min(
            {growth, 4 * span.thickness / std::sqrt(furthest), std::sqrt(allowed / std::sqrt(deepest))});
    }
    return growth;
}

/// A knot that sinks in for several substeps and is then put back shakes its threads. Fabric damps that, but
/// cord would hum for ever.
int ContactSolver::longestSlice(int substeps, double travel) const
{
    const float thinnest = m_shell.thinnest();
    const bool hasCord = std::ranges::any_of(
        m_shell.layers, [](const Shell::Layer& layer) { return layer.cordRadius.has_value(); });
    const double affordable =
        (hasCord ? 5e4 : 1.5e4) / static_cast<double>(m_motion.at.size()); // slices in about a millisecond
    return static_cast<int>(
        std::clamp(substeps / std::max({6.0, travel / thinnest, affordable}), 1.0, hasCord ? 2.0 : 12.0));
}

int ContactSolver::step(std::span<const Member> members, std::span<const Collider> colliders,
                        const World& world, const Progress& progress)
{
    const bool unchanged = std::exchange(m_origin, members[0].origin) == members[0].origin &&
                           std::ranges::equal(colliders, m_lastColliders);
    m_lastColliders.assign(colliders.begin(), colliders.end());
    double travel = 0;
    for (const Collider& collider : colliders)
        travel = std::max(travel, collider.travel());
    const auto partOf = [&](auto& list, std::size_t layer) {
        return std::span(list).subspan(m_shell.spans[layer].first,
                                       m_shell.spans[layer].end - m_shell.spans[layer].first);
    };

    std::vector<int> substeps;

    for (std::size_t i = 0; i < members.size(); ++i) {
        NetSolver& solver = *members[i].solver;
        solver.mark();
        substeps.push_back(solver.beginFrame(world.about(members[i].origin)));
        solver.readPositions(partOf(m_motion.at, i), members[i].origin - m_origin);
        solver.readLightness(partOf(m_motion.lightness, i));
    }
    if (colliders.empty())
        m_obstacles.reset();
    else
        (m_obstacles ? *m_obstacles : m_obstacles.emplace(m_shell))
            .beginFrame(m_motion, unchanged && travel == 0);
    if (m_pairs)
        m_pairs->beginFrame();

    const auto friction = static_cast<float>(world.friction);
    const int ticks = std::ranges::max(substeps);
    const int longest = longestSlice(ticks, travel);
    for (int tick = 0, length = std::min(longest, 4); tick < ticks;) {
        const int left = (ticks - tick + length - 1) / length; // slices, which share what is left evenly
        const int next = tick + (ticks - tick) / left;
        const auto countOf = [&](std::size_t i) {
            return substeps[i] * next / ticks - substeps[i] * tick / ticks;
        };
        m_motion.recovery = static_cast<float>(next - tick) / static_cast<float>(ticks + 1);
        for (std::size_t i = 0; i < members.size(); ++i) {
            members[i].solver->advance(countOf(i), progress);
            members[i].solver->readPositions(partOf(m_motion.move, i), members[i].origin - m_origin);
        }
        for (std::size_t knot = 0; knot < m_motion.at.size(); ++knot)
            m_motion.move[knot] -= m_motion.at[knot];
        m_freeMoves = m_motion.move;

        const Obstacles obstacles(colliders, m_origin, static_cast<double>(tick) / ticks,
                                  static_cast<double>(next) / ticks);
        findContacts(obstacles, world.floor);
        for (Contact<1>& contact :
             m_onKnots) // first, so that what lies on a knot that is stopped sees it stop
            contact.solve(m_motion, friction);
        if (m_pairs)
            m_pairs->find(m_motion, left, m_betweenNets);
        resolve(friction);
        if (m_obstacles)
            m_obstacles->guard(obstacles, m_motion);

        length = std::clamp(static_cast<int>(takeMoves() * static_cast<float>(next - tick)), 1, longest);
        for (std::size_t i = 0; i < members.size(); ++i)
            members[i].solver->shift(partOf(m_freeMoves, i), countOf(i));
        tick = next;
    }

    const std::vector<bool> gripped = grippedLayers();
    // An edge that is propped at one point rocks on a round collider, since the point is found only once a
    // frame.
    std::vector<float> play(m_motion.at.size());
    for (const Contact<3>& contact : m_between)
        for (const Knot knot : contact.knots)
            play[knot] = m_shell.spanOf(knot).thickness / 2;
    m_atRest = true;
    for (std::size_t i = 0; i < members.size(); ++i) {
        members[i].solver->endFrame(progress);
        const bool calms = gripped[i] && travel == 0 && world.damping > 0 && world.wind == glm::dvec3(0);
        m_atRest = calms && members[i].solver->calm(partOf(play, i)) && m_atRest;
    }
    return ticks;
}

} // namespace knotwork
