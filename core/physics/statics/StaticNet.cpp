#include "core/physics/statics/StaticNet.h"

#include "core/physics/statics/Krylov.h"
#include "core/physics/structure/Air.h"

#include <tbb/parallel_for.h>

#include <cstring>

namespace knotwork {
namespace {

// How far a step may move one end of a thread against the other, over its length.
constexpr double trustedRopeMove = 0.7;
constexpr double trustedBarMove = 0.15;

constexpr double windTolerance = 1e-3; ///< of a step
constexpr std::size_t mostWindSolves = 40;

constexpr std::array<std::array<std::size_t, 2>, 3> hingePairs{{{0, 1}, {0, 2}, {1, 2}}};

template <class Visit>
void forEachOf(std::span<const ThreadNumber> threads, const Visit& visit)
{
    constexpr std::size_t perTask = 1024;
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, threads.size(), perTask), [&](const auto& part) {
        for (std::size_t i = part.begin(); i != part.end(); ++i)
            visit(threads[i]);
    });
}

std::vector<glm::dvec3> startOf(const StaticProblem& problem)
{
    std::vector<glm::dvec3> places = problem.start;
    for (glm::dvec3& place : places)
        place.y = std::max(place.y, problem.world.floor.value_or(-INFINITY));
    for (const Hold& pin : problem.pins)
        places[pin.knot] = pin.nearestTo(places[pin.knot]);
    return places;
}

Numbers flattened(std::span<const glm::dvec3> vectors)
{
    Numbers numbers(3 * vectors.size());
    std::memcpy(numbers.data(), vectors.data(), vectors.size_bytes());
    return numbers;
}

std::vector<glm::dvec3> inThrees(const Numbers& numbers)
{
    std::vector<glm::dvec3> vectors(numbers.size() / 3);
    for (std::size_t i = 0; i < vectors.size(); ++i)
        vectors[i] = {numbers[3 * i], numbers[3 * i + 1], numbers[3 * i + 2]};
    return vectors;
}

} // namespace

StaticNet::StaticNet(const StaticProblem& problem)
    : m_problem(problem),
      m_springs(problem.structure.springs),
      m_intact(problem.structure.topology->intactThreads(problem.severed)),
      m_places(startOf(problem)),
      m_rings(setting(), problem.world.gravity),
      m_loads(findLoads()),
      m_freedom(problem, seats(), m_loads),
      m_lengths(m_springs.size()),
      m_directions(m_springs.size())
{
    std::ranges::copy_if(problem.structure.hinges, std::back_inserter(m_hinges), [&](const Hinge& hinge) {
        return std::ranges::none_of(hinge.threads, [&](ThreadNumber thread) {
            return std::ranges::binary_search(problem.severed, thread);
        });
    });
    if (!problem.tensions.empty())
        m_rings.resumeFriction(problem.tensions);
    findPlainThreads();
    measure(0);
}

void StaticNet::findPlainThreads()
{
    std::vector<ThreadNumber> ringed = m_rings.threads();
    std::ranges::sort(ringed);
    m_plain.clear();
    std::ranges::set_difference(m_intact, ringed, std::back_inserter(m_plain));
}

void StaticNet::measure(double rounding)
{
    forEachOf(m_plain, [&](ThreadNumber thread) {
        const glm::dvec3 span = m_places[m_springs[thread].ends.b] - m_places[m_springs[thread].ends.a];
        m_lengths[thread] = glm::length(span);
        m_directions[thread] = span * (1 / std::max(m_lengths[thread], 1e-9 * m_springs[thread].unstressed));
    });
    m_rings.measure(m_places, rounding, m_lengths);
}

std::vector<glm::dvec3> StaticNet::findLoads() const
{
    const Structure& structure = m_problem.structure;
    const World& world = m_problem.world;
    std::vector<glm::dvec3> loads;
    loads.reserve(m_places.size());
    for (const double mass : structure.masses)
        loads.emplace_back(0, -world.gravity * mass, 0);
    for (const Load& load : structure.loads)
        loads[load.knot] += load.force;
    for (const ThreadNumber thread : world.isWindy() ? m_intact : std::span<const ThreadNumber>()) {
        const auto [a, b] = m_springs[thread].ends;
        const glm::dvec3 drag =
            cordDrag<double>(m_places[b] - m_places[a], m_springs[thread].diameter, world.wind, world.air) *
            world.wind;
        loads[a] += drag;
        loads[b] += drag;
    }
    return loads;
}

std::vector<glm::dvec3> StaticNet::forces(std::span<const double> tensions, bool isVerdict)
{
    std::vector<glm::dvec3> sums = m_loads;
    for (const ThreadNumber thread : m_plain) {
        sums[m_springs[thread].ends.a] += tensions[thread] * m_directions[thread];
        sums[m_springs[thread].ends.b] -= tensions[thread] * m_directions[thread];
    }
    for (const Hinge& hinge : m_hinges) {
        const glm::dvec3 offset = hinge.offset([&](Knot knot) { return m_places[knot]; });
        for (std::size_t i = 0; i < 3; ++i)
            sums[hinge.knots[i]] -= hinge.stiffness * hinge.weights()[i] * offset;
    }
    m_rings.addForces(tensions, isVerdict, sums);
    return sums;
}

bool StaticNet::freeCaughtKnots(std::span<const double> tensions)
{
    if (!m_rings.freeCaughtKnots(tensions, m_loads))
        return false;
    measure(0);
    return true;
}

void StaticNet::keepFreeParts(std::span<glm::dvec3> forces) const
{
    for (const Hold& pin : m_problem.pins)
        forces[pin.knot] = pin.slides * forces[pin.knot];
}

void StaticNet::assembleThreads(const Tangent& tangent)
{
    StiffnessMatrix& matrix = *m_matrix;
    const World& world = m_problem.world;
    const double lag = tangent.windLag * world.air / 2 * broadsideDrag * glm::dot(world.wind, world.wind);
    forEachOf(m_plain, [&](ThreadNumber thread) {
        const double tension = tangent.tensions[thread];
        const double stiffness = tangent.stiffnesses[thread];
        const double restraint = m_springs[thread].isBar() ? tangent.restraint : 0;
        const double sideways = ((tension < 0 ? tension * (1 - tangent.convexity) : tension) + restraint) /
                                std::max(m_lengths[thread], 0.001 * m_springs[thread].unstressed);
        const glm::dvec3& along = m_directions[thread];
        matrix.ofLinks[thread] = glm::outerProduct((sideways - stiffness) * along, along) -
                                 glm::dmat3(sideways + tangent.least + lag * m_springs[thread].diameter +
                                            tangent.softening * stiffness);
    });
    std::ranges::fill(matrix.ofKnots, glm::dmat3(0));
    for (const ThreadNumber thread : m_plain) {
        matrix.ofKnots[m_springs[thread].ends.a] -= matrix.ofLinks[thread];
        matrix.ofKnots[m_springs[thread].ends.b] -= matrix.ofLinks[thread];
    }
}

void StaticNet::assembleHinges()
{
    std::size_t link = m_springs.size();
    for (const Hinge& hinge : m_hinges) {
        const std::array<double, 3> weights = hinge.weights();
        for (std::size_t i = 0; i < 3; ++i)
            m_matrix->ofKnots[hinge.knots[i]] += glm::dmat3(hinge.stiffness * weights[i] * weights[i]);
        for (const auto& [i, j] : hingePairs)
            m_matrix->ofLinks[link++] = glm::dmat3(hinge.stiffness * weights[i] * weights[j]);
    }
}

/// Across its rail, a knot's rows are left with nothing but a diagonal.
void StaticNet::keepToRails(double least)
{
    if (std::ranges::none_of(m_problem.pins, &Hold::isOnRail))
        return;
    std::vector<const glm::dmat3*> rails(m_places.size());
    for (const Hold& pin : m_problem.pins) {
        if (!pin.isOnRail())
            continue;
        rails[pin.knot] = &pin.slides;
        glm::dmat3& block = m_matrix->ofKnots[pin.knot];
        const double size = std::abs(block[0][0]) + std::abs(block[1][1]) + std::abs(block[2][2]);
        block = pin.slides * block * pin.slides + size * (glm::dmat3(1) - pin.slides) + glm::dmat3(least);
    }
    for (std::size_t link = 0; link < m_matrix->ofLinks.size(); ++link) {
        const auto [a, b] = m_matrix->links()[link];
        glm::dmat3& block = m_matrix->ofLinks[link];
        block = rails[a] ? *rails[a] * block : block;
        block = rails[b] ? block * *rails[b] : block;
    }
}

bool StaticNet::factorise(const Tangent& tangent)
{
    if (!m_matrix) {
        std::vector<Thread> links = m_problem.structure.topology->threads;
        for (const Hinge& hinge : m_hinges)
            for (const auto& [i, j] : hingePairs)
                links.push_back({hinge.knots[i], hinge.knots[j]});
        std::ranges::copy(m_rings.links(), std::back_inserter(links));
        m_matrix = std::make_unique<StiffnessMatrix>(m_freedom.isFree, std::move(links));
    }
    assembleThreads(tangent);
    assembleHinges();
    m_rings.assemble(tangent, *m_matrix, m_springs.size() + hingePairs.size() * m_hinges.size());
    for (Knot knot = 0; knot < tangent.ofFloor.size(); ++knot)
        m_matrix->ofKnots[knot][1][1] += tangent.ofFloor[knot];
    keepToRails(tangent.least);
    return m_matrix->factorise();
}

std::vector<glm::dvec3> StaticNet::solve(std::vector<glm::dvec3> forces)
{
    keepFreeParts(forces);
    std::vector<glm::dvec3> moves = m_matrix->solve(forces);
    keepFreeParts(moves);
    return moves;
}

std::vector<glm::dvec3> StaticNet::solveInWind(std::vector<glm::dvec3> forces)
{
    std::vector<glm::dmat3> changes(m_springs.size());
    forEachOf(m_intact, [&](ThreadNumber thread) {
        const Spring& spring = m_springs[thread];
        changes[thread] = cordDragChange(m_places[spring.ends.b] - m_places[spring.ends.a], spring.diameter,
                                         m_problem.world.wind, m_problem.world.air);
    });
    // Drag has no energy, so its part of the matrix is not symmetric. The moves are those at which the net
    // follows both the forces and what the moves themselves do to the drag.
    const auto lessDrag = [&](const Numbers& numbers) {
        std::vector<glm::dvec3> moves = inThrees(numbers);
        std::vector<glm::dvec3> drags(moves.size(), glm::dvec3(0));
        for (const ThreadNumber thread : m_intact) {
            const auto [a, b] = m_springs[thread].ends;
            const glm::dvec3 change = changes[thread] * (moves[b] - moves[a]);
            drags[a] += change;
            drags[b] += change;
        }
        std::ranges::transform(moves, solve(std::move(drags)), moves.begin(), std::minus());
        return flattened(moves);
    };
    return inThrees(
        solveByKrylov(lessDrag, flattened(solve(std::move(forces))), windTolerance, mostWindSolves));
}

std::vector<double> StaticNet::lengthenings(std::span<const glm::dvec3> moves) const
{
    std::vector<double> changes(m_springs.size());
    forEachOf(m_plain, [&](ThreadNumber thread) {
        changes[thread] =
            glm::dot(m_directions[thread], moves[m_springs[thread].ends.b] - moves[m_springs[thread].ends.a]);
    });
    m_rings.findLengthenings(moves, changes);
    return changes;
}

StaticNet::Excess StaticNet::excessOf(std::span<const glm::dvec3> moves) const
{
    double ofRope = 0; // squared
    double ofBars = 0;
    for (const ThreadNumber thread : m_plain) {
        const Spring& spring = m_springs[thread];
        const glm::dvec3 move = moves[spring.ends.b] - moves[spring.ends.a];
        const double length = std::max(spring.unstressed, m_lengths[thread]);
        double& worst = spring.isBar() ? ofBars : ofRope;
        worst = std::max(worst, glm::dot(move, move) / (length * length));
    }
    return {std::sqrt(ofRope) / trustedRopeMove,
            std::max(std::sqrt(ofBars) / trustedBarMove, m_rings.excessOf(moves))};
}

void StaticNet::move(std::span<const glm::dvec3> moves, double rounding)
{
    std::ranges::transform(m_places, moves, m_places.begin(), std::plus());
    if (m_rings.follow(moves, m_places)) {
        findPlainThreads();
        m_matrix = nullptr;
    }
    measure(rounding);
    if (m_problem.world.isWindy())
        m_loads = findLoads();
}

} // namespace knotwork
