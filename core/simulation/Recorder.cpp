#include "core/simulation/Recorder.h"

namespace knotwork {
namespace {

void sampleWatched(const NetFrame& net, std::span<const Knot> watched, Trace::Sample& sample)
{
    const auto isWatched = [&](Knot knot) { return std::ranges::binary_search(watched, knot); };
    for (const Knot knot : watched) {
        const glm::dvec3 place = net.origin + net.pose->place(knot);
        sample.insert(sample.end(), {{{net.id, knot, Quantity::KnotX}, place.x},
                                     {{net.id, knot, Quantity::KnotY}, place.y},
                                     {{net.id, knot, Quantity::KnotZ}, place.z}});
    }
    for (const Anchor& anchor : net.pose->anchors)
        if (isWatched(anchor.knot))
            sample.push_back({{net.id, anchor.knot, Quantity::PinForce}, glm::length(anchor.force)});
    for (ThreadNumber thread = 0; thread < net.pose->tensions.size(); ++thread)
        if (const auto [a, b] = net.topology->threads[thread]; isWatched(a) && isWatched(b))
            sample.push_back({{net.id, thread, Quantity::Tension}, net.tension(thread)});
}

} // namespace

Recorder::Recorder(std::size_t tracedValues, bool tracesQuickEnergy)
    : m_tracesQuickEnergy(tracesQuickEnergy),
      m_trace(tracedValues > 0 ? std::make_shared<Trace>(tracedValues) : nullptr)
{
}

EnergyAccount Recorder::account(std::span<IslandRun> islands)
{
    EnergyAccount now{{}, m_work};
    for (IslandRun& island : islands)
        now += island.energy();
    if (!m_opening)
        m_opening = now.total() - m_work;
    now.lost = m_lostBefore + (*m_opening + m_work - now.total());
    return now;
}

void Recorder::beforeEdit(std::span<IslandRun> islands)
{
    if (m_opening)
        m_lostBefore = account(islands).lost;
    m_opening.reset();
}

void Recorder::forgetOutdated(std::span<IslandRun> islands)
{
    if (const bool faithful = std::ranges::all_of(islands, &IslandRun::isFaithful);
        faithful != m_record.faithful) {
        m_record.faithful = faithful;
        m_record.nets.clear();
        m_record.bodies.clear();
    }
    for (const IslandRun& island : islands) {
        for (const NetBody* net : island.members().nets) {
            std::weak_ptr<const Topology>& numbered = m_topologies[net->id()];
            if (std::exchange(numbered, net->topology()).lock() == net->topology())
                continue;
            m_record.nets.erase(net->id());
            if (m_trace)
                m_trace->forget(net->id());
        }
    }
}

void Recorder::beforeFrame(std::span<IslandRun> islands, std::int64_t frame)
{
    forgetOutdated(islands);
    m_record.wasCalmed = m_record.wasCalmed || std::ranges::any_of(islands, &IslandRun::isCalming);
    if (!m_opening && wantsEnergy())
        std::ignore = account(islands);
    if (m_trace && !m_trace->lastFrame())
        trace(islands, frame);
    m_addedInertia = 0;
}

void Recorder::add(const IslandRun::Step& step)
{
    m_work += step.work;
    m_addedInertia += step.addedInertia;
    m_record.lastResorts += step.lastResorts;
    m_record.hadBodyInNet = m_record.hadBodyInNet || step.hasBodyInNet;
    m_record.addedInertia = std::max(m_record.addedInertia, m_addedInertia);
}

void Recorder::takePeaks(std::span<IslandRun> islands)
{
    for (const IslandRun& island : islands) {
        for (NetBody* net : island.members().nets)
            if (!island.isAsleep() || !m_record.nets.contains(net->id()))
                m_record.nets[net->id()].include(net->peaks());
        for (SolidBody* solid : island.members().bodies)
            m_record.bodies[solid->id()].include(solid->body()->peaks());
    }
}

void Recorder::afterFrame(std::span<IslandRun> islands, std::int64_t frame)
{
    m_hasRun = true;
    if (m_record.faithful)
        takePeaks(islands);
    if (m_trace)
        trace(islands, frame);
}

void Recorder::trace(std::span<IslandRun> islands, std::int64_t frame)
{
    Trace::Sample sample;
    if (wantsEnergy()) {
        const EnergyAccount energy = account(islands);
        for (const auto& [quantity, value] : {std::pair{Quantity::Kinetic, energy.kinetic},
                                              {Quantity::Elastic, energy.elastic},
                                              {Quantity::Potential, energy.potential},
                                              {Quantity::Lost, energy.lost},
                                              {Quantity::Work, energy.work}})
            sample.push_back({{.quantity = quantity}, value});
    }
    for (const IslandRun& island : islands) {
        for (NetBody* net : island.members().nets) {
            const NetFrame now = net->frame();
            sample.push_back({{net->id(), 0, Quantity::Lowest}, now.bounds.min.y});
            if (island.isFaithful()) {
                const NetPeaks peaks = net->peaks();
                sample.push_back({{net->id(), 0, Quantity::LargestTension}, peaks.tension});
                if (!now.pinned->empty())
                    sample.push_back(
                        {{net->id(), 0, Quantity::LargestPinForce}, peaks.largestAnchor().second});
            }
            if (!net->net().watched.empty())
                sampleWatched(now, net->net().watched, sample);
        }
        for (SolidBody* solid : island.members().bodies) {
            const FreeBody& body = *solid->body();
            sample.insert(sample.end(),
                          {{{solid->id(), 0, Quantity::Height}, body.centre().y},
                           {{solid->id(), 0, Quantity::Speed}, glm::length(body.pose.velocity)},
                           {{solid->id(), 0, Quantity::Acceleration}, body.peaks().acceleration}});
        }
    }
    m_trace->add(frame, sample);
}

Record Recorder::record(std::span<IslandRun> islands, std::int64_t frame)
{
    if (!m_hasRun) {
        beforeFrame(islands, frame);
        if (m_record.faithful)
            takePeaks(islands);
    }
    Record record = m_record;
    record.trace = m_trace;
    if (wantsEnergy())
        record.energy = account(islands);
    for (const IslandRun& island : islands)
        if (const std::optional<StepPlan::Kind> kind = island.kind())
            record.plans.insert(*kind);
    record.missesTensions = std::ranges::any_of(islands, [](const IslandRun& island) {
        return std::ranges::any_of(island.members().nets, &NetBody::missesTensions);
    });
    record.isAsleep = !islands.empty() && std::ranges::all_of(islands, &IslandRun::isAsleep);
    record.isCalming = std::ranges::any_of(islands, &IslandRun::isCalming);
    return record;
}

} // namespace knotwork
