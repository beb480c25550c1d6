#include "core/physics/statics/StaticSolver.h"

#include "core/physics/statics/InteriorPoint.h"
#include "core/physics/statics/Stability.h"

namespace knotwork {
namespace {

constexpr int warmSteps = 25;
constexpr int warmStepsInWind = 80; ///< which may turn a slack net inside out
constexpr double leastPrestrain = 1e-4;
constexpr double narrowGap = 0.001;
constexpr double retryCaution = 5;
constexpr int retrySteps = 500;
constexpr double partTaken = 0.3; ///< of the weakest move, by a knot that is named
constexpr int mostPushes = 4;
constexpr double pushShare = 1e-3; ///< of the largest tension, on a shape that is not stable
// Of the net's spacing. What gives no more than the first to that push, and comes back to the second, stands.
constexpr double wobble = 0.01;
constexpr double backInPlace = 1e-4;

/// The ways to search, in the order in which they are tried.
std::vector<InteriorPoint::Start> startsFor(const StaticProblem& problem)
{
    std::vector<InteriorPoint::Start> starts;
    if (std::ranges::any_of(problem.tensions, [](double tension) { return tension != 0; }))
        starts.push_back(
            {.isWarm = true, .mostSteps = problem.world.isWindy() ? warmStepsInWind : warmSteps});
    // A wide gap tugs hard at first, which could throw bars over.
    if (problem.structure.isRigged()) {
        starts.push_back({.gap = narrowGap});
        starts.push_back({.gap = narrowGap, .caution = retryCaution, .mostSteps = retrySteps});
    }
    starts.emplace_back();
    if (problem.world.isWindy())
        starts.push_back({.followsWind = false});
    return starts;
}

/// The tensions of a net that starts with every thread taut, which are near its answer's. Empty for any
/// other.
std::vector<double> prestressOf(const StaticProblem& problem)
{
    std::vector<double> tensions;
    for (const Spring& spring : problem.structure.springs) {
        const double strain =
            glm::distance(problem.start[spring.ends.a], problem.start[spring.ends.b]) / spring.unstressed - 1;
        if (strain < leastPrestrain)
            return {};
        tensions.push_back(spring.stiffness * strain);
    }
    return tensions;
}

/// Pushes a shape along its weakest move, and lets it go again. Returns nothing if it stands.
std::optional<Equilibrium> afterPush(const StaticProblem& problem, std::span<const glm::dvec3> weakest,
                                     const glm::dmat3& turn, Progress& progress)
{
    const double largest =
        std::abs(std::ranges::max(problem.tensions, {}, [](double tension) { return std::abs(tension); }));
    Structure pushed = problem.structure;
    for (Knot knot = 0; knot < weakest.size(); ++knot)
        if (weakest[knot] != glm::dvec3(0))
            pushed.loads.push_back({knot, pushShare * largest * (turn * weakest[knot])});
    Equilibrium moved = findBalance({pushed, problem.severed, problem.pins, problem.world, problem.start,
                                     problem.seats, problem.tensions},
                                    progress);
    if (!moved.converged)
        return moved;
    StaticProblem released = problem;
    released.startFrom(moved);
    Equilibrium after = findBalance(released, progress);
    const auto hasMoved = [&](const Equilibrium& shape, double share) {
        for (Knot knot = 0; knot < weakest.size(); ++knot)
            if (weakest[knot] != glm::dvec3(0) &&
                glm::distance(shape.positions[knot], problem.start[knot]) >
                    share * problem.structure.topology->shape.typicalSpacing())
                return true;
        return false;
    };
    if (hasMoved(moved, wobble) || (after.converged && hasMoved(after, backInPlace)))
        return after;
    return std::nullopt;
}

Equilibrium refused(Equilibrium answer, Trouble::Kind kind, std::vector<Knot> knots)
{
    answer.converged = false;
    answer.trouble = {kind, std::move(knots)};
    return answer;
}

/// Goes on from a balance that would not last to one that does.
Equilibrium stabilised(StaticProblem problem, Equilibrium answer, Progress& progress)
{
    // A mast whose guys are all but taut wobbles, and stands. It is pushed four ways to tell.
    const glm::dmat3 quarterTurn(0, 0, 1, 0, 1, 0, -1, 0, 0);
    const std::array<glm::dmat3, mostPushes> turns{glm::dmat3(1), glm::dmat3(-1), quarterTurn, -quarterTurn};
    for (int fall = 0; answer.converged; ++fall) {
        problem.startFrom(answer);
        const Stability stability(problem);
        if (!stability.loose.empty())
            return refused(std::move(answer), Trouble::Kind::Mechanism, stability.loose);
        std::optional<Equilibrium> next;
        for (std::size_t i = 0; i < turns.size() && !stability.weakest.empty() && !next; ++i)
            next = afterPush(problem, stability.weakest, turns.at(i), progress);
        if (!next)
            break;
        if (fall == mostPushes || !next->converged) {
            std::vector<Knot> knots;
            for (Knot knot = 0; knot < stability.weakest.size(); ++knot)
                if (glm::length(stability.weakest[knot]) > partTaken)
                    knots.push_back(knot);
            return refused(std::move(answer),
                           problem.structure.hasBars() ? Trouble::Kind::Topples : Trouble::Kind::Unbalanced,
                           knots);
        }
        answer = std::move(*next);
    }
    return answer;
}

} // namespace

void StaticProblem::startFrom(const Equilibrium& near)
{
    start = near.positions;
    seats = near.seats;
    tensions = near.tensions;
}

Trouble unheldParts(const StaticProblem& problem)
{
    return StaticNet(problem).freedom().trouble;
}

Equilibrium findBalance(const StaticProblem& problem, Progress& progress)
{
    if (problem.tensions.empty() && !problem.structure.isRigged()) {
        if (std::vector<double> tensions = prestressOf(problem); !tensions.empty()) {
            StaticProblem taut = problem;
            taut.tensions = std::move(tensions);
            return findBalance(taut, progress);
        }
    }
    Equilibrium answer;
    for (const InteriorPoint::Start& start : startsFor(problem)) {
        answer = InteriorPoint(problem, start).solve(progress);
        if (answer.trouble.kind != Trouble::Kind::Unbalanced)
            break;
    }
    return answer;
}

Equilibrium solveStatics(const StaticProblem& problem, Progress& progress)
{
    Equilibrium answer = findBalance(problem, progress);
    if (!problem.structure.isRigged() || answer.positions.empty())
        return answer;
    answer = stabilised(problem, std::move(answer), progress);
    if (std::vector<Knot> toppled =
            toppledBars(problem.structure.springs, problem.severed, problem.start, answer.positions);
        !toppled.empty())
        return refused(std::move(answer), Trouble::Kind::Topples, std::move(toppled));
    return answer;
}

} // namespace knotwork
