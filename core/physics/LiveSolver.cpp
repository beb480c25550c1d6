#include "core/physics/LiveSolver.h"

#include "core/geometry/Bounds.h"
#include "core/physics/Air.h"
#include "core/physics/Substeps.h"
#include "core/physics/Wavefront.h"

#include <algorithm>
#include <numeric>
#include <tbb/parallel_invoke.h>

namespace knotwork {
namespace {

Lanes filled(float value)
{
    Lanes lanes{};
    lanes.fill(value);
    return lanes;
}

template <class Blocks, class Block>
auto& laneIn(Blocks& blocks, Lanes Block::* field, std::uint32_t lane)
{
    return (blocks[lane / blockSize].*field)[lane % blockSize];
}

} // namespace

LiveSolver::LiveSolver(Structure structure) : m_layout(structure)
{
    const Stage& totals = m_layout.stages.back();
    m_positions.resize(totals.knotBlock + 1); // a run may read one number past the last block
    m_moves.resize(totals.knotBlock + 1);
    m_accelerations.resize(totals.knotBlock);
    m_springs.assign(totals.springBlock, {filled(1), filled(INFINITY)});
    m_records.assign(totals.springBlock, {.unstressed = filled(1), .strength = filled(INFINITY)});
    m_hinges.resize(totals.hingeBlock);
    m_reports.resize(m_layout.stages.size() - 1);
    update(std::move(structure));
}

std::vector<glm::vec3> LiveSolver::getAll(const std::vector<KnotBlock>& blocks) const
{
    std::vector<glm::vec3> values(m_layout.slotOf.size());
    for (Knot knot = 0; knot < values.size(); ++knot)
        values[knot] = get(blocks, knot);
    return values;
}

void LiveSolver::setAcceleration(Knot knot, const glm::vec3& acceleration)
{
    const std::uint32_t slot = m_layout.slotOf[knot];
    for (int axis = 0; axis < 3; ++axis)
        m_accelerations[slot / blockSize][axis][slot % blockSize] = acceleration[axis];
}

void LiveSolver::update(Structure structure)
{
    m_structure = std::move(structure);
    const Shape& shape = m_structure.topology->shape;
    const double mass = std::reduce(m_structure.masses.begin(), m_structure.masses.end());
    double load = 0;
    for (const Load& each : m_structure.loads)
        load += glm::length(each.force);
    m_totalForce = mass * earthGravity + load;

    // Weightless cord still needs inertia: 1 % of what it carries, or else a gram for each metre.
    const auto knots = static_cast<double>(shape.knotCount());
    m_leastInertia =
        m_totalForce > 0 ? 0.01 * m_totalForce / earthGravity / knots : 1e-3 * shape.typicalSpacing();
    m_topPinSpeed = std::max(2.0, 5 * Bounds::of(shape.builtPositions()).diagonal());
    m_filledGravity.reset();
    fillSprings();
}

void LiveSolver::setCuts(std::vector<ThreadNumber> cuts, bool tears)
{
    m_tears = tears;
    if (std::exchange(m_cuts, std::move(cuts)) != m_cuts)
        fillSprings();
}

void LiveSolver::fillSprings()
{
    m_severed = m_state.severedWith(m_cuts);
    const std::vector<bool> intact = m_structure.intactSprings(m_severed);
    for (std::size_t i = 0; i < intact.size(); ++i) {
        const Spring& spring = m_structure.springs[i];
        const std::uint32_t lane = m_layout.springs.laneOf[i];
        const bool holds = intact[i] && spring.stiffness > 0;
        laneIn(m_springs, &SpringBlock::compliance, lane) =
            holds ? static_cast<float>(spring.unstressed / spring.stiffness) : INFINITY;
        laneIn(m_records, &SpringRecord::unstressed, lane) = static_cast<float>(spring.unstressed);
        laneIn(m_records, &SpringRecord::strength, lane) = spring.strength;
        if (!holds)
            laneIn(m_records, &SpringRecord::tension, lane) = 0;
    }
    scaleShortenings(1);

    m_bending = 0;
    for (std::size_t i = 0; i < m_structure.hinges.size(); ++i) {
        const Hinge& hinge = m_structure.hinges[i];
        const std::uint32_t lane = m_layout.hinges.laneOf[i];
        laneIn(m_hinges, &HingeBlock::share, lane) = hinge.share;
        laneIn(m_hinges, &HingeBlock::stiffness, lane) =
            intact[hinge.threads[0]] && intact[hinge.threads[1]] ? hinge.stiffness : 0;
        for (const Knot knot : hinge.knots)
            m_bending = std::max(m_bending, hinge.stiffness / inertiaOf(knot));
    }
}

void LiveSolver::scaleShortenings(float factor)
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

double LiveSolver::tautnessUnder(Knot knot, double force) const
{
    return 2 * force / inertiaOf(knot) / m_structure.topology->shape.typicalSpacing();
}

void LiveSolver::fillKnots(double gravity)
{
    std::vector<glm::dvec3> forces(m_structure.masses.size());
    for (Knot knot = 0; knot < forces.size(); ++knot) {
        forces[knot] = {0, -gravity * m_structure.masses[knot], 0};
        number(m_positions, knot, 3) = static_cast<float>(1 / inertiaOf(knot));
    }
    for (const Hold& pin : m_pins)
        number(m_positions, pin.knot, 3) = heldInverseMass;
    // Loads, and each pin's share of the weight, count before any tension exists.
    const double mass = std::reduce(m_structure.masses.begin(), m_structure.masses.end());
    const double perPin = m_pins.empty() ? 0 : mass * std::abs(gravity) / static_cast<double>(m_pins.size());
    m_loadTautness = 2 * perPin / std::max(mass / static_cast<double>(forces.size()), m_leastInertia) /
                     m_structure.topology->shape.typicalSpacing();
    for (const Load& load : m_structure.loads) {
        forces[load.knot] += load.force;
        if (number(m_positions, load.knot, 3) != heldInverseMass)
            m_loadTautness = std::max(m_loadTautness, tautnessUnder(load.knot, glm::length(load.force)));
    }
    for (Knot knot = 0; knot < forces.size(); ++knot)
        setAcceleration(knot, forces[knot] * double{number(m_positions, knot, 3)});
    m_pinPulls.clear();
    for (const Hold& pin : m_pins)
        m_pinPulls.emplace_back(forces[pin.knot] * double{heldInverseMass});
    m_filledGravity = gravity;
}

void LiveSolver::fillDrags(const glm::vec3& wind)
{
    m_drags.resize(wind == glm::vec3(0) ? 0 : m_accelerations.size());
    if (m_drags.empty())
        return;
    const std::vector<glm::mat3> drags =
        airDrag(m_structure, m_severed, getAll(m_positions), getAll(m_moves), wind);
    for (Knot knot = 0; knot < drags.size(); ++knot) {
        const glm::mat3 m = drags[knot] * number(m_positions, knot, 3);
        const std::array entries{m[0][0], m[1][1], m[2][2], m[0][1], m[0][2], m[1][2]};
        const std::uint32_t slot = m_layout.slotOf[knot];
        for (std::size_t i = 0; i < entries.size(); ++i)
            m_drags[slot / blockSize][i][slot % blockSize] = entries[i];
    }
}

void LiveSolver::load(const Pose& pose)
{
    const bool moving = pose.velocities.size() == pose.positions.size();
    for (Knot knot = 0; knot < pose.positions.size(); ++knot) {
        put(m_positions, knot, pose.positions[knot]);
        put(m_moves, knot, moving ? pose.velocities[knot] : glm::vec3(0));
    }
    const bool solved = pose.shortenings.size() == m_structure.springs.size();
    for (std::size_t i = 0; i < m_structure.springs.size(); ++i) {
        laneIn(m_records, &SpringRecord::shortening, m_layout.springs.laneOf[i]) =
            solved ? pose.shortenings[i] : 0;
        laneIn(m_records, &SpringRecord::tension, m_layout.springs.laneOf[i]) =
            i < pose.tensions.size() ? pose.tensions[i] : 0;
    }
    m_state = {.torn = pose.torn,
               .anchors = pose.anchors,
               .substeps = pose.substeps,
               .tautness = pose.tautness,
               .handled = pose.handled};
    fillSprings();
}

Pose LiveSolver::pose() const
{
    Pose pose = m_state;
    const auto collect = [&](Lanes SpringRecord::* field, std::size_t count) {
        std::vector<float> values(count);
        for (std::size_t i = 0; i < count; ++i)
            values[i] = laneIn(m_records, field, m_layout.springs.laneOf[i]);
        return values;
    };
    tbb::parallel_invoke(
        [&] {
            pose.positions = getAll(m_positions);
            pose.tensions = collect(&SpringRecord::tension, m_structure.topology->threads.size());
        },
        [&] {
            pose.velocities = getAll(m_moves);
            pose.shortenings = collect(&SpringRecord::shortening, m_structure.springs.size());
        });
    return pose;
}

void LiveSolver::hold(const std::vector<Hold>& pins, const std::optional<Hold>& hand)
{
    if (!std::ranges::equal(pins, m_pins, {}, &Hold::knot, &Hold::knot))
        m_filledGravity.reset();
    m_pins = pins;
    m_hand = hand;
    if (const auto pin = std::ranges::find(m_pins, hand ? hand->knot : Face::none, &Hold::knot);
        pin != m_pins.end())
        *pin = *std::exchange(m_hand, std::nullopt);
}

float LiveSolver::handForce() const
{
    // Enough to lift the net and its loads, to stretch rubber, and to tear what is meant to tear.
    if (m_structure.springs.empty())
        return static_cast<float>(2 * m_totalForce + m_leastInertia * 100);
    const Spring& spring = m_structure.springs.front();
    const double toStretch = !m_structure.isFabric && spring.stiffness <= 500 ? 2 * spring.stiffness : 0;
    const double toTear = m_tears ? std::min(4.0 * spring.strength, 50 * m_totalForce) : 0;
    return static_cast<float>(2 * m_totalForce + m_leastInertia * 100 + toStretch + toTear);
}

glm::vec3 LiveSolver::wayTowards(const Hold& hold) const
{
    const glm::vec3 way = hold.position - get(m_positions, hold.knot);
    return way *
           std::min(1.0F, static_cast<float>(m_topPinSpeed / framesPerSecond) / (glm::length(way) + 1e-30F));
}

LiveFrame LiveSolver::describeFrame(const World& world)
{
    const int substeps = m_state.substeps;
    const double dt = 1.0 / framesPerSecond / substeps;
    LiveFrame frame{
        .woven = m_layout.woven,
        .reach = m_layout.reach,
        .stages = m_layout.stages,
        .positions = m_positions.data(),
        .moves = m_moves.data(),
        .ahead = m_hinges.empty() ? nullptr : (m_ahead = m_positions).data(),
        // Kelvin and Voigt's retardation time, or as much as is stable. Without it, cloth cracks like a whip.
        .lead = static_cast<float>(std::min(0.03 / dt, 0.08 / std::max(m_bending * dt * dt, 1e-9))),
        .accelerations = m_accelerations.data(),
        .drags = m_drags.empty() ? nullptr : m_drags.data(),
        .springEnds = m_layout.springs.ends.data(),
        .hingeEnds = m_layout.hinges.ends.data(),
        .springs = m_springs.data(),
        .records = m_records.data(),
        .hinges = m_hinges.data(),
        .reports = m_reports.data(),
        .substeps = substeps,
        .dt = static_cast<float>(dt),
        .decay = m_state.handled ? 0.9F : static_cast<float>(std::exp(-world.damping * dt)),
        .tensionOnly = !m_structure.isFabric,
        // Any faster, and the shortening would feed in more energy than the damping takes out.
        .shorteningRate = m_state.handled ? 0 : static_cast<float>(std::min(0.02, 0.01 * world.damping)),
        .floor = static_cast<float>(world.floor.value_or(-INFINITY)),
        .friction = static_cast<float>(world.friction),
        .wind = {static_cast<float>(world.wind.x), static_cast<float>(world.wind.y),
                 static_cast<float>(world.wind.z)}};
    if (m_hand) {
        const std::uint32_t slot = m_layout.slotOf[m_hand->knot];
        const glm::vec3 start = get(m_positions, m_hand->knot);
        const glm::vec3 step = wayTowards(*m_hand) / static_cast<float>(substeps);
        frame.hand = {m_layout.stageOf(slot),
                      {m_layout.offset(slot, 0), m_layout.offset(slot, 1), m_layout.offset(slot, 2),
                       m_layout.offset(slot, 3)},
                      {start.x, start.y, start.z},
                      {step.x, step.y, step.z},
                      handForce()};
    }
    return frame;
}

void LiveSolver::movePins(const LiveFrame& frame)
{
    m_state.anchors.clear();
    for (std::size_t i = 0; i < m_pins.size(); ++i) {
        const glm::vec3 way = wayTowards(m_pins[i]);
        const glm::vec3 velocity = way * float{framesPerSecond};
        put(m_moves, m_pins[i].knot, velocity);
        setAcceleration(m_pins[i].knot, m_pinPulls[i] + velocity * (1 - frame.decay) / frame.dt); // undamped
        m_state.anchors.push_back({m_pins[i].knot, way}); // readAnchors puts the force here
    }
}

void LiveSolver::readAnchors(const LiveFrame& frame)
{
    // Each substep added force x inverse mass x dt to the velocity, and the later ones damped that.
    const double counted =
        frame.decay < 1 ? (1 - std::pow(double{frame.decay}, frame.substeps)) / (1 - double{frame.decay})
                        : frame.substeps;
    for (std::size_t i = 0; i < m_pins.size(); ++i) {
        const auto& [knot, target] = m_pins[i];
        glm::vec3& force = m_state.anchors[i].force;
        const float travelled = glm::length(force);
        force = travelled > 0 ? glm::dvec3(0)
                              : glm::dvec3(get(m_moves, knot)) / (counted * frame.dt * heldInverseMass);
        put(m_moves, knot, glm::vec3(0));
        if (travelled < 0.999 * m_topPinSpeed / framesPerSecond)
            put(m_positions, knot, target);
    }
}

void LiveSolver::tear()
{
    for (ThreadNumber thread = 0; thread < m_structure.topology->threads.size(); ++thread)
        if (laneIn(m_records, &SpringRecord::tension, m_layout.springs.laneOf[thread]) >
            m_structure.springs[thread].strength)
            m_state.torn.push_back(thread);
    std::ranges::sort(m_state.torn);
    fillSprings();
}

int LiveSolver::beginFrame(const World& world)
{
    if (m_filledGravity != world.gravity)
        fillKnots(world.gravity);
    fillDrags(world.wind);

    const SubstepNeeds needs{std::max({double{m_state.tautness}, m_loadTautness,
                                       m_hand ? tautnessUnder(m_hand->knot, handForce() / 2) : 0}),
                             m_bending, m_structure.springs.size()};
    const int last = std::exchange(m_state.substeps, needs.after(m_state.substeps, world));
    if (const float ratio = static_cast<float>(last) / static_cast<float>(m_state.substeps);
        last > 0 && ratio != 1)
        scaleShortenings(ratio * ratio);

    m_frame = describeFrame(world);
    m_done = 0;
    // A net that is pulled far past what any number of substeps could follow is calmed like a handled one.
    m_overwhelmed = world.adaptive && m_frame.substeps >= needs.most();
    movePins(m_frame);
    return m_frame.substeps;
}

void LiveSolver::advance(int substeps, const Progress& progress)
{
    if (substeps > 0)
        runWavefront(m_frame, std::exchange(m_done, m_done + substeps), substeps, progress);
}

void LiveSolver::endFrame(const Progress& progress)
{
    advance(m_frame.substeps + 1 - m_done, progress);
    readAnchors(m_frame);

    const auto largest = [&](float StageReport::* field) {
        return std::ranges::max(m_reports, {}, field).*field;
    };
    m_state.handled = (m_state.handled || m_overwhelmed) && largest(&StageReport::excess) > 0.2F;
    if (!m_state.handled)
        m_state.tautness = largest(&StageReport::tautness);
    if (m_tears && largest(&StageReport::usage) > 1)
        tear();
}

} // namespace knotwork
