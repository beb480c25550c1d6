// A shape is stable if its tangent stiffness is positive definite (Bazant and Cedolin, "Stability of
// Structures", chapter 4). The weakest moves are found by inverse iteration.
#include "core/physics/statics/Stability.h"

#include "core/geometry/Random.h"
#include "core/physics/statics/StaticNet.h"

#include <set>

namespace knotwork {
namespace {

// Shares of the largest tension. A balance is known only to 1e-6 of it.
constexpr double noForce = 1e-6;

constexpr double justSlack = 1e-6; ///< of its length; a rope this near to taut still keeps a bar in place
constexpr double looseShare = 0.1; ///< of the weakest move, by which a loose bar takes part in it
constexpr double roundingShare = 1e-13; ///< of the stiffest thread
constexpr double unresisted = 1e-3;     ///< of the move that the least stiffness alone would allow
constexpr int rounds = 4;

/// Returns how far the largest part went, before it was scaled to 1.
double iterate(StaticNet& net, std::vector<glm::dvec3>& moves)
{
    double furthest = 0;
    for (int round = 0; round < rounds; ++round) {
        moves = net.solve(std::move(moves));
        furthest = glm::length(
            std::ranges::max(moves, {}, [](const glm::dvec3& move) { return glm::dot(move, move); }));
        for (glm::dvec3& move : moves)
            move /= furthest > 0 ? furthest : 1;
    }
    return furthest;
}

std::vector<glm::dvec3> randomForces(std::size_t count, const std::set<Knot>& knots)
{
    Random random(count);
    std::vector<glm::dvec3> forces(count, glm::dvec3(0));
    for (const Knot knot : knots)
        forces[knot] = {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    return forces;
}

/// Bowing past Euler's load is checked by that load, and is no toppling. So such bars are stiffened. A bar of
/// two threads would bow at 0.81 of it.
Structure keptStraight(const StaticProblem& problem)
{
    constexpr double earliest = 0.8;
    Structure structure = problem.structure;
    for (Hinge& hinge : structure.hinges) {
        const double share =
            -problem.tensions[hinge.threads[0]] / structure.springs[hinge.threads[0]].buckling;
        hinge.stiffness *= static_cast<float>(share > earliest ? std::max(share, 1.0) / earliest : 1);
    }
    return structure;
}

class Examiner {
public:
    explicit Examiner(const StaticProblem& problem)
        : m_problem(problem),
          m_springs(problem.structure.springs),
          m_net(problem),
          m_stiffnesses(m_springs.size()),
          m_ofFloor(problem.start.size())
    {
        double stiffest = 0;
        for (const ThreadNumber i : m_net.intact()) {
            m_largest = std::max(m_largest, std::abs(problem.tensions[i]));
            stiffest = std::max(stiffest, m_springs[i].stiffness / m_springs[i].unstressed);
        }
        const double size =
            Bounds::of(std::vector<glm::vec3>(problem.start.begin(), problem.start.end())).diagonal();
        m_least = std::max(noForce * m_largest / size, roundingShare * stiffest);
        for (Knot knot = 0; knot < m_ofFloor.size() && problem.world.floor; ++knot)
            m_ofFloor[knot] = problem.start[knot].y - *problem.world.floor < justSlack * size ? stiffest : 0;
        m_net.rings().limitFriction(problem.tensions);
    }

    std::vector<glm::dvec3> weakestMove()
    {
        takeRopes([&](ThreadNumber i) { return m_problem.tensions[i] > noForce * m_largest; });
        double convexity = neutralConvexity;
        while (convexity < 2 && !factorise(convexity))
            convexity = std::min(2 * convexity, 2.0);
        if (convexity == neutralConvexity || (convexity >= 2 && !factorise(convexity)))
            return {};
        std::set<Knot> knots = endsOfBars([](ThreadNumber) { return true; });
        for (const Ring& ring : m_problem.structure.rings)
            knots.insert(ring.knot);
        // Slack rope is weaker still, but no force on these knots moves it much further than them.
        std::vector<glm::dvec3> moves = m_net.solve(randomForces(m_ofFloor.size(), knots));
        const double furthest = glm::length(
            std::ranges::max(moves, {}, [](const glm::dvec3& move) { return glm::dot(move, move); }));
        for (Knot knot = 0; knot < moves.size(); ++knot)
            moves[knot] *= knots.contains(knot) && furthest > 0 ? 1 / furthest : 0;
        return moves;
    }

    std::vector<Knot> looseBars()
    {
        const auto isIdle = [&](ThreadNumber i) {
            const auto [a, b] = m_springs[i].ends;
            const bool liesOnFloor = m_ofFloor[a] > 0 && m_ofFloor[b] > 0;
            return std::abs(m_problem.tensions[i]) <= noForce * m_largest && !liesOnFloor &&
                   !m_net.freedom().isAdrift[a];
        };
        const std::set<Knot> idle = endsOfBars(isIdle);
        takeRopes([&](ThreadNumber i) { return m_net.stretch(i) > -justSlack * m_springs[i].unstressed; });
        if (idle.empty() || !factorise(2))
            return {};
        std::vector<glm::dvec3> moves = randomForces(m_ofFloor.size(), idle);
        // Nothing but the least stiffness of a few threads resists such a move.
        if (iterate(m_net, moves) * m_least < unresisted)
            return {};
        const std::set<Knot> loose = endsOfBars([&](ThreadNumber i) {
            return isIdle(i) &&
                   glm::distance(moves[m_springs[i].ends.a], moves[m_springs[i].ends.b]) > looseShare;
        });
        return {loose.begin(), loose.end()};
    }

private:
    template <class Test>
    void takeRopes(const Test& isTaut)
    {
        for (const ThreadNumber i : m_net.intact())
            m_stiffnesses[i] =
                m_springs[i].isBar() || isTaut(i) ? m_springs[i].stiffness / m_springs[i].unstressed : 0;
    }

    template <class Test>
    [[nodiscard]] std::set<Knot> endsOfBars(const Test& counts) const
    {
        std::set<Knot> knots;
        for (const ThreadNumber i : m_net.intact())
            if (m_springs[i].isBar() && counts(i))
                knots.insert({m_springs[i].ends.a, m_springs[i].ends.b});
        return knots;
    }

    bool factorise(double convexity)
    {
        return m_net.factorise({m_problem.tensions, m_stiffnesses, m_ofFloor, convexity, m_least});
    }

    const StaticProblem& m_problem;
    std::span<const Spring> m_springs;
    StaticNet m_net;
    std::vector<double> m_stiffnesses, m_ofFloor;
    double m_largest = 0;
    double m_least = 0; // N/m
};

} // namespace

Stability::Stability(const StaticProblem& problem)
{
    const Structure straight = keptStraight(problem);
    const StaticProblem examined{straight,      problem.severed, problem.pins,    problem.world,
                                 problem.start, problem.seats,   problem.tensions};
    Examiner examiner(examined);
    weakest = examiner.weakestMove();
    if (weakest.empty())
        loose = examiner.looseBars();
}

std::vector<Knot> toppledBars(std::span<const Spring> threads, std::span<const ThreadNumber> severed,
                              std::span<const glm::dvec3> before, std::span<const glm::dvec3> after)
{
    constexpr double standing = 0.5; // the sine of 30 degrees above level
    constexpr double fallen = 0.5;   // the cosine of a turn by 60 degrees
    std::set<Knot> knots;
    for (ThreadNumber thread = 0; thread < threads.size(); ++thread) {
        if (!threads[thread].isBar() || std::ranges::binary_search(severed, thread))
            continue;
        const auto [a, b] = threads[thread].ends;
        const auto [foot, top] = before[a].y < before[b].y ? std::pair(a, b) : std::pair(b, a);
        const glm::dvec3 was = glm::normalize(before[top] - before[foot]);
        const glm::dvec3 is = glm::normalize(after[top] - after[foot]);
        if (was.y > standing && glm::dot(was, is) < fallen &&
            before[top].y - after[top].y > std::abs(before[foot].y - after[foot].y))
            knots.insert({a, b});
    }
    return {knots.begin(), knots.end()};
}

} // namespace knotwork
