#include "core/physics/structure/RingRun.h"

#include <map>
#include <numeric>

namespace knotwork {
namespace {

bool areSeatsOf(std::span<const RingSeat> seats, const Structure& structure)
{
    std::vector<bool> seen(structure.rings.size());
    for (const RingSeat& seat : seats) {
        if (seat.ring >= seen.size() || seen[seat.ring] || seat.knot != structure.rings[seat.ring].knot ||
            seat.home != structure.rings[seat.ring].thread || structure.springs[seat.thread].isBar())
            return false;
        seen[seat.ring] = true;
    }
    return seats.size() == seen.size();
}

class Tracer {
public:
    explicit Tracer(const RingSetting& setting)
        : m_structure(setting.structure),
          m_threads(m_structure.topology->threads),
          m_adjacency(m_structure.masses.size(), m_threads),
          m_stops(m_structure.masses.size())
    {
        for (const Hold& pin : setting.pins)
            m_stops[pin.knot] = true;
        for (const Load& load : m_structure.loads)
            m_stops[load.knot] = true;
        for (const CarriedMass& mass : m_structure.carried)
            m_stops[mass.knot] = true;
        for (const Ring& ring : m_structure.rings)
            m_stops[ring.knot] = true;
        for (ThreadNumber thread = 0; thread < m_threads.size(); ++thread)
            if (m_structure.springs[thread].isBar() || std::ranges::binary_search(setting.severed, thread))
                m_stops[m_threads[thread].a] = m_stops[m_threads[thread].b] = true;
    }

    /// The run that has this thread. A closed loop is tied at its lowest knot.
    [[nodiscard]] RingRun through(ThreadNumber thread) const
    {
        RingRun run = from(m_threads[thread].b, thread);
        if (isPassable(run.knots.back())) {
            const auto lowest = std::min_element(run.knots.begin(), run.knots.end() - 1);
            return from(*lowest, m_adjacency.at(*lowest).front());
        }
        run = from(run.knots.back(), run.threads.back());
        const bool isBackwards = std::pair(run.knots.front(), run.threads.front()) >
                                 std::pair(run.knots.back(), run.threads.back());
        return isBackwards ? from(run.knots.back(), run.threads.back()) : run;
    }

private:
    [[nodiscard]] bool isPassable(Knot knot) const
    {
        return !m_stops[knot] && m_adjacency.at(knot).size() == 2;
    }

    [[nodiscard]] RingRun from(Knot start, ThreadNumber thread) const
    {
        RingRun run{.knots = {start}, .marks = {0}};
        while (true) {
            const Knot next = m_threads[thread].other(run.knots.back());
            run.threads.push_back(thread);
            run.knots.push_back(next);
            run.marks.push_back(run.marks.back() + m_structure.springs[thread].unstressed);
            if (next == start || !isPassable(next))
                return run;
            thread = m_adjacency.at(next)[m_adjacency.at(next)[0] == thread ? 1 : 0];
        }
    }

    const Structure& m_structure;
    std::span<const Thread> m_threads;
    Adjacency m_adjacency;
    std::vector<bool> m_stops;
};

/// How much longer a leg gets by running through the knot.
double detour(const RingRun& run, std::size_t leg, Knot knot, std::span<const glm::dvec3> places)
{
    const glm::dvec3& a = places[run.knots[leg]];
    const glm::dvec3& b = places[run.knots[leg + 1]];
    return glm::distance(a, places[knot]) + glm::distance(places[knot], b) - glm::distance(a, b);
}

void bringNear(const RingRun& run, RingRun::Rider& rider, std::span<const glm::dvec3> places)
{
    const auto isNearer = [&](std::size_t leg) {
        constexpr double rounding = 1e-9; // of the rope's length
        return detour(run, leg, rider.knot, places) <
               detour(run, rider.leg, rider.knot, places) - rounding * run.marks.back();
    };
    while (rider.leg + 1 < run.threads.size() && isNearer(rider.leg + 1))
        ++rider.leg;
    while (rider.leg > 0 && isNearer(rider.leg - 1))
        --rider.leg;
}

/// Rings that lie along a thread are threaded as they lie. Others, such as a tackle's, stay as listed.
void sortAsTheyLie(RingRun& run, std::span<const glm::dvec3> places)
{
    constexpr double along = 0.01; // of the thread's length, as a detour
    for (std::size_t first = 0; first < run.riders.size(); first = run.endOfLeg(first)) {
        const std::span riders = std::span(run.riders).subspan(first, run.endOfLeg(first) - first);
        const std::size_t leg = riders[0].leg;
        const glm::dvec3 span = places[run.knots[leg + 1]] - places[run.knots[leg]];
        if (std::ranges::all_of(riders, [&](const RingRun::Rider& rider) {
                return detour(run, leg, rider.knot, places) <= along * glm::length(span);
            }))
            std::ranges::stable_sort(
                riders, {}, [&](const RingRun::Rider& rider) { return glm::dot(places[rider.knot], span); });
    }
}

/// Whether the run goes along this leg as the thread does.
bool isAligned(const RingRun& run, std::size_t leg, const Structure& structure)
{
    return structure.springs[run.threads[leg]].ends.a == run.knots[leg];
}

/// Turns the riders of each thread that the run takes backwards, from the thread's order to the run's or
/// back.
void turnWithThreads(RingRun& run, const Structure& structure)
{
    for (std::size_t first = 0; first < run.riders.size(); first = run.endOfLeg(first)) {
        if (isAligned(run, run.riders[first].leg, structure))
            continue;
        const std::span riders = std::span(run.riders).subspan(first, run.endOfLeg(first) - first);
        std::ranges::reverse(riders);
        for (RingRun::Rider& rider : riders)
            rider.creep = -rider.creep;
    }
}

std::vector<RingSeat> seatsToStartFrom(const RingSetting& setting)
{
    if (areSeatsOf(setting.seats, setting.structure))
        return {setting.seats.begin(), setting.seats.end()};
    std::vector<RingSeat> seats;
    seats.reserve(setting.structure.rings.size());
    for (const Ring& ring : setting.structure.rings)
        seats.push_back({static_cast<std::uint32_t>(seats.size()), ring.knot, ring.thread, ring.thread});
    return seats;
}

} // namespace

std::size_t RingRun::endOfLeg(std::size_t rider) const
{
    std::size_t end = rider + 1;
    while (end < riders.size() && riders[end].leg == riders[rider].leg)
        ++end;
    return end;
}

void RingRun::spreadKnots(std::size_t span, std::span<const double> ofRiders,
                          const std::vector<bool>& hasPassed, std::span<glm::dvec3> places) const
{
    const bool isFirst = span == 0;
    const bool isLast = span == riders.size();
    const std::size_t first = isFirst ? 1 : riders[span - 1].leg + 1;
    const std::size_t end = isLast ? threads.size() : riders[span].leg + 1;
    if (first >= end || !(hasPassed[first - 1] || hasPassed[first] || hasPassed[end - 1] || hasPassed[end]))
        return;
    std::vector<glm::dvec3> line{places[isFirst ? knots.front() : riders[span - 1].knot]};
    for (std::size_t knot = first; knot < end; ++knot)
        if (!hasPassed[knot])
            line.push_back(places[knots[knot]]);
    line.push_back(places[isLast ? knots.back() : riders[span].knot]);
    std::vector<double> along{0};
    for (std::size_t i = 1; i < line.size(); ++i)
        along.push_back(along.back() + glm::distance(line[i - 1], line[i]));
    const double from = isFirst ? 0 : ofRiders[span - 1];
    const double to = isLast ? marks.back() : ofRiders[span];
    for (std::size_t knot = first, i = 1; knot < end; ++knot) {
        const double wanted =
            along.back() * std::clamp((marks[knot] - from) / std::max(to - from, 1e-300), 0.0, 1.0);
        while (along[i] < wanted)
            ++i;
        places[knots[knot]] = glm::mix(line[i - 1], line[i],
                                       (wanted - along[i - 1]) / std::max(along[i] - along[i - 1], 1e-300));
    }
}

std::vector<RingRun> ringRuns(const RingSetting& setting)
{
    if (setting.structure.rings.empty())
        return {};
    const bool isSeated = areSeatsOf(setting.seats, setting.structure);
    const Tracer tracer(setting);
    std::vector<RingRun> runs;
    std::map<ThreadNumber, std::pair<std::size_t, std::size_t>> legs; // the run, and the leg in it
    for (const RingSeat& seat : seatsToStartFrom(setting)) {
        if (std::ranges::binary_search(setting.severed, seat.thread))
            continue;
        if (!legs.contains(seat.thread)) {
            const RingRun& run = runs.emplace_back(tracer.through(seat.thread));
            for (std::size_t leg = 0; leg < run.threads.size(); ++leg)
                legs[run.threads[leg]] = {runs.size() - 1, leg};
        }
        const auto [run, leg] = legs.at(seat.thread);
        RingRun::Rider& rider =
            runs[run].riders.emplace_back(RingRun::Rider{seat.ring, seat.knot, leg, seat.creep});
        if (!isSeated)
            bringNear(runs[run], rider, setting.places);
    }
    for (RingRun& run : runs) {
        std::ranges::stable_sort(run.riders, {}, &RingRun::Rider::leg);
        turnWithThreads(run, setting.structure);
        if (!isSeated)
            sortAsTheyLie(run, setting.places);
    }
    // The order of the forces must not depend on where the rings have got to.
    std::ranges::sort(runs, {}, [](const RingRun& run) { return run.threads.front(); });
    return runs;
}

std::vector<RingSeat> seatsOf(std::span<const RingRun> runs, const RingSetting& setting)
{
    std::vector<RingSeat> seats = seatsToStartFrom(setting);
    std::erase_if(seats, [&](const RingSeat& seat) {
        return !std::ranges::binary_search(setting.severed, seat.thread);
    });
    for (RingRun run : runs) {
        turnWithThreads(run, setting.structure);
        for (const RingRun::Rider& rider : run.riders)
            seats.push_back({rider.ring, rider.knot, setting.structure.rings[rider.ring].thread,
                             run.threads[rider.leg], static_cast<float>(rider.creep)});
    }
    std::ranges::stable_sort(seats, {}, &RingSeat::thread);
    return seats;
}

std::map<Knot, std::vector<Knot>> ridingParts(std::size_t knotCount, std::span<const Thread> threads,
                                              std::span<const Knot> pins, std::span<const Knot> rings)
{
    std::vector<int> holders(knotCount);
    for (const std::span<const Knot> held : {pins, rings})
        for (const Knot knot : held)
            ++holders[knot];
    const Adjacency adjacency(knotCount, threads);
    std::vector<bool> seen(knotCount);
    std::map<Knot, std::vector<Knot>> parts;
    for (const Knot ring : rings) {
        std::vector<Knot> part = seen[ring] ? std::vector<Knot>() : adjacency.spread(ring, seen);
        if (std::transform_reduce(part.begin(), part.end(), 0, std::plus(),
                                  [&](Knot knot) { return holders[knot]; }) == 1)
            parts[ring] = std::move(part);
    }
    return parts;
}

} // namespace knotwork
