#include "core/physics/live/LiveNet.h"

#include "core/physics/live/PinTravel.h"
#include "core/physics/live/Wavefront.h"
#include "core/physics/structure/Air.h"

#include <cassert>
#include <numeric>
#include <ranges>

namespace knotwork {

LiveNet::LiveNet(const Structure& structure)
    : m_lanes(structure),
      m_size(std::max(Bounds::of(structure.topology->shape.builtPositions()).diagonal(),
                      structure.topology->shape.typicalSpacing()))
{
}

void LiveNet::load(std::shared_ptr<const Structure> structure, std::vector<ThreadNumber> cuts, bool tears,
                   const Pose& pose)
{
    assert(structure->springs.size() == m_lanes.layout.springs.laneOf.size());
    m_structure = std::move(structure);
    m_cuts = std::move(cuts);
    m_tears = tears;
    m_torn = pose.torn;
    m_anchors = pose.anchors;
    m_overstretched = pose.overstretched;
    m_totalForce = m_structure->totalForce();
    m_filling.reset();
    m_bendingRates = m_structure->bends() ? m_structure->bendingRates() : std::vector<double>();
    const bool pushes =
        std::ranges::any_of(m_structure->springs, [](const Spring& spring) { return spring.pushing > 0; });
    m_pushing.resize(pushes ? m_lanes.layout.stages.back().springBlock : 0);
    for (std::size_t i = 0; i < m_structure->springs.size() && pushes; ++i) {
        const std::uint32_t lane = m_lanes.layout.springs.laneOf[i];
        m_pushing[lane / blockSize][lane % blockSize] = m_structure->springs[i].pushing;
    }
    setVelocities(pose.velocities.size() == pose.positions.size() ? pose.velocities
                                                                  : std::span<const glm::vec3>());
    loadSprings(pose);
    sever();
}

Pose LiveNet::pose() const
{
    Pose pose{
        .velocities = velocities(), .torn = m_torn, .anchors = m_anchors, .overstretched = m_overstretched};
    saveSprings(pose);
    return pose;
}

void LiveNet::setVelocities(std::span<const glm::vec3> velocities)
{
    for (Knot knot = 0; knot < m_lanes.offsets.size(); ++knot)
        m_lanes.put(m_lanes.moves, knot, velocities.empty() ? glm::vec3(0) : velocities[knot]);
}

void LiveNet::sever()
{
    m_severed = Pose{.torn = m_torn}.severedWith(m_cuts);
    m_intact = m_structure->intactSprings(m_severed);
    m_bending.fill(*m_structure, m_severed);
    fillSprings();
}

void LiveNet::hold(const std::vector<Hold>& pins, const std::optional<Hold>& hand)
{
    const auto holdsAlike = [](const Hold& a, const Hold& b) {
        return a.knot == b.knot && a.isTied == b.isTied;
    };
    const bool areOthers = !std::ranges::equal(pins, m_pins, holdsAlike);
    m_pins = pins;
    if (areOthers) {
        m_filling.reset();
        followPins();
    }
    m_hand = hand;
    const auto pin = std::ranges::find(m_pins, hand ? hand->knot : Face::none, &Hold::knot);
    if (pin != m_pins.end() && !pin->isTied) {
        *pin = *hand;
        m_hand.reset();
    }
}

void LiveNet::fillKnots(const World& world, int substeps)
{
    const Filling filling{world.gravity, world.air, world.isWindy(), substeps};
    if (m_filling == filling)
        return;
    m_filling = filling;

    const std::vector<double>& masses = m_structure->masses;
    std::vector<glm::dvec3> forces(masses.size());
    std::vector<bool> held(masses.size());
    for (Knot knot = 0; knot < masses.size(); ++knot)
        forces[knot] = {0, -world.gravity * masses[knot], 0};
    for (const Load& load : m_structure->loads)
        forces[load.knot] += load.force;
    m_pinLoads.clear();
    for (const Hold& pin : m_pins) {
        held[pin.knot] = !pin.isTied;
        m_pinLoads.push_back(forces[pin.knot]);
    }

    // Quick stepping is true only at rest, where still air does nothing. So there it meets the knots alike
    // from all sides, which costs no time.
    const bool isAirSimple = !isFaithful() && world.air > 0 && !world.isWindy();
    const std::vector<float> areas =
        isAirSimple ? broadsideAreas(*m_structure) : std::vector<float>(masses.size());
    m_addedInertia = 0;
    m_stiffestBending = 0;
    for (Knot knot = 0; knot < masses.size(); ++knot) {
        const double inertia = inertiaOf(knot);
        const double inverseMass = held[knot] ? 0 : 1 / inertia;
        if (!m_bendingRates.empty())
            m_stiffestBending = std::max(m_stiffestBending, m_bendingRates[knot] * inverseMass);
        m_addedInertia += held[knot] ? 0 : inertia - masses[knot];
        m_lanes.component(m_lanes.positions, knot, 3) =
            held[knot] ? heldInverseMass : std::max(static_cast<float>(inverseMass), 4 * heldInverseMass);
        const std::uint32_t slot = m_lanes.layout.slotOf[knot];
        KnotDrive& drive = m_lanes.drives[slot / blockSize];
        putLanes(drive.pull, slot, forces[knot] * inverseMass);
        m_lanes.evenDrags[slot / blockSize][slot % blockSize] =
            static_cast<float>(world.air / 2 * broadsideDrag * areas[knot] * inverseMass);
    }
    if (m_structure->bends())
        m_lanes.bent = m_lanes.positions; // for the inverse masses
}

void LiveNet::fillAir(const World& world)
{
    const bool isNeeded = isFaithful() ? world.air > 0 : world.isWindy();
    m_lanes.drags.resize(isNeeded ? m_lanes.drives.size() : 0);
    if (!isNeeded)
        return;
    std::vector<glm::vec3> positions(m_lanes.offsets.size());
    for (Knot knot = 0; knot < positions.size(); ++knot)
        positions[knot] = place(knot);
    const std::vector<glm::vec3> speeds = velocities();
    const std::vector<glm::mat3> drags = airDrag(*m_structure, m_severed, positions, speeds, world);
    const glm::vec3 wind = world.wind;
    for (Knot knot = 0; knot < drags.size(); ++knot) {
        const float inverseMass = m_lanes.inverseMass(knot);
        const glm::mat3& m = drags[knot];
        // No substep takes a knot past the air's own speed.
        const float factor =
            inverseMass == heldInverseMass
                ? 0
                : inverseMass / std::max(1.0F, (m[0][0] + m[1][1] + m[2][2]) * inverseMass * m_frame.dt);
        const std::uint32_t slot = m_lanes.layout.slotOf[knot];
        putLanes(m_lanes.drags[slot / blockSize], slot,
                 std::array{factor * m[0][0], factor * m[1][1], factor * m[2][2], factor * m[0][1],
                            factor * m[0][2], factor * m[1][2]});
        if (world.isWindy())
            m_work += frameTime * glm::dot(wind, m * (wind - speeds[knot]));
    }
    for (std::size_t i = 0; i < m_pins.size(); ++i)
        m_pinWays[i].own += drags[m_pins[i].knot] * wind;
}

float LiveNet::handForce() const
{
    // Enough to lift the net and its loads, to stretch rubber, and to tear what is meant to tear.
    constexpr double softest = 500;    // N of EA, below which cord is rubber
    constexpr double flick = 100;      // m/s^2, for a knot without weight
    constexpr double threadsTorn = 4;  // at one knot
    constexpr double mostWeights = 50; // that it pulls with for that
    const double toLift = 2 * m_totalForce + flick * inertiaOf(m_hand->knot);
    if (m_structure->springs.empty())
        return static_cast<float>(toLift);
    const Spring& spring = m_structure->springs.front();
    const double toStretch = !m_structure->isFabric && spring.stiffness <= softest ? 2 * spring.stiffness : 0;
    const double toTear = m_tears ? std::min(threadsTorn * spring.strength, mostWeights * m_totalForce) : 0;
    return static_cast<float>(toLift + toStretch + toTear);
}

glm::dvec3 LiveNet::wayTowards(const Hold& hold) const
{
    // Quick stepping's floats come no nearer than this.
    const glm::dvec3 goal = isFaithful() ? Pose::rounded(hold.position) : asFloats(hold.position);
    const glm::dvec3 way = goal - place(hold.knot);
    return way * std::min(1.0, topSpeedFor(m_size) * frameTime / (glm::length(way) + 1e-300));
}

void LiveNet::findPinWays()
{
    constexpr double gentleSpeed = 0.5; // in a second, of its size or of a longer way
    const auto strideFor = [this](double way) {
        return std::min(gentleSpeed * std::max(m_size, way), topSpeedFor(m_size)) * frameTime;
    };
    m_pinWays.clear();
    std::vector<Traveller> travellers;
    std::vector<std::size_t> numbers;
    double furthest = 0;
    for (std::size_t i = 0; i < m_pins.size(); ++i) {
        const Hold& pin = m_pins[i];
        m_pinWays.push_back({place(pin.knot), pin.isTied ? glm::dvec3(0) : wayTowards(pin), m_pinLoads[i]});
        if (!pin.isGentle || pin.isTied)
            continue;
        const PinWay& direct = m_pinWays.back();
        travellers.push_back(
            {pin.knot, direct.from, direct.way == glm::dvec3(0) ? direct.from : pin.position});
        numbers.push_back(i);
        furthest = std::max(furthest, glm::distance(pin.position, place(pin.knot)));
    }
    if (furthest <= strideFor(furthest))
        return;
    glm::dvec3 middle(0);
    for (Knot knot = 0; knot < m_lanes.offsets.size(); ++knot)
        middle += place(knot) / static_cast<double>(m_lanes.offsets.size());
    const std::vector<glm::dvec3> next =
        nextPlaces(travellers, m_structure->topology->threads, middle, strideFor);
    for (std::size_t i = 0; i < next.size(); ++i)
        m_pinWays[numbers[i]].way = next[i] - travellers[i].from;
}

void LiveNet::startPins()
{
    const double scale = double{heldInverseMass} * m_frame.dt * m_frame.dt;
    m_tracked.clear();
    for (std::uint32_t i = 0; i < m_pins.size(); ++i) {
        const Knot knot = m_pins[i].knot;
        const PinWay& pin = m_pinWays[i];
        if (m_pins[i].isTied)
            continue;
        m_lanes.put(m_lanes.moves, knot, glm::vec3(0));
        const bool moves = pin.way != glm::dvec3(0);
        if (moves || isFaithful())
            m_tracked.push_back(
                {m_lanes.offsets[knot], i, moves, tripleOf(m_lanes.get(m_lanes.positions, knot)),
                 tripleOf(pin.way / static_cast<double>(m_frame.substeps)), tripleOf(pin.own * scale)});
    }
    if (m_tracked.empty())
        return;
    std::ranges::sort(m_tracked, {}, &TrackedPin::offset);
    m_firstTracked.assign(m_lanes.layout.stages.size(), 0);
    for (const TrackedPin& pin : m_tracked)
        ++m_firstTracked[m_lanes.layout.stageOf(m_lanes.layout.slotOf[m_pins[pin.number].knot]) + 1];
    std::partial_sum(m_firstTracked.begin(), m_firstTracked.end(), m_firstTracked.begin());
    m_frame.pins = m_tracked.data();
    m_frame.firstPins = m_firstTracked.data();
}

void LiveNet::readPins()
{
    // A held knot's velocity has added up the forces on it, unless they were taken off at each substep.
    m_anchors.clear();
    for (std::size_t i = 0; i < m_pins.size(); ++i) {
        const glm::dvec3 velocity = m_lanes.get(m_lanes.moves, m_pins[i].knot);
        m_anchors.push_back(
            {m_pins[i].knot,
             m_pins[i].isTied ? glm::dvec3(0) : velocity / (frameTime * heldInverseMass) + m_pinWays[i].own});
    }
    const double scale = double{heldInverseMass} * m_frame.dt * m_frame.dt;
    for (const TrackedPin& pin : m_tracked) {
        Anchor& anchor = m_anchors[pin.number];
        anchor.force = glm::dvec3(pin.sum[0], pin.sum[1], pin.sum[2]) / (scale * m_frame.substeps);
        m_peaks.anchors[anchor.knot] = static_cast<float>(std::sqrt(pin.squaredPeak) / scale);
        m_work -= glm::dot(glm::dvec3(anchor.force), m_pinWays[pin.number].way);
    }
}

double LiveNet::workOfLoads() const
{
    double sum = m_bending.pressureWork([this](Knot knot) { return place(knot); });
    for (const Load& load : m_structure->loads)
        sum += glm::dot(load.force, place(load.knot));
    return sum;
}

void LiveNet::beginFrame(const World& world, int substeps)
{
    const LiveLayout& layout = m_lanes.layout;
    const double dt = frameTime / substeps;
    m_frame = {.woven = layout.woven,
               .reach = layout.reach,
               .stages = layout.stages,
               .positions = m_lanes.positions.data(),
               .moves = m_lanes.moves.data(),
               .drives = m_lanes.drives.data(),
               .evenDrags = m_lanes.evenDrags.data(),
               .springEnds = layout.springs.ends.data(),
               .pushing = m_pushing.empty() ? nullptr : m_pushing.data(),
               .substeps = substeps,
               .dt = static_cast<float>(dt),
               .slowing = static_cast<float>(-std::expm1(-world.damping * dt)),
               .floor = static_cast<float>(world.floor.value_or(-INFINITY)),
               .friction = static_cast<float>(world.friction),
               .wind = tripleOf(world.wind)};
    m_done = 0;
    m_work = -workOfLoads();
    open(world);

    findPinWays();
    fillAir(world);
    startPins();
    m_frame.drags = m_lanes.drags.empty() ? nullptr : m_lanes.drags.data();
    m_frame.bent = m_structure->bends() ? m_lanes.bent.data() : nullptr;
}

KnotAccess LiveNet::knots()
{
    return {reinterpret_cast<float*>(m_lanes.positions.data()),
            reinterpret_cast<float*>(m_lanes.moves.data()), m_lanes.offsets, m_lanes.stride()};
}

int LiveNet::foresee(std::span<glm::vec3> moves)
{
    const float factor = m_done == 0 ? m_frame.dt : 1;
    for (Knot knot = 0; knot < moves.size(); ++knot)
        moves[knot] = factor * m_lanes.get(m_lanes.moves, knot);
    for (std::size_t i = 0; i < m_pins.size(); ++i)
        if (!m_pins[i].isTied)
            moves[m_pins[i].knot] = m_pinWays[i].way / static_cast<double>(m_frame.substeps);
    return m_frame.substeps - m_done;
}

void LiveNet::advance(int substeps, const Progress& progress)
{
    assert(substeps > 0 && m_done + substeps <= m_frame.substeps + 1);
    const int stride = hasRings() ? 1 : substeps;
    for (const int end = m_done + substeps; m_done < end; m_done += stride) {
        runWavefront(m_frame, m_done, stride, progress);
        if (hasRings() && m_done < m_frame.substeps)
            pullRings();
    }
}

void LiveNet::advanceWith(const std::function<void()>& interlude, std::span<const Knot> knots, int substeps,
                          const Progress& progress)
{
    if (hasRings()) {
        Mover::advanceWith(interlude, knots, substeps, progress);
        return;
    }
    const LiveLayout& layout = m_lanes.layout;
    const int lastStage = static_cast<int>(layout.stages.size()) - 2;
    const auto slotOf = [&](Knot knot) { return layout.slotOf[knot]; };
    const auto [lowest, highest] = std::ranges::minmax(knots | std::views::transform(slotOf));
    // The knots have all their forces `reach` stages on, and the next substep must stay behind them until
    // then.
    LiveFrame frame = m_frame;
    frame.interlude = &interlude;
    frame.interludeStage = std::min(layout.stageOf(highest) + layout.reach, lastStage);
    frame.reach = std::max(layout.reach, frame.interludeStage - layout.stageOf(lowest) + 1);
    runWavefront(frame, m_done, substeps, progress);
    m_done += substeps;
}

void LiveNet::endFrame(const Progress& progress)
{
    advance(m_frame.substeps + 1 - m_done, progress);
    m_peaks.anchors.clear();
    readPins();
    for (const Hold& pin : m_pins)
        if (!pin.isTied)
            m_lanes.put(m_lanes.moves, pin.knot, glm::vec3(0));
    const std::vector<ThreadNumber> torn = close();
    for (std::size_t i = 0; i < m_pins.size(); ++i)
        if (!m_pins[i].isTied)
            setPlace(m_pins[i].knot, m_pinWays[i].from + m_pinWays[i].way);
    m_work += workOfLoads();
    if (!torn.empty()) {
        m_torn.insert(m_torn.end(), torn.begin(), torn.end());
        std::ranges::sort(m_torn);
        m_torn.erase(std::ranges::unique(m_torn).begin(), m_torn.end());
        sever();
    }
}

void LiveNet::takeTieForce(Knot knot, const glm::vec3& mean, float peak)
{
    const auto anchor = std::ranges::find(m_anchors, knot, &Anchor::knot);
    assert(anchor != m_anchors.end());
    anchor->force = mean;
    m_peaks.anchors[knot] = peak;
}

double LiveNet::kineticEnergy() const
{
    double sum = 0;
    for (Knot knot = 0; knot < m_lanes.offsets.size(); ++knot) {
        const glm::dvec3 velocity = m_lanes.get(m_lanes.moves, knot);
        sum += inertiaOf(knot) * glm::dot(velocity, velocity) / 2;
    }
    return sum;
}

Energy LiveNet::energy(double gravity, double originHeight) const
{
    Energy energy{kineticEnergy(), springEnergy(), gravity * massInRings()};
    for (Knot knot = 0; knot < m_lanes.offsets.size(); ++knot)
        energy.potential += m_structure->masses[knot] * gravity * (originHeight + place(knot).y);
    energy.elastic += m_bending.energy([this](Knot knot) { return place(knot); });
    return energy;
}

} // namespace knotwork
