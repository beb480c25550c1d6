#include "core/physics/statics/StaticSolver.h"

#include "core/physics/structure/Air.h"

#include <algorithm>
#include <ranges>

namespace knotwork {
namespace {

/// A thread's tension and slack, or the floor's push on a knot and the gap above it. Both stay positive
/// while their product is driven to zero, and `give x force - gap` must come to equal the overlap.
struct Inequality {
    double force = 0;
    double gap = 0;
    double give = 0; // m/N

    // Of the current step: the force changes by offset + stiffness x the change in overlap.
    double mismatch = 0;
    double complement = 0;
    double stiffness = 0;
    double offset = 0;

    void linearise(double overlap, double goal)
    {
        mismatch = give * force - overlap - gap;
        complement = goal - force * gap;
        stiffness = 1 / (give + gap / force);
        offset = stiffness * (complement / force - mismatch);
    }

    /// Neither falls below the part `kept` of what it was.
    void advance(double overlapChange, double step, double kept)
    {
        const double change = offset + stiffness * overlapChange;
        gap = std::max(gap + step * (complement - gap * change) / force, gap * kept);
        force = std::max(force + step * change, force * kept);
    }
};

class InteriorPoint {
public:
    explicit InteriorPoint(const StaticProblem& problem)
        : m_problem(problem), m_at(problem.start), m_free(m_at.size(), true)
    {
        for (const ThreadNumber number : problem.structure.topology->intactThreads(problem.severed)) {
            m_numbers.push_back(number);
            m_ends.push_back(spring(m_numbers.size() - 1).ends);
        }
        for (const Knot knot : problem.pinned)
            m_free[knot] = false;
        m_loads = loadsNow();
    }

    /// Loose parts that carry nothing stay where they are. Returns the knots of those that do.
    std::vector<Knot> fixLooseParts()
    {
        const Adjacency adjacency(m_at.size(), m_ends);
        std::vector<bool> seen(m_at.size());
        std::vector<Knot> unheld;
        for (Knot knot = 0; knot < m_at.size(); ++knot) {
            const std::vector<Knot> part = seen[knot] ? std::vector<Knot>() : adjacency.spread(knot, seen);
            if (part.empty() || std::ranges::any_of(part, [&](Knot k) { return !m_free[k]; }))
                continue;
            if (std::ranges::any_of(part, [&](Knot k) { return m_loads[k] != glm::dvec3(0); }))
                unheld.insert(unheld.end(), part.begin(), part.end());
            m_free[knot] = false;
        }
        std::ranges::sort(unheld);
        return unheld;
    }

    Equilibrium solve(bool warm, Progress& progress)
    {
        start(warm);
        Equilibrium answer = judge();
        if (answer.converged)
            return answer;
        const std::unique_ptr<StiffnessMatrix> matrix = m_problem.makeMatrix(m_free, m_ends);
        int count = 0;
        while (!answer.converged && count < (warm ? 25 : 150) && std::isfinite(answer.residual)) {
            progress.throwIfCancelled();
            progress.report(1 - std::exp(-++count / 15.0));
            step(*matrix);
            if (m_problem.world.isWindy())
                m_loads = loadsNow();
            answer = judge();
        }
        answer.factorisations = count;
        return answer;
    }

private:
    [[nodiscard]] const Spring& spring(std::size_t i) const
    {
        return m_problem.structure.springs[m_numbers[i]];
    }
    [[nodiscard]] glm::dvec3 span(std::size_t i) const { return m_at[m_ends[i].b] - m_at[m_ends[i].a]; }
    [[nodiscard]] glm::dvec3 direction(std::size_t i) const
    {
        return span(i) / std::max(glm::length(span(i)), 1e-9 * spring(i).unstressed);
    }
    [[nodiscard]] double stretch(std::size_t i) const { return glm::length(span(i)) - spring(i).unstressed; }

    [[nodiscard]] std::vector<glm::dvec3> loadsNow() const
    {
        const Structure& structure = m_problem.structure;
        const World& world = m_problem.world;
        std::vector<glm::dvec3> loads;
        loads.reserve(m_at.size());
        for (const double mass : structure.masses)
            loads.emplace_back(0, -world.gravity * mass, 0);
        for (const Load& load : structure.loads)
            loads[load.knot] += load.force;
        if (world.isWindy()) {
            const std::vector<glm::mat3> drags = airDrag(
                structure, m_problem.severed, std::vector<glm::vec3>(m_at.begin(), m_at.end()), {}, world);
            for (std::size_t knot = 0; knot < loads.size(); ++knot)
                loads[knot] += glm::dmat3(drags[knot]) * world.wind;
        }
        return loads;
    }

    void start(bool warm)
    {
        double total = 0;
        for (Knot knot = 0; knot < m_at.size(); ++knot)
            total += m_free[knot] ? glm::length(m_loads[knot]) : 0;
        double usual = total / std::sqrt(static_cast<double>(m_ends.size() + 1));
        for (std::size_t i = 0; i < m_ends.size() && total == 0; ++i)
            usual = std::max(usual, spring(i).stiffness * stretch(i) / spring(i).unstressed);
        m_unloaded = total == 0;

        for (std::size_t i = 0; i < m_ends.size(); ++i) {
            const double length = spring(i).unstressed;
            Inequality thread{.gap = 0.1 * length, .give = length / spring(i).stiffness};
            thread.force = std::max(usual, std::min(stretch(i) / thread.give, 1e3 * usual));
            if (warm) { // near the last answer, and near the path that leads to it
                const double product = 1e-4 * usual * length;
                thread.force = std::max<double>(m_problem.tensions[m_numbers[i]],
                                                product / std::max(-stretch(i), 1e-3 * length));
                thread.gap = product / thread.force;
            }
            m_threads.push_back(thread);
        }
        const double spacing = m_problem.structure.topology->shape.typicalSpacing();
        for (Knot knot = 0; knot < m_at.size() && m_problem.world.floor && usual > 0; ++knot) {
            if (!m_free[knot])
                continue;
            m_at[knot].y = std::max(m_at[knot].y, *m_problem.world.floor);
            const double gap = m_at[knot].y - *m_problem.world.floor + 0.1 * spacing;
            m_floor.emplace_back(
                knot, Inequality{.force = (warm ? 1e-6 : 0.01) * usual * spacing / gap, .gap = gap});
        }
    }

    /// The product of force and gap to aim for next, and the part of the present one that it is.
    /// The better the lengths fit, the bolder the step.
    [[nodiscard]] std::pair<double, double> goal() const
    {
        double sum = 0;
        double worst = 0;
        double least = INFINITY;
        for (std::size_t i = 0; i < m_threads.size(); ++i) {
            const Inequality& thread = m_threads[i];
            sum += thread.force * thread.gap;
            worst = std::max(worst, std::abs(thread.give * thread.force - stretch(i) - thread.gap) /
                                        spring(i).unstressed);
            least = std::min(least,
                             1e-8 * m_largest * tolerance(i)); // no need to go lower, and rounding would win
        }
        for (const auto& [knot, floor] : m_floor)
            sum += floor.force * floor.gap;
        const double part = worst > 0.01 ? 0.3 : std::clamp(30 * worst, 0.003, 0.1);
        return {std::max(part * sum / static_cast<double>(m_threads.size() + m_floor.size()), least), part};
    }

    void step(StiffnessMatrix& matrix)
    {
        const auto [product, part] = goal();
        const double kept = std::min(0.1, 0.3 * part);
        std::vector<glm::dvec3> forces = m_loads;
        matrix.clear();
        for (std::size_t i = 0; i < m_threads.size(); ++i) {
            Inequality& thread = m_threads[i];
            thread.linearise(stretch(i), product);
            const glm::dvec3 u = direction(i);
            const double sideways =
                thread.force / std::max(glm::length(span(i)), 0.001 * spring(i).unstressed);
            // The last term keeps the matrix definite in doubles. It slows the steps, but does not move the
            // answer.
            matrix.addThread(i, (thread.stiffness - sideways) * glm::outerProduct(u, u) +
                                    glm::dmat3(sideways + m_softening * thread.stiffness));
            forces[m_ends[i].a] += (thread.force + thread.offset) * u;
            forces[m_ends[i].b] -= (thread.force + thread.offset) * u;
        }
        for (auto& [knot, floor] : m_floor) {
            floor.linearise(*m_problem.world.floor - m_at[knot].y, product);
            matrix.addKnot(knot,
                           floor.stiffness * glm::outerProduct(glm::dvec3(0, 1, 0), glm::dvec3(0, 1, 0)));
            forces[knot].y += floor.force + floor.offset;
        }
        if (!matrix.factorise()) {
            m_softening = std::min(100 * m_softening, 1e-3);
            return;
        }
        const std::vector<glm::dvec3> moves = matrix.solve(forces);

        double length = 1;
        for (std::size_t i = 0; i < m_threads.size(); ++i)
            length = std::min(length, 0.7 * std::max(spring(i).unstressed, glm::length(span(i))) /
                                          glm::distance(moves[m_ends[i].a], moves[m_ends[i].b]));
        for (std::size_t i = 0; i < m_threads.size(); ++i)
            m_threads[i].advance(glm::dot(direction(i), moves[m_ends[i].b] - moves[m_ends[i].a]), length,
                                 kept);
        for (auto& [knot, floor] : m_floor)
            floor.advance(-moves[knot].y, length, kept);
        for (Knot knot = 0; knot < m_at.size(); ++knot)
            m_at[knot] += length * moves[knot];
    }

    /// In metres. A stiff thread's tension is certain only to its EA times this, so its test is tighter.
    [[nodiscard]] double tolerance(std::size_t i) const
    {
        return std::clamp(1e-5 * m_largest / spring(i).stiffness, 1e-11, 1e-8) * spring(i).unstressed;
    }

    /// Reports the solver's own tensions: at EA = 1e9 N, those from the positions would be noise.
    Equilibrium judge()
    {
        Equilibrium answer{.converged = true,
                           .positions = m_at,
                           .tensions = std::vector<double>(m_problem.structure.springs.size())};
        const bool atEase =
            m_unloaded &&
            std::ranges::all_of(std::views::iota(std::size_t{0}, m_ends.size()),
                                [&](std::size_t i) { return stretch(i) <= 1e-12 * spring(i).unstressed; });
        m_largest = m_threads.empty() ? 0 : std::ranges::max(m_threads, {}, &Inequality::force).force;
        std::vector<glm::dvec3> forces = m_loads;
        double largest = 0;
        for (std::size_t i = 0; i < m_threads.size() && !atEase; ++i) {
            const double mismatch = std::abs(m_threads[i].give * m_threads[i].force - stretch(i));
            const bool slack = stretch(i) <= 0 && mismatch > tolerance(i);
            const double tension = answer.tensions[m_numbers[i]] = slack ? 0 : m_threads[i].force;
            answer.converged = answer.converged && (slack || mismatch <= tolerance(i));
            forces[m_ends[i].a] += tension * direction(i);
            forces[m_ends[i].b] -= tension * direction(i);
            largest = std::max(largest, tension);
        }
        const double touching = 1e-8 * m_problem.structure.topology->shape.typicalSpacing();
        for (const auto& [knot, floor] : m_floor) {
            const double height = m_at[knot].y - *m_problem.world.floor;
            forces[knot].y += height <= touching ? floor.force : 0;
            answer.floorForce += height <= touching ? floor.force : 0;
            largest = std::max(largest, height <= touching ? floor.force : 0);
            answer.converged = answer.converged && height >= -touching;
        }
        for (Knot knot = 0; knot < m_at.size(); ++knot)
            if (const double error = glm::length(forces[knot]); m_free[knot] && !(error <= answer.residual))
                answer.residual = error;
        answer.residual /= largest > 0 ? largest : 1;
        answer.converged =
            answer.converged && answer.residual <= 1e-6 && (largest > 0 || answer.residual == 0);
        for (const Knot knot : m_problem.pinned)
            answer.anchors.push_back({knot, forces[knot]});
        return answer;
    }

    const StaticProblem& m_problem;
    std::vector<glm::dvec3> m_at;
    std::vector<bool> m_free;
    std::vector<glm::dvec3> m_loads;
    std::vector<ThreadNumber> m_numbers; ///< of the intact threads, which the next two follow
    std::vector<Thread> m_ends;
    std::vector<Inequality> m_threads;
    std::vector<std::pair<Knot, Inequality>> m_floor;
    bool m_unloaded = false;
    double m_largest = 0; // N
    double m_softening = 1e-15;
};

} // namespace

std::vector<Knot> unheldKnots(const StaticProblem& problem)
{
    return InteriorPoint(problem).fixLooseParts();
}

Equilibrium solveStatics(const StaticProblem& problem, Progress& progress)
{
    const auto attempt = [&](bool warm) {
        InteriorPoint method(problem);
        std::vector<Knot> unheld = method.fixLooseParts();
        return unheld.empty() ? method.solve(warm, progress) : Equilibrium{.unheld = std::move(unheld)};
    };
    if (std::ranges::any_of(problem.tensions, [](float tension) { return tension > 0; }))
        if (Equilibrium answer = attempt(true); answer.converged)
            return answer;
    return attempt(false);
}

} // namespace knotwork
