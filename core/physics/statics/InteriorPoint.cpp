#include "core/physics/statics/InteriorPoint.h"

namespace knotwork {
namespace {

constexpr double balance = 1e-6;         ///< of the largest tension
constexpr double lengthTolerance = 1e-8; ///< of a thread
// Of a start, with forces over the usual one and lengths over the thread's.
constexpr double warmProduct = 1e-4;
constexpr double warmSlack = 1e-3; ///< at least
constexpr double mostOverUsual = 1e3;

// A step takes time with the square of the rings on one thread. A great bunch is sooner run to rest.
constexpr double mostCrowding = 5e5;
constexpr int fewestSteps = 15;

constexpr double leastConvexity = 1e-6;
constexpr double convexityGrowth = 4;
/// Of the largest force over the net's size: a stiffness that keeps what carries nothing from drifting.
constexpr double leastStiffness = 1e-9;

// Without convexity, the search is kept to steps that its linear model can foresee.
constexpr double gentlestPart =
    0.6; ///< of the product of force and gap that is kept, after a step that went far
constexpr double allowedExcess = 1.5; ///< of a step of bars or rings; past that, they are restrained more
constexpr double firstRestraint = 0.01;
constexpr double leastRestraint = 1e-7;
constexpr double restraintGrowth = 10; ///< at most
constexpr double restraintDecay = 4;
/// Where a rope is nearly straight, a small misfit would send its ring far. So the lengths are mended first.
constexpr double restraintPerMisfit = 30;
constexpr double mostRestraint = 10; ///< what that does not hold back is no turning or slipping

} // namespace

void Inequality::linearise(double overlap, double goal)
{
    const double mismatch = give * force - overlap - gap;
    complement = gap > 0 ? goal / force - gap : 0;
    stiffness = 1 / (gap > 0 ? give + gap / force : give);
    offset = stiffness * (complement - mismatch);
}

void Inequality::advance(double overlapChange, double step, double kept)
{
    const double change = offset + stiffness * overlapChange;
    if (gap > 0) {
        gap = std::max(gap + step * (complement - gap * change / force), gap * kept);
        force = std::max(force + step * change, force * kept);
    } else {
        force += step * change;
    }
}

InteriorPoint::InteriorPoint(const StaticProblem& problem, const Start& start)
    : m_problem(problem),
      m_start(start),
      m_springs(problem.structure.springs),
      m_net(problem),
      m_threads(m_springs.size()),
      m_isRigged(problem.structure.isRigged())
{
}

Equilibrium InteriorPoint::solve(Progress& progress)
{
    if (m_net.freedom().trouble.kind != Trouble::Kind::None)
        return {.trouble = m_net.freedom().trouble};
    begin();
    Equilibrium answer = judge();
    double crowding = 0;
    for (int steps = 1; !answer.converged && steps <= m_start.mostSteps && std::isfinite(answer.residual);
         ++steps) {
        progress.throwIfCancelled();
        progress.report(1 - std::exp(-steps / 15.0));
        step();
        answer = judge();
        crowding += std::pow(m_net.rings().mostRings(), 2);
        if (crowding > mostCrowding && steps > fewestSteps)
            break;
    }
    answer.positions = m_net.places();
    answer.seats = m_net.seats();
    answer.factorisations = m_factorisations;
    return answer;
}

/// A guess at the tensions, from the loads.
double InteriorPoint::usualForce() const
{
    double total = 0;
    for (Knot knot = 0; knot < m_net.loads().size(); ++knot)
        total += m_net.freedom().isFree[knot] ? glm::length(m_net.loads()[knot]) : 0;
    // A net spreads its loads over many threads. One rope of a rig may carry them all.
    return m_isRigged && !m_start.isWarm ? total
                                         : total / std::sqrt(static_cast<double>(m_net.intact().size() + 1));
}

void InteriorPoint::begin()
{
    double usual = usualForce();
    m_isUnloaded = usual == 0;
    for (const ThreadNumber i : m_isUnloaded ? m_net.intact() : std::span<const ThreadNumber>()) {
        const double stretch = m_springs[i].isBar() ? std::abs(m_net.stretch(i)) : m_net.stretch(i);
        const double known = m_start.isWarm ? std::abs(m_problem.tensions[i]) : 0;
        usual = std::max(usual,
                         m_start.isWarm ? known : m_springs[i].stiffness * stretch / m_springs[i].unstressed);
    }
    for (const ThreadNumber i : m_net.intact()) {
        const double length = m_springs[i].unstressed;
        Inequality& thread = m_threads[i];
        thread.give = length / m_springs[i].stiffness;
        if (m_springs[i].isBar()) {
            thread.force = m_start.isWarm ? m_problem.tensions[i] : 0;
        } else if (m_start.isWarm) { // near the last answer, and near the path that leads to it
            const double product = warmProduct * usual * length;
            thread.force =
                std::max(m_problem.tensions[i], product / std::max(-m_net.stretch(i), warmSlack * length));
            thread.gap = product / thread.force;
        } else {
            thread.force = std::max(usual, std::min(m_net.stretch(i) / thread.give, mostOverUsual * usual));
            thread.gap = m_start.gap * length;
        }
    }
    const double spacing = m_problem.structure.topology->shape.typicalSpacing();
    for (Knot knot = 0; knot < m_net.places().size() && m_problem.world.floor && usual > 0; ++knot) {
        if (!m_net.freedom().isFree[knot])
            continue;
        const double gap = std::max(m_net.places()[knot].y - *m_problem.world.floor, 0.0) + 0.1 * spacing;
        m_floor.emplace_back(
            knot, Inequality{.force = (m_start.isWarm ? 1e-6 : 0.01) * usual * spacing / gap, .gap = gap});
    }
}

/// The better the lengths fit, the bolder the step.
InteriorPoint::Goal InteriorPoint::goal() const
{
    double sum = 0;
    double worst = 0;
    double least = INFINITY;
    for (const ThreadNumber i : m_net.intact()) {
        const Inequality& thread = m_threads[i];
        sum += thread.force * thread.gap;
        worst = std::max(worst, std::abs(thread.give * thread.force - m_net.stretch(i) - thread.gap) /
                                    m_springs[i].unstressed);
        least =
            std::min(least, 1e-8 * m_largest * tolerance(i)); // no need to go lower, and rounding would win
    }
    for (const auto& [knot, floor] : m_floor)
        sum += floor.force * floor.gap;
    double part = worst > 0.01 ? 0.3 : std::clamp(30 * worst, 0.003, 0.1);
    if (m_isRigged || m_problem.world.isWindy())
        part = std::max(part, std::min(m_excess, gentlestPart));
    return {std::max(part * sum / static_cast<double>(m_net.intact().size() + m_floor.size()),
                     std::isfinite(least) ? least : 0),
            part, worst};
}

bool InteriorPoint::factorise(Tangent tangent)
{
    // Neither of these moves the answer. They slow the steps, so they are kept as small as will do.
    tangent.softening = m_softening;
    m_convexity =
        m_isRigged ? std::max(m_convexity / (convexityGrowth * convexityGrowth), leastConvexity) : 2;
    while (true) {
        ++m_factorisations;
        tangent.convexity = m_convexity;
        if (m_net.factorise(tangent))
            return true;
        if (m_convexity >= 2) {
            m_softening = std::min(100 * m_softening, 1e-3);
            return false;
        }
        m_convexity =
            std::min(std::max(convexityGrowth * m_convexity, std::sqrt(m_convexity) / convexityGrowth), 2.0);
    }
}

std::optional<std::vector<glm::dvec3>> InteriorPoint::findMoves(Tangent tangent, double misfit,
                                                                const std::vector<glm::dvec3>& forces)
{
    const bool followsWind = m_problem.world.isWindy() && m_start.followsWind;
    m_restraint = m_restraint < leastRestraint ? 0 : m_restraint / restraintDecay;
    tangent.windLag = followsWind ? std::min(m_excess, 1.0) : 1;
    while (true) {
        tangent.restraint = (m_restraint + restraintPerMisfit * m_start.caution * misfit) * m_largest;
        if (!factorise(tangent))
            return std::nullopt;
        std::vector<glm::dvec3> moves = followsWind ? m_net.solveInWind(forces) : m_net.solve(forces);
        auto [ofRope, ofRigging] = m_net.excessOf(moves);
        ofRigging *= m_start.caution;
        m_excess = std::max(ofRope, ofRigging);
        if (!(ofRigging > std::max(allowedExcess, ofRope / 2)) || m_restraint >= mostRestraint)
            return moves;
        m_restraint =
            std::clamp(m_restraint * std::min(2 * ofRigging, restraintGrowth), firstRestraint, mostRestraint);
    }
}

void InteriorPoint::step()
{
    const auto [product, part, misfit] = goal();
    std::vector<double> tensions(m_threads.size());
    std::vector<double> stiffnesses(m_threads.size());
    std::vector<double> aims(m_threads.size());
    for (const ThreadNumber i : m_net.intact()) {
        m_threads[i].linearise(m_net.stretch(i), product);
        tensions[i] = m_threads[i].force;
        stiffnesses[i] = m_threads[i].stiffness;
        aims[i] = m_threads[i].force + m_threads[i].offset;
    }
    std::vector<glm::dvec3> forces = m_net.forces(aims, false);
    std::vector<double> ofFloor(m_floor.empty() ? 0 : forces.size());
    for (auto& [knot, floor] : m_floor) {
        floor.linearise(*m_problem.world.floor - m_net.places()[knot].y, product);
        ofFloor[knot] = floor.stiffness;
        forces[knot].y += floor.force + floor.offset;
    }
    const bool mayDrift = m_isRigged || std::ranges::any_of(m_problem.pins, &Hold::isOnRail);
    const double spacing = m_problem.structure.topology->shape.typicalSpacing();
    std::optional<std::vector<glm::dvec3>> found =
        findMoves({tensions, stiffnesses, ofFloor, 0, mayDrift ? leastStiffness * m_largest / spacing : 0},
                  misfit, forces);
    if (!found)
        return;
    std::vector<glm::dvec3>& moves = *found;
    const double length = std::min(1.0, 1 / m_excess);
    const double kept = std::min(0.1, 0.3 * part);
    const std::vector<double> lengthenings = m_net.lengthenings(moves);
    for (const ThreadNumber i : m_net.intact())
        m_threads[i].advance(lengthenings[i], length, kept);
    for (auto& [knot, floor] : m_floor)
        floor.advance(-moves[knot].y, length, kept);
    for (glm::dvec3& move : moves)
        move *= length;
    m_net.move(moves, m_largest > 0 ? product / m_largest : 0);
}

/// In metres. A stiff thread's tension is certain only to its EA times this, so its test is tighter.
double InteriorPoint::tolerance(ThreadNumber thread) const
{
    return std::clamp(1e-5 * m_largest / m_springs[thread].stiffness, 1e-11, lengthTolerance) *
           m_springs[thread].unstressed;
}

bool InteriorPoint::isAtEase() const
{
    return m_isUnloaded && std::ranges::all_of(m_net.intact(), [&](ThreadNumber i) {
               return (m_springs[i].isBar() ? std::abs(m_net.stretch(i)) : m_net.stretch(i)) <=
                      1e-12 * m_springs[i].unstressed;
           });
}

/// Reports the solver's own tensions: at EA = 1e9 N, those from the positions would be noise.
Equilibrium InteriorPoint::judge()
{
    Equilibrium answer{.converged = true, .tensions = std::vector<double>(m_springs.size())};
    m_largest = 0;
    for (const ThreadNumber i : m_net.intact()) {
        answer.tensions[i] = m_threads[i].force;
        m_largest = std::max(m_largest, std::abs(m_threads[i].force));
    }
    m_net.rings().limitFriction(answer.tensions);
    const bool atEase = isAtEase();
    double largest = 0;
    for (const ThreadNumber i : m_net.intact()) {
        const bool fits = std::abs(m_threads[i].give * m_threads[i].force - m_net.stretch(i)) <= tolerance(i);
        const bool isSlack = atEase || (!m_springs[i].isBar() && m_net.stretch(i) <= 0 && !fits);
        answer.tensions[i] = isSlack ? 0 : m_threads[i].force;
        answer.converged = answer.converged && (isSlack || fits);
        largest = std::max(largest, std::abs(answer.tensions[i]));
    }
    std::vector<glm::dvec3> forces = m_net.forces(answer.tensions, true);
    m_net.rings().takeLargest(answer.tensions);
    answer.converged = answer.converged && m_net.rings().isConsistent(lengthTolerance);

    const double touching = lengthTolerance * m_problem.structure.topology->shape.typicalSpacing();
    for (const auto& [knot, floor] : m_floor) {
        const double height = m_net.places()[knot].y - *m_problem.world.floor;
        const double push = height <= touching ? floor.force : 0;
        forces[knot].y += push;
        answer.floorForce += push;
        largest = std::max(largest, push);
        answer.converged = answer.converged && height >= -touching;
    }
    for (const Hold& pin : m_problem.pins)
        answer.anchors.push_back({pin.knot, forces[pin.knot] - pin.slides * forces[pin.knot]});
    m_net.keepFreeParts(forces);
    Knot worst = 0;
    for (Knot knot = 0; knot < forces.size(); ++knot) {
        if (const double error = glm::length(forces[knot]);
            m_net.freedom().isFree[knot] && !(error <= answer.residual)) {
            answer.residual = error;
            worst = knot;
        }
    }
    answer.residual /= largest > 0 ? largest : 1;
    answer.converged =
        answer.converged && answer.residual <= balance && (largest > 0 || answer.residual == 0);
    answer.converged = answer.converged && !m_net.freeCaughtKnots(answer.tensions);
    if (!answer.converged)
        answer.trouble = {Trouble::Kind::Unbalanced, {worst}};
    return answer;
}

} // namespace knotwork
