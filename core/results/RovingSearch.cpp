#include "core/results/RovingSearch.h"
#include "core/base/Sorted.h"

namespace knotwork {
namespace {

constexpr std::size_t fewEnough = 200; ///< knots, to try them all
constexpr std::size_t scatteredKnots = 60;
constexpr std::size_t mostPins = 300; ///< that it is tried beside
constexpr std::size_t mostHollows = 24;
constexpr int startsForEach = 2;
constexpr double apart = 2.5;       ///< those starts, in gaps between the scattered knots
constexpr std::size_t nextDoor = 8; ///< the knots round one of a square mesh
constexpr std::size_t atOnce = 16;  ///< which limits the memory
constexpr double noticeable = 1e-5; ///< of a score; less is the solver's noise

} // namespace

RovingSearch::RovingSearch(const RovingGround& ground, std::span<const glm::dvec3> pins)
    : m_ground(ground), m_waiting(ground.knots())
{
    if (m_waiting.size() <= fewEnough)
        return;
    m_waiting = ground.scattered(scatteredKnots);
    m_gap = INFINITY;
    for (const Knot other : std::span(m_waiting).first(scatteredKnots - 1))
        m_gap = std::min(m_gap, glm::distance(ground.placeOf(m_waiting.back()), ground.placeOf(other)));
    for (std::size_t pin = 0; pin < pins.size(); pin += pins.size() / mostPins + 1)
        m_waiting.push_back(ground.nearest(pins[pin], 1).front());
    m_waiting = sortedSet(std::move(m_waiting));
}

void RovingSearch::tryHollows(const std::function<double(Knot)>& valueAt)
{
    if (m_ground.knots().size() <= fewEnough)
        return;
    std::map<Knot, double> values;
    for (const Knot knot : m_ground.knots())
        values[knot] = valueAt(knot);
    std::vector<std::pair<double, Knot>> hollows;
    for (const auto& [knot, value] : values) {
        const std::vector<Knot> others = m_ground.nearest(m_ground.placeOf(knot), nextDoor + 1);
        if (std::ranges::all_of(others, [&, least = value](Knot other) { return values.at(other) >= least; }))
            hollows.emplace_back(value, knot);
    }
    std::ranges::sort(hollows);
    std::vector<Knot> chosen; // one for a level stretch, such as a beam
    for (const auto& [value, knot] : hollows) {
        const auto isAlike = [&, place = m_ground.placeOf(knot), least = value](Knot other) {
            return glm::distance(m_ground.placeOf(other), place) < m_gap &&
                   least <= (1 + noticeable) * values.at(other);
        };
        if (chosen.size() < mostHollows && std::ranges::none_of(chosen, isAlike))
            chosen.push_back(knot);
    }
    for (const Knot knot : chosen)
        if (!m_scores.contains(knot) && std::ranges::count(m_waiting, knot) == 0)
            m_waiting.push_back(knot);
}

/// From the best knot for each score, and from the best that is well away from that.
void RovingSearch::startClimbers()
{
    m_climbers.emplace();
    for (std::size_t score = 0; score < m_scores.begin()->second.size(); ++score) {
        std::vector<Knot> starts;
        for (const auto& [knot, scores] : m_scores)
            if (std::isfinite(scores[score]))
                starts.push_back(knot);
        for (int start = 0; start < startsForEach && !starts.empty(); ++start) {
            const Knot best =
                std::ranges::max(starts, {}, [&](Knot knot) { return m_scores.at(knot)[score]; });
            m_climbers->push_back({score, best, m_gap / 2});
            std::erase_if(starts, [&](Knot knot) {
                return glm::distance(m_ground.placeOf(knot), m_ground.placeOf(best)) <= apart * m_gap;
            });
        }
    }
}

std::vector<Knot> RovingSearch::around(const Climber& climber) const
{
    const glm::dvec3 place = m_ground.placeOf(climber.knot);
    if (climber.stride == 0)
        return m_ground.nearest(place, nextDoor + 1);
    std::vector<Knot> knots;
    for (int axis = 0; axis < 3; ++axis)
        for (const double way : {-climber.stride, climber.stride})
            knots.push_back(m_ground.nearest(place + way * glm::dmat3(1)[axis], 1).front());
    return knots;
}

bool RovingSearch::climb(Climber& climber, std::set<Knot>& wanted) const
{
    const auto scoreAt = [&](Knot knot) { return m_scores.at(knot)[climber.score]; };
    for (;;) {
        const glm::dvec3 place = m_ground.placeOf(climber.knot);
        if (climber.stride <
            glm::distance(place, m_ground.placeOf(m_ground.nearest(place, nextDoor + 1).back())))
            climber.stride = 0;
        const std::vector<Knot> knots = around(climber);
        if (!std::ranges::all_of(knots, [&](Knot knot) { return m_scores.contains(knot); })) {
            std::ranges::copy_if(knots, std::inserter(wanted, wanted.end()),
                                 [&](Knot knot) { return !m_scores.contains(knot); });
            return true;
        }
        const Knot best = std::ranges::max(knots, {}, scoreAt);
        if (scoreAt(best) > scoreAt(climber.knot) + noticeable * std::abs(scoreAt(climber.knot)))
            climber.knot = best;
        else if (climber.stride > 0)
            climber.stride /= 2;
        else
            return false;
    }
}

std::vector<Knot> RovingSearch::next()
{
    if (m_waiting.empty() && m_scores.size() < m_ground.knots().size()) {
        if (!m_climbers)
            startClimbers();
        std::set<Knot> wanted;
        std::vector<Climber> climbing;
        for (Climber climber : *m_climbers)
            if (climb(climber, wanted))
                climbing.push_back(climber);
        m_climbers = std::move(climbing);
        m_waiting.assign(wanted.begin(), wanted.end());
    }
    const auto first = m_waiting.end() - static_cast<std::ptrdiff_t>(std::min(atOnce, m_waiting.size()));
    std::vector<Knot> knots(first, m_waiting.end());
    m_waiting.erase(first, m_waiting.end());
    return knots;
}

void RovingSearch::note(Knot knot, std::vector<double> scores)
{
    m_scores[knot] = std::move(scores);
}

double RovingSearch::fraction() const
{
    const auto tried = static_cast<double>(m_scores.size());
    return tried / (m_ground.knots().size() <= fewEnough
                        ? static_cast<double>(m_ground.knots().size())
                        : tried + static_cast<double>(m_waiting.size()) + fewEnough / 2.0);
}

} // namespace knotwork
