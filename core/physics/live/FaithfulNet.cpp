#include "core/physics/live/FaithfulNet.h"

#include "core/physics/live/StepPlan.h"
#include "core/physics/structure/Loss.h"

#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

using SpringBlock = FaithfulSprings::Block;

constexpr double leastInertia = 1e-12; // kg, of a knot with neither mass nor threads
/// Lead x stiffness x dt^2 / mass, summed at a knot, up to which the retardation of bending is stable.
constexpr double retardationLimit = 0.25;

/// In N/m, against a sudden stretch.
double suddenStiffness(const Spring& spring)
{
    return spring.stiffness / spring.unstressed * (1 + relaxingSprings * spring.relaxing);
}

template <class Visit>
void forEachIndex(std::size_t count, const Visit& visit)
{
    constexpr std::size_t perTask = 4096;
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, perTask), [&](const auto& part) {
        for (std::size_t i = part.begin(); i != part.end(); ++i)
            visit(i);
    });
}

} // namespace

FaithfulNet::FaithfulNet(const Structure& structure) : LiveNet(structure)
{
    const Stage& totals = m_lanes.layout.stages.back();
    m_springs.assign(totals.springBlock, {.aim = filledLanes(1)});
}

void FaithfulNet::loadSprings(const Pose& pose)
{
    m_places.resize(pose.positions.size());
    for (Knot knot = 0; knot < m_places.size(); ++knot)
        m_places[knot] = pose.place(knot);
    // In a stiff thread, even a float's rounding is a great force.
    m_overstretched = m_overstretched || !pose.isPrecise();
    m_massRates = stableMassRates(*m_structure);
    m_bars.resize(m_structure->hasBars() ? m_springs.size() : 0);
    m_seats = pose.seats;
    seatRings();

    const std::vector<Spring>& springs = m_structure->springs;
    const bool hasLoss =
        std::ranges::any_of(springs, [](const Spring& spring) { return spring.relaxing > 0; });
    m_creeps = hasLoss ? pose.cache.creeps : std::vector<glm::vec3>();
    if (hasLoss && m_creeps.size() != springs.size()) {
        m_creeps.resize(springs.size());
        relaxFully();
    }
}

void FaithfulNet::seatRings()
{
    if (m_structure->rings.empty() && m_seats.empty() && m_rings.isEmpty())
        return;
    m_rings.seat(ringSetting());
    layWays();
}

void FaithfulNet::layWays()
{
    m_seats = m_rings.seats(ringSetting());
    m_ways.clear();
    for (std::size_t number = 0; number < m_rings.runs().size(); ++number) {
        const RingRun& run = m_rings.runs()[number];
        for (std::size_t first = 0; first < run.riders.size(); first = run.endOfLeg(first))
            m_ways[run.threads[run.riders[first].leg]] = m_rings.wayAt(m_places, number, first);
    }
}

double FaithfulNet::massInRings() const
{
    double sum = 0;
    for (const auto& [thread, way] : m_ways)
        for (std::size_t node = 0; node < way.nodes.size(); ++node)
            sum += m_structure->massesPerLength[thread] * m_structure->springs[thread].unstressed *
                   way.extraWeight(node) * way.nodes[node].place.y;
    return sum;
}

void FaithfulNet::relaxFully()
{
    for (std::size_t i = 0; i < m_creeps.size(); ++i) {
        const double stretch = lengthOf(i) - m_structure->springs[i].unstressed;
        m_creeps[i] =
            glm::vec3(static_cast<float>(std::max(stretch, m_structure->springs[i].pushing * stretch)));
    }
}

void FaithfulNet::saveSprings(Pose& pose) const
{
    Pose placed = Pose::at(m_places);
    pose.positions = std::move(placed.positions);
    pose.cache = std::move(placed.cache);
    pose.cache.creeps = m_creeps;
    pose.tensions.resize(m_structure->topology->threads.size());
    for (std::size_t i = 0; i < pose.tensions.size(); ++i)
        pose.tensions[i] =
            m_intact[i]
                ? static_cast<float>(suddenStiffness(m_structure->springs[i]) * (stretchOf(i) - setOf(i)))
                : 0;
    pose.seats = m_seats;
    for (auto [thread, way] : m_ways) {
        way.share(pose.tensions[thread], 0);
        pose.tensions[thread] = static_cast<float>(way.largestTension());
    }
}

double FaithfulNet::setOf(std::size_t spring) const
{
    if (m_creeps.empty())
        return 0;
    const double relaxing = m_structure->springs[spring].relaxing;
    const glm::dvec3 creeps = m_creeps[spring];
    return relaxing * (creeps.x + creeps.y + creeps.z) / (1 + relaxingSprings * relaxing);
}

double FaithfulNet::stretchOf(std::size_t spring) const
{
    const double stretch = lengthOf(spring) - m_structure->springs[spring].unstressed;
    return std::max(stretch, std::lerp(setOf(spring), stretch, double{m_structure->springs[spring].pushing}));
}

double FaithfulNet::springEnergy() const
{
    double sum = 0;
    for (std::size_t i = 0; i < m_intact.size(); ++i) {
        if (!m_intact[i])
            continue;
        const Spring& spring = m_structure->springs[i];
        const double stretch = stretchOf(i);
        const glm::dvec3 lag = m_creeps.empty() ? glm::dvec3(0) : stretch - glm::dvec3(m_creeps[i]);
        sum += spring.stiffness / spring.unstressed *
               (stretch * stretch + spring.relaxing * glm::dot(lag, lag)) / 2;
        if (spring.pushing > 0) // the rest of a compression is taken up by buckling, at the same force
            sum += suddenStiffness(spring) * (stretch - setOf(i)) *
                   (lengthOf(i) - spring.unstressed - stretch) / 2;
    }
    return sum;
}

double FaithfulNet::inertiaOf(Knot knot) const
{
    return std::max({m_easing == Easing::InTow ? 0 : m_structure->masses[knot],
                     m_massRates[knot] * m_squaredStep, leastInertia});
}

void FaithfulNet::prepare(const World& world, int substeps)
{
    m_squaredStep = std::pow(frameTime / substeps, 2);
    World felt = world;
    felt.gravity = m_easing == Easing::InTow ? 0 : world.gravity;
    m_gravity = felt.gravity;
    fillKnots(felt, substeps);
}

bool FaithfulNet::needsEasing(const World& world) const
{
    if (m_overstretched || !world.floor)
        return m_overstretched;
    const double noticeable = 0.01 * m_structure->topology->shape.typicalSpacing();
    for (Knot knot = 0; knot < m_places.size(); ++knot)
        if (m_places[knot].y < *world.floor - noticeable && m_lanes.inverseMass(knot) != heldInverseMass)
            return true;
    return false;
}

void FaithfulNet::setEasing(Easing easing)
{
    forgetFilling();
    m_easing = easing;
    m_overstretched = false;
    relaxFully();
}

std::optional<Grip> FaithfulNet::grip() const
{
    if (!m_hand)
        return std::nullopt;
    // It may be dragging all of the net.
    const double mass = std::max(m_totalForce / earthGravity, inertiaOf(m_hand->knot));
    return Grip{.knot = m_hand->knot,
                .goal = m_hand->position,
                .force = handForce(),
                .mass = mass,
                .topSpeed = topSpeedFor(size())};
}

KnotAccess FaithfulNet::knots()
{
    KnotAccess access = LiveNet::knots();
    access.bases = m_places.data();
    return access;
}

void FaithfulNet::openSprings()
{
    const bool tears = m_tears && m_easing == Easing::None;
    m_strengths.resize(tears ? m_springs.size() : 0, filledLanes(INFINITY));
    forEachIndex(m_structure->springs.size(), [&](std::size_t i) {
        const Spring& spring = m_structure->springs[i];
        const std::uint32_t lane = m_lanes.layout.springs.laneOf[i];
        const glm::dvec3 span = spanOf(spring);
        const double aim = spring.unstressed + setOf(i);
        SpringBlock& block = m_springs[lane / blockSize];
        putLanes(block.span, lane, span);
        block.surplus[lane % blockSize] = static_cast<float>(glm::dot(span, span) - aim * aim);
        block.aim[lane % blockSize] = static_cast<float>(aim);
        block.stiffness[lane % blockSize] =
            m_intact[i] ? static_cast<float>(suddenStiffness(spring) * m_squaredStep) : 0;
        block.peak[lane % blockSize] = 0;
        if (tears)
            m_strengths[lane / blockSize][lane % blockSize] =
                static_cast<float>(spring.strength * m_squaredStep);
    });
}

void FaithfulNet::openBars()
{
    for (std::size_t i = 0; i < m_structure->springs.size() && !m_bars.empty(); ++i) {
        const Spring& spring = m_structure->springs[i];
        const std::uint32_t lane = m_lanes.layout.springs.laneOf[i];
        laneIn(m_bars, &FaithfulSprings::Bars::trough, lane) = 0;
        laneIn(m_bars, &FaithfulSprings::Bars::crushing, lane) =
            m_strengths.empty() || !spring.isBar() ? -INFINITY
                                                   : static_cast<float>(-m_squaredStep / spring.usage(-1));
    }
}

void FaithfulNet::openRings()
{
    m_rings.open(m_places, [&](ThreadNumber thread) {
        const Spring& spring = m_structure->springs[thread];
        laneIn(m_springs, &SpringBlock::stiffness, m_lanes.layout.springs.laneOf[thread]) = 0;
        return LiveRings::Pull{suddenStiffness(spring), spring.unstressed + setOf(thread), weightOf(thread),
                               m_strengths.empty() ? INFINITY : spring.strength};
    });
}

void FaithfulNet::pullRings()
{
    m_rings.pull({knots(), reinterpret_cast<float*>(m_ahead.data()), m_squaredStep});
}

void FaithfulNet::openBending()
{
    m_bending.startFrom(m_places);
    m_frame.bending = m_bending.lanes(frameTime / m_frame.substeps);
    const double stiffest = std::max(m_squaredStep * stiffestBending(), 1e-30);
    m_frame.bendingLead =
        static_cast<float>(std::min(m_structure->retardation / m_frame.dt, retardationLimit / stiffest));
}

void FaithfulNet::open(const World& world)
{
    prepare(world, m_frame.substeps);
    for (Knot knot = 0; knot < m_places.size(); ++knot) {
        m_lanes.put(m_lanes.positions, knot, glm::vec3(0));
        m_lanes.component(m_lanes.moves, knot, 3) = static_cast<float>(m_places[knot].y);
    }
    m_ahead = m_lanes.positions;
    m_lowest.assign(m_lanes.drives.size(), filledLanes(0));
    openSprings();
    openBars();
    openRings();
    openBending();
    m_frame.run = runFaithfulStages;
    m_frame.faithful = {m_springs.data(), m_bars.empty() ? nullptr : m_bars.data(),
                        m_strengths.empty() ? nullptr : m_strengths.data(), m_ahead.data(), m_lowest.data()};
}

std::vector<ThreadNumber> FaithfulNet::close()
{
    m_peaks.deepest = INFINITY;
    float furthest = 0;
    for (Knot knot = 0; knot < m_places.size(); ++knot) {
        const glm::vec3 shift = m_lanes.get(m_lanes.positions, knot);
        const std::uint32_t slot = m_lanes.layout.slotOf[knot];
        m_peaks.deepest =
            std::min(m_peaks.deepest, m_places[knot].y + m_lowest[slot / blockSize][slot % blockSize]);
        furthest = std::max(furthest, glm::dot(shift, shift));
        setPlace(knot, m_places[knot] + glm::dvec3(shift));
    }
    m_furthest = std::sqrt(furthest);
    if (hasRings()) {
        m_rings.close(m_places, [&](ThreadNumber thread, double peak) {
            laneIn(m_springs, &SpringBlock::peak, m_lanes.layout.springs.laneOf[thread]) =
                static_cast<float>(peak * m_squaredStep);
        });
        layWays();
    }

    if (m_easing != Easing::None)
        relaxFully();
    forEachIndex(m_creeps.size(),
                 [&](std::size_t i) { m_creeps[i] = crept(m_creeps[i], static_cast<float>(stretchOf(i))); });

    return takePeaks();
}

/// Returns the threads that have torn.
std::vector<ThreadNumber> FaithfulNet::takePeaks()
{
    std::vector<ThreadNumber> torn;
    m_peaks.tension = m_peaks.usage = 0;
    const auto perSquaredStep = static_cast<float>(1 / m_squaredStep);
    for (ThreadNumber thread = 0; thread < m_structure->topology->threads.size(); ++thread) {
        const std::uint32_t lane = m_lanes.layout.springs.laneOf[thread];
        const float peak = laneIn(m_springs, &SpringBlock::peak, lane);
        const float tension = peak * perSquaredStep;
        m_peaks.tension = std::max(m_peaks.tension, tension);
        const Spring& spring = m_structure->springs[thread];
        const float trough = spring.isBar() ? laneIn(m_bars, &FaithfulSprings::Bars::trough, lane) : 0;
        if (tension > m_peaks.usage * spring.strength || trough < 0) {
            const auto usage =
                static_cast<float>(std::max(spring.usage(tension), spring.usage(trough * perSquaredStep)));
            m_peaks.mostUsed = usage > m_peaks.usage ? thread : m_peaks.mostUsed;
            m_peaks.usage = std::max(m_peaks.usage, usage);
        }
        const bool isCrushed = trough < 0 && trough < laneIn(m_bars, &FaithfulSprings::Bars::crushing, lane);
        if (isCrushed || (!m_strengths.empty() && peak > m_strengths[lane / blockSize][lane % blockSize]))
            torn.push_back(thread);
    }
    for (std::size_t i = 0; i < m_structure->sewn.size(); ++i) {
        const std::size_t cloth = m_structure->clothUnder(i);
        const std::uint32_t lane = m_lanes.layout.springs.laneOf[cloth];
        const float peak = laneIn(m_springs, &SpringBlock::peak, lane);
        if (const auto usage = static_cast<float>(m_structure->springs[cloth].usage(peak * perSquaredStep));
            usage > m_peaks.usage)
            std::tie(m_peaks.usage, m_peaks.mostUsed) = std::pair(usage, m_structure->sewn[i]);
        if (!m_strengths.empty() && peak > m_strengths[lane / blockSize][lane % blockSize])
            torn.push_back(m_structure->sewn[i]);
    }
    return torn;
}

} // namespace knotwork
