#include "core/physics/live/QuickNet.h"

#include <numeric>
#include <ranges>
#include <tbb/parallel_invoke.h>

namespace knotwork {
namespace {

using SpringRecord = QuickSprings::Record;

// Before it is cancelled, a spring's numerical stretch is about tautness x dt^2 of its length.
constexpr double stableStretch = 0.6;    ///< more cannot be cancelled
constexpr double fineStretch = 0.001;    ///< less is not worth having
constexpr double cheapWork = 4e6;        ///< springs x substeps, in about a millisecond
constexpr double cheapWithContacts = 64; ///< substeps; with fewer, a fine drape creeps for over ten seconds
constexpr double fewestQuickSubsteps = 24;

constexpr double plainSpeed = 0.01; ///< sizes in a second, at which it is plainly not still
constexpr float shorteningRate =
    0.02F; ///< in a frame; any faster would feed in more than the damping takes out
constexpr float easedExcess =
    0.2F; ///< of a thread's length; below it, an overstretched net moves freely again
// Of stiffestBending() x dt^2: the most that is stable, and the most of that times the lead.
constexpr double bendingLimit = 1.2;
constexpr double bendingLeadLimit = 0.32;

} // namespace

QuickNet::QuickNet(const Structure& structure) : LiveNet(structure)
{
    const std::size_t blocks = m_lanes.layout.stages.back().springBlock;
    m_springs.assign(blocks, {filledLanes(1), filledLanes(INFINITY)});
    m_records.assign(blocks, {.unstressed = filledLanes(1), .strength = filledLanes(INFINITY)});
    m_reports.resize(m_lanes.layout.stages.size() - 1);
}

void QuickNet::loadSprings(const Pose& pose)
{
    for (Knot knot = 0; knot < pose.positions.size(); ++knot)
        m_lanes.put(m_lanes.positions, knot, pose.positions[knot]);
    const bool solved = pose.cache.shortenings.size() == m_structure->springs.size();
    for (std::size_t i = 0; i < m_structure->springs.size(); ++i) {
        const std::uint32_t lane = m_lanes.layout.springs.laneOf[i];
        laneIn(m_records, &SpringRecord::shortening, lane) = solved ? pose.cache.shortenings[i] : 0;
        laneIn(m_records, &SpringRecord::tension, lane) = i < pose.tensions.size() ? pose.tensions[i] : 0;
    }
    m_substeps = pose.cache.substeps;
    m_tautness = pose.cache.tautness;

    m_ownMass = std::reduce(m_structure->masses.begin(), m_structure->masses.end());
    for (const CarriedMass& carried : m_structure->carried)
        m_ownMass -= carried.mass;
    // Weightless cord still needs inertia: 1 % of what it carries, or else a gram for each metre.
    const Shape& shape = m_structure->topology->shape;
    m_leastInertia = m_totalForce > 0
                         ? 0.01 * m_totalForce / earthGravity / static_cast<double>(shape.knotCount())
                         : 1e-3 * shape.typicalSpacing();
}

void QuickNet::saveSprings(Pose& pose) const
{
    const auto collect = [&](Lanes SpringRecord::* field, std::size_t count) {
        std::vector<float> values(count);
        for (std::size_t i = 0; i < count; ++i)
            values[i] = laneIn(m_records, field, m_lanes.layout.springs.laneOf[i]);
        return values;
    };
    tbb::parallel_invoke(
        [&] { pose.positions = m_lanes.getAll(m_lanes.positions); },
        [&] { pose.tensions = collect(&SpringRecord::tension, m_structure->topology->threads.size()); },
        [&] { pose.cache.shortenings = collect(&SpringRecord::shortening, m_structure->springs.size()); });
    pose.cache.substeps = m_substeps;
    pose.cache.tautness = m_tautness;
}

void QuickNet::fillSprings()
{
    for (std::size_t i = 0; i < m_intact.size(); ++i) {
        const Spring& spring = m_structure->springs[i];
        const std::uint32_t lane = m_lanes.layout.springs.laneOf[i];
        const bool holds = m_intact[i] && spring.stiffness > 0;
        laneIn(m_springs, &QuickSprings::Block::compliance, lane) =
            holds ? static_cast<float>(spring.unstressed / spring.stiffness) : INFINITY;
        laneIn(m_records, &SpringRecord::unstressed, lane) = static_cast<float>(spring.unstressed);
        laneIn(m_records, &SpringRecord::strength, lane) = spring.strength;
        if (!holds)
            laneIn(m_records, &SpringRecord::tension, lane) = 0;
    }
    scaleShortenings(1);
}

void QuickNet::scaleShortenings(float factor)
{
    for (std::size_t block = 0; block < m_records.size(); ++block) {
        SpringRecord& record = m_records[block];
        for (std::size_t lane = 0; lane < blockSize; ++lane) {
            record.shortening[lane] =
                std::min(record.shortening[lane] * factor, 0.9F * record.unstressed[lane]);
            m_springs[block].aim[lane] = record.unstressed[lane] - record.shortening[lane];
        }
    }
}

double QuickNet::springEnergy() const
{
    double sum = 0;
    for (std::size_t i = 0; i < m_structure->topology->threads.size(); ++i) {
        const double tension = laneIn(m_records, &SpringRecord::tension, m_lanes.layout.springs.laneOf[i]);
        const Spring& spring = m_structure->springs[i];
        sum += tension * tension * spring.unstressed /
               (spring.stiffness * (tension < 0 ? spring.pushing : 1)) / 2;
    }
    return sum;
}

double QuickNet::expectedTautness(double gravity) const
{
    const Shape& shape = m_structure->topology->shape;
    const double usualInertia = std::max(m_ownMass / static_cast<double>(shape.knotCount()), m_leastInertia);
    double acceleration =
        m_pins.empty() ? 0
                       : m_ownMass * std::abs(gravity) / static_cast<double>(m_pins.size()) / usualInertia;
    const auto isFree = [&](Knot knot) { return m_lanes.inverseMass(knot) != heldInverseMass; };
    for (const Load& load : m_structure->loads)
        if (isFree(load.knot))
            acceleration = std::max(acceleration, glm::length(load.force) / inertiaOf(load.knot));
    // A membrane under pressure is pulled by about that times its size.
    acceleration = std::max(acceleration,
                            std::abs(m_structure->pressure) * size() * shape.typicalSpacing() / usualInertia);
    for (const CarriedMass& carried : m_structure->carried)
        if (isFree(carried.knot))
            acceleration = std::max(acceleration, carried.mass * std::abs(gravity) / usualInertia);
    if (m_hand)
        acceleration = std::max(acceleration, handForce() / 2 / inertiaOf(m_hand->knot));
    return 2 * acceleration / shape.typicalSpacing();
}

int QuickNet::mostSubsteps() const
{
    return static_cast<int>(
        std::clamp(1e9 / static_cast<double>(m_structure->springs.size() + 1), 400.0, 3000.0));
}

int QuickNet::substepsWanted(const World& world, bool meetsItself)
{
    if (!world.adaptive)
        return world.iterations;
    fillKnots(world, 0);
    const double tautness = std::max<double>(m_tautness, expectedTautness(world.gravity));
    const auto toKeep = [](double rate, double below) { return std::sqrt(rate / below) * frameTime; };
    const double cheap = std::min(cheapWork / static_cast<double>(m_structure->springs.size() + 1),
                                  meetsItself ? cheapWithContacts : INFINITY);
    const double wanted =
        std::max({toKeep(tautness, stableStretch), std::min(toKeep(tautness, fineStretch), cheap),
                  toKeep(stiffestBending(), bendingLimit), fewestQuickSubsteps});
    const auto rounded = static_cast<int>(std::ceil(std::min<double>(wanted, mostSubsteps())));
    // A change of count pumps energy unless it is gentle, so it rises at once but falls slowly.
    const bool hasRoomToSpare = rounded < 0.85 * m_substeps;
    return std::max(rounded, hasRoomToSpare ? m_substeps - std::max(1, m_substeps / 50) : m_substeps);
}

void QuickNet::open(const World& world)
{
    fillKnots(world, 0);
    if (m_substeps > 0 && m_substeps != m_frame.substeps) {
        const float ratio = static_cast<float>(m_substeps) / static_cast<float>(m_frame.substeps);
        scaleShortenings(ratio * ratio);
    }
    m_substeps = m_frame.substeps;
    // A net that is pulled far past what any number of substeps could follow is eased like an overstretched
    // one.
    m_overwhelmed = world.adaptive && m_substeps >= mostSubsteps();
    const auto isFast = [&](Knot knot) {
        return glm::length(m_lanes.get(m_lanes.moves, knot)) > plainSpeed * size();
    };
    if (std::ranges::any_of(std::views::iota(Knot{0}, static_cast<Knot>(m_lanes.offsets.size())), isFast))
        m_before.clear();
    else
        m_before = m_lanes.positions;

    const double dt = m_frame.dt;
    m_frame.run = runQuickStages;
    const double stiffest = std::max(stiffestBending() * dt * dt, 1e-9);
    m_frame.bending = m_bending.lanes(dt);
    m_frame.bending.gain *= static_cast<float>(std::min(1.0, bendingLimit / stiffest));
    m_frame.bendingLead = static_cast<float>(
        std::min(m_structure->retardation / dt, bendingLeadLimit / std::min(stiffest, bendingLimit)));
    m_frame.slowing = m_overstretched
                          ? easingSlowing
                          : std::max(m_frame.slowing, static_cast<float>(-std::expm1(-leastDamping * dt)));
    m_frame.quick = {m_springs.data(), m_records.data(), m_reports.data(),
                     m_overstretched ? 0 : shorteningRate};
    if (m_hand)
        m_frame.quick.hand = {m_lanes.layout.stageOf(m_lanes.layout.slotOf[m_hand->knot]),
                              m_lanes.offsets[m_hand->knot], tripleOf(place(m_hand->knot)),
                              tripleOf(wayTowards(*m_hand) / static_cast<double>(m_substeps)), handForce()};
}

std::vector<ThreadNumber> QuickNet::close()
{
    const auto largest = [&](float QuickSprings::Report::* field) {
        return std::ranges::max(m_reports, {}, field).*field;
    };
    m_overstretched =
        (m_overstretched || m_overwhelmed) && largest(&QuickSprings::Report::excess) > easedExcess;
    if (!m_overstretched)
        m_tautness = largest(&QuickSprings::Report::tautness);
    std::vector<ThreadNumber> torn;
    if (!m_tears || largest(&QuickSprings::Report::usage) <= 1)
        return torn;
    const auto fails = [&](std::size_t spring) {
        return laneIn(m_records, &SpringRecord::tension, m_lanes.layout.springs.laneOf[spring]) >
               m_structure->springs[spring].strength;
    };
    for (ThreadNumber thread = 0; thread < m_structure->topology->threads.size(); ++thread)
        if (fails(thread))
            torn.push_back(thread);
    for (std::size_t i = 0; i < m_structure->sewn.size(); ++i)
        if (fails(m_structure->clothUnder(i)))
            torn.push_back(m_structure->sewn[i]);
    return torn;
}

bool QuickNet::stayedWithin(float distance) const
{
    if (m_before.empty())
        return false;
    for (Knot knot = 0; knot < m_lanes.offsets.size(); ++knot)
        if (!(glm::distance(m_lanes.get(m_before, knot), m_lanes.get(m_lanes.positions, knot)) <= distance))
            return false;
    return true;
}

SolverCache QuickNet::cacheAtRest(std::vector<glm::dvec3> places, std::span<const double> tensions,
                                  const World& world)
{
    fillKnots(world, 0);
    const auto inverseMass = [&](Knot knot) -> double { return m_lanes.inverseMass(knot); };
    const std::vector<Spring>& springs = m_structure->springs;
    m_substeps = 0;
    m_tautness = 0;
    for (std::size_t i = 0; i < tensions.size(); ++i)
        m_tautness = std::max(
            m_tautness, static_cast<float>(tensions[i] *
                                           (inverseMass(springs[i].ends.a) + inverseMass(springs[i].ends.b)) /
                                           springs[i].unstressed));
    SolverCache cache{.shortenings = std::vector<float>(tensions.size()),
                      .substeps = std::max(world.iterations, substepsWanted(world, false)),
                      .tautness = m_tautness};
    const double squaredStep = std::pow(frameTime / cache.substeps, 2);

    // Replays a substep with the known tensions, to find the aim at which each spring would pull just so.
    for (Knot knot = 0; knot < places.size(); ++knot) {
        const std::uint32_t slot = m_lanes.layout.slotOf[knot];
        for (int axis = 0; axis < 3; ++axis)
            places[knot][axis] += squaredStep * m_lanes.drives[slot / blockSize].pull[axis][slot % blockSize];
    }
    std::vector<ThreadNumber> order(tensions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](ThreadNumber i) { return m_lanes.layout.springs.laneOf[i]; });
    for (const ThreadNumber i : order) {
        const auto [a, b] = springs[i].ends;
        const double length = glm::distance(places[a], places[b]);
        if (tensions[i] == 0 || length == 0)
            continue;
        const double give =
            squaredStep * (inverseMass(a) + inverseMass(b)) + springs[i].unstressed / springs[i].stiffness;
        cache.shortenings[i] =
            static_cast<float>(std::max(0.0, springs[i].unstressed - length + tensions[i] * give));
        const glm::dvec3 pull = (places[b] - places[a]) * (tensions[i] * squaredStep / length);
        places[a] += inverseMass(a) * pull;
        places[b] -= inverseMass(b) * pull;
    }
    return cache;
}

} // namespace knotwork
