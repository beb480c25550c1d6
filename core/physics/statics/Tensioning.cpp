// Newton's method on the logarithms of the ropes' lengths. One rope's length changes the tensions of all, by
// as much as one solve with the net's stiffness tells, so each step is itself found by GMRES.
//
// Stiff ropes leave a narrow range of lengths between slack and overstretched. So they start out soft, where
// any length nearly gives its tension, and are stiffened by stages.
#include "core/physics/statics/Tensioning.h"

#include "core/physics/statics/BareNet.h"
#include "core/physics/statics/Krylov.h"
#include "core/physics/statics/Stability.h"
#include "core/physics/statics/StaticNet.h"

#include <numeric>
#include <set>

namespace knotwork {
namespace {

// The strain of a rope at its tension.
constexpr double firstStrain = 0.1;
constexpr double stiffening = 10; ///< from one stage to the next

// Of the tensions.
constexpr double fineError = 1e-5;
constexpr double fairError = 1e-3; ///< which does where two threads keep taking turns as the largest
constexpr double stageError = 0.02;
constexpr double stepTolerance = 0.01;

constexpr int mostSteps = 25; ///< in a stage
constexpr int stepsAsBuilt = 4;
constexpr double leastOfTaut = 0.6; ///< of a rope's largest tension; a catenary's two lengths meet at 0.55
// These keep a step finite where something can move or slip freely.
constexpr double faintStiffness = 1e-6; ///< of a tension over a thread's length
constexpr double leastEasing = 1e-4;
constexpr int mostTrials = 50;
constexpr int mostDoublings = 14;
constexpr double noticeableTurn = 0.035; ///< of a bar: two degrees
constexpr int mostHalvings = 5;
constexpr std::size_t mostSolves = 200; ///< in a step
constexpr double longestChange = 0.1;   ///< of a rope's length in a step

std::vector<Knot> knotsOf(const TensionGoal& goal, const Structure& structure)
{
    std::set<Knot> knots;
    for (const ThreadNumber thread : goal.threads)
        knots.insert({structure.springs[thread].ends.a, structure.springs[thread].ends.b});
    return {knots.begin(), knots.end()};
}

/// The furthest that one has turned from how it was built, in radians while that is small.
double turnOfBars(const Structure& structure, const Equilibrium& rest)
{
    if (!rest.converged)
        return INFINITY;
    const Shape& shape = structure.topology->shape;
    double turn = 0;
    for (const Spring& bar : structure.springs)
        if (const auto [a, b] = bar.ends; bar.isBar())
            turn =
                std::max(turn, glm::distance(glm::normalize(shape.builtPosition(b) - shape.builtPosition(a)),
                                             glm::normalize(rest.positions[b] - rest.positions[a])));
    return turn;
}

class Tensioner {
public:
    Tensioner(const BareNet& bare, std::span<const TensionGoal> goals, const World& world, Progress& progress)
        : m_real(bare.structure),
          m_goals(goals),
          m_progress(progress),
          m_net(m_real),
          m_problem{m_net, bare.idle, bare.pins, world, m_real.topology->shape.builtPositions<glm::dvec3>()}
    {
        const StaticNet built(m_problem);
        m_problem.tensions.resize(m_real.springs.size());
        for (const TensionGoal& goal : goals) {
            double length = 0;
            double unstressed = 0;
            for (const ThreadNumber thread : goal.threads) {
                length += built.length(thread) / (1 + goal.tension / m_real.springs[thread].stiffness);
                unstressed += m_real.springs[thread].unstressed;
                m_problem.tensions[thread] = goal.tension;
            }
            m_scales.push_back(length > 0 ? length / unstressed : 1);
        }
        m_asBuilt = m_scales;
    }

    Tensioned cutEach()
    {
        double leastStrain = INFINITY;
        for (const TensionGoal& goal : m_goals)
            leastStrain = std::min(leastStrain, realStrain(goal));
        // Most nets are built much as they will lie, and need no stages.
        const StaticProblem built = m_problem;
        bool isFound = solve() && errorOf(m_rest) < 1 && isTautSide() && search(fineError, stepsAsBuilt);
        if (!isFound) {
            m_scales = m_asBuilt;
            m_problem.startFrom({.positions = built.start, .tensions = built.tensions});
            isFound = true;
            for (double strain = firstStrain; isFound; strain /= stiffening) {
                const bool isLast = strain <= leastStrain;
                soften(isLast ? 0 : strain);
                isFound = solve() && search(isLast ? fineError : stageError, mostSteps);
                if (isLast)
                    break;
            }
            isFound = isFound || (m_strain == 0 && m_rest.converged && errorOf(m_rest) < fairError);
        }
        return resultIf(isFound);
    }

    /// Tightens all ropes by one share of their tensions' strains, which is found by false position.
    Tensioned cutTogether()
    {
        struct Trial {
            double share, error;
        };
        std::array<std::optional<Trial>, 2> ends; // too slack, and too taut
        double share = 1;
        for (int trial = 0, last = -1; trial < mostTrials; ++trial) {
            for (std::size_t rope = 0; rope < m_goals.size(); ++rope)
                m_scales[rope] = m_asBuilt[rope] * std::pow(1 + realStrain(m_goals[rope]), 1 - share);
            if (!solve())
                break;
            m_problem.startFrom(m_rest);
            const double error = std::ranges::max(errorsOf(m_rest));
            if (std::abs(error) < fineError)
                return resultIf(true);
            const int side = error > 0 ? 1 : 0;
            ends.at(side) = {share, error};
            if (ends[0] && ends[1]) {
                ends.at(1 - side)->error /= side == last ? 2 : 1; // or one end would stay for ever
                share = std::lerp(ends[0]->share, ends[1]->share,
                                  ends[0]->error / (ends[0]->error - ends[1]->error));
            } else if (trial < mostDoublings) {
                share += std::ldexp(side == 0 ? 0.5 : -0.5, trial);
            } else {
                break;
            }
            last = side;
        }
        return resultIf(false);
    }

private:
    Tensioned resultIf(bool isFound)
    {
        if (!isFound && m_rest.converged)
            m_rest.trouble = {Trouble::Kind::OutOfReach, worstRope()};
        const std::vector<glm::dvec3> built = m_real.topology->shape.builtPositions<glm::dvec3>();
        if (std::vector<Knot> toppled = m_rest.positions.empty()
                                            ? std::vector<Knot>()
                                            : toppledBars(m_real.springs, {}, built, m_rest.positions);
            !toppled.empty()) {
            m_rest.trouble = {Trouble::Kind::Topples, std::move(toppled)};
            isFound = false;
        }
        m_rest.converged = isFound;
        Tensioned result{std::vector<double>(m_real.springs.size()), std::move(m_rest)};
        std::ranges::transform(m_real.springs, result.lengths.begin(), &Spring::unstressed);
        for (std::size_t rope = 0; rope < m_goals.size(); ++rope)
            for (const ThreadNumber thread : m_goals[rope].threads)
                result.lengths[thread] *= (isFound ? m_scales : m_asBuilt)[rope];
        return result;
    }

    [[nodiscard]] double realStrain(const TensionGoal& goal) const
    {
        return goal.tension / m_real.springs[goal.threads.front()].stiffness;
    }
    [[nodiscard]] double strainOf(const TensionGoal& goal) const
    {
        return std::max(m_strain, realStrain(goal));
    }

    /// Each rope stays as long under its present tension.
    void soften(double strain)
    {
        const auto stretched = [&](const TensionGoal& goal) {
            double mean = 0;
            for (const ThreadNumber thread : goal.threads)
                mean += m_problem.tensions[thread] / static_cast<double>(goal.threads.size());
            return 1 + strainOf(goal) * mean / goal.tension;
        };
        for (std::size_t rope = 0; rope < m_goals.size(); ++rope)
            m_scales[rope] *= stretched(m_goals[rope]);
        m_strain = strain;
        for (std::size_t rope = 0; rope < m_goals.size(); ++rope)
            m_scales[rope] /= stretched(m_goals[rope]);
    }

    bool solve()
    {
        for (std::size_t rope = 0; rope < m_goals.size(); ++rope) {
            for (const ThreadNumber thread : m_goals[rope].threads) {
                m_net.springs[thread].stiffness =
                    m_real.springs[thread].stiffness * realStrain(m_goals[rope]) / strainOf(m_goals[rope]);
                m_net.recut(thread, m_real.springs[thread].unstressed * m_scales[rope]);
            }
        }
        m_rest = findBalance(m_problem, m_progress);
        return m_rest.converged;
    }

    [[nodiscard]] ThreadNumber tautest(std::size_t rope, const Equilibrium& rest) const
    {
        return std::ranges::max(m_goals[rope].threads, {},
                                [&](ThreadNumber thread) { return rest.tensions[thread]; });
    }

    /// Of each rope: by what share its tension is too great.
    [[nodiscard]] Numbers errorsOf(const Equilibrium& rest) const
    {
        Numbers errors(m_goals.size());
        for (std::size_t rope = 0; rope < errors.size(); ++rope)
            errors[rope] = rest.tensions[tautest(rope, rest)] / m_goals[rope].tension - 1;
        return errors;
    }
    [[nodiscard]] double errorOf(const Equilibrium& rest) const
    {
        return std::abs(std::ranges::max(errorsOf(rest), {}, [](double error) { return std::abs(error); }));
    }
    [[nodiscard]] double squaredErrorOf(const Equilibrium& rest) const
    {
        const Numbers errors = errorsOf(rest);
        return std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0);
    }

    /// A rope that is far tauter at one end than in its middle may hang in the deeper of two bows.
    [[nodiscard]] bool isTautSide() const
    {
        return std::ranges::all_of(m_goals, [&](const TensionGoal& goal) {
            const auto [least, most] =
                std::ranges::minmax(goal.threads, {}, [&](ThreadNumber i) { return m_rest.tensions[i]; });
            return m_rest.tensions[least] > leastOfTaut * m_rest.tensions[most];
        });
    }

    [[nodiscard]] std::vector<Knot> worstRope() const
    {
        const Numbers errors = errorsOf(m_rest);
        const auto worst = std::ranges::max_element(errors, {}, [](double error) { return std::abs(error); });
        return knotsOf(m_goals[worst - errors.begin()], m_real);
    }

    /// The lengthenings that would end the errors, each over its rope's strain.
    Numbers newtonStep()
    {
        StaticNet net(m_problem);
        std::vector<double> stiffnesses(m_net.springs.size());
        double least = INFINITY;
        for (ThreadNumber i = 0; i < stiffnesses.size(); ++i) {
            const Spring& spring = m_net.springs[i];
            stiffnesses[i] =
                spring.isBar() || m_rest.tensions[i] > 0 ? spring.stiffness / spring.unstressed : 0;
        }
        for (const TensionGoal& goal : m_goals) {
            for (const ThreadNumber i : goal.threads) {
                stiffnesses[i] = m_net.springs[i].stiffness / m_net.springs[i].unstressed;
                least = std::min(least, faintStiffness * goal.tension / m_net.springs[i].unstressed);
            }
        }
        if (!net.factorise({m_rest.tensions, stiffnesses, {}, neutralConvexity, least}) &&
            !net.factorise({m_rest.tensions, stiffnesses, {}, 2, least}))
            return errorsOf(m_rest);

        const std::vector<glm::dvec3> idle = net.forces(std::vector<double>(stiffnesses.size()), false);
        const auto easing = [&](const Numbers& changes) {
            std::vector<double> drops(stiffnesses.size()); // of the tensions, if no knot moved
            std::vector<double> masses(idle.size());
            for (std::size_t rope = 0; rope < m_goals.size(); ++rope) {
                for (const ThreadNumber i : m_goals[rope].threads) {
                    const Spring& spring = m_net.springs[i];
                    const double share = changes[rope] * strainOf(m_goals[rope]);
                    drops[i] = share * (spring.stiffness + m_rest.tensions[i]);
                    for (const Knot end : {spring.ends.a, spring.ends.b})
                        masses[end] += share * spring.unstressed * m_net.massesPerLength[i] / 2;
                }
            }
            std::vector<glm::dvec3> forces = net.forces(drops, false);
            for (Knot knot = 0; knot < forces.size(); ++knot)
                forces[knot] =
                    idle[knot] - forces[knot] - glm::dvec3(0, m_problem.world.gravity * masses[knot], 0);
            const std::vector<double> lengthenings = net.lengthenings(net.solve(std::move(forces)));
            Numbers eased(m_goals.size());
            for (std::size_t rope = 0; rope < eased.size(); ++rope) {
                const ThreadNumber i = tautest(rope, m_rest);
                // The last term keeps a length that no tension depends on from running away.
                eased[rope] = (drops[i] - stiffnesses[i] * lengthenings[i]) / m_goals[rope].tension +
                              leastEasing * strainOf(m_goals[rope]) * changes[rope];
            }
            return eased;
        };
        return solveByKrylov(easing, errorsOf(m_rest), stepTolerance, mostSolves);
    }

    /// Returns whether the errors have come below the tolerance. The answer is left at the best.
    bool search(double tolerance, int steps)
    {
        for (int step = 0; step < steps && errorOf(m_rest) > tolerance; ++step) {
            m_problem.startFrom(m_rest);
            const Numbers changes = newtonStep();
            const Numbers scales = m_scales;
            const Equilibrium before = m_rest;
            double share = 1;
            for (std::size_t rope = 0; rope < m_goals.size(); ++rope)
                share = std::min(share, longestChange / std::abs(changes[rope] * strainOf(m_goals[rope])));
            for (int halvings = 0;; ++halvings, share /= 2) {
                if (halvings > mostHalvings) {
                    m_scales = scales;
                    m_rest = before;
                    return false;
                }
                for (std::size_t rope = 0; rope < m_goals.size(); ++rope)
                    m_scales[rope] = scales[rope] * std::exp(share * changes[rope] * strainOf(m_goals[rope]));
                if (solve() && squaredErrorOf(m_rest) < squaredErrorOf(before))
                    break;
            }
        }
        m_problem.startFrom(m_rest);
        return errorOf(m_rest) <= tolerance;
    }

    const Structure& m_real;
    std::span<const TensionGoal> m_goals;
    Progress& m_progress;
    Structure m_net; ///< as it is being tried
    StaticProblem m_problem;
    Numbers m_scales, m_asBuilt; ///< of each rope's length
    double m_strain = 0;         ///< of this stage
    Equilibrium m_rest;
};

} // namespace

Tensioned cutToTensions(const Structure& structure, std::span<const TensionGoal> goals,
                        std::span<const Hold> pins, double gravity, Progress& progress)
{
    assert(!goals.empty());
    const World world{.gravity = gravity};
    const BareNet bare(structure, pins, world);
    std::vector<TensionGoal> held;
    std::ranges::copy_if(goals, std::back_inserter(held), [&](const TensionGoal& goal) {
        return !std::ranges::all_of(goal.threads, [&](ThreadNumber thread) { return bare.dangles[thread]; });
    });
    if (held.empty())
        return {.rest = {.trouble = {Trouble::Kind::OutOfReach, knotsOf(goals.front(), structure)}}};
    Tensioned each = Tensioner(bare, held, world, progress).cutEach();
    const double turn = turnOfBars(structure, each.rest);
    if (!structure.hasBars() || turn < noticeableTurn)
        return each;
    Tensioned together = Tensioner(bare, held, world, progress).cutTogether();
    together.keepsShape = true;
    return turnOfBars(structure, together.rest) < turn / 2 ? together : each;
}

} // namespace knotwork
