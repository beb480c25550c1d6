#include "core/results/Nearness.h"

#include "core/geometry/NearestPoints.h"
#include "core/results/Sag.h"
#include "core/results/Sweep.h"

namespace knotwork {
namespace {

/// A length in metres, which for a small net is a share of its size instead.
struct Allowance {
    double metres, share;

    [[nodiscard]] double at(double size) const { return std::min(metres, share * size); }
};
constexpr Allowance seatGap{0.1, 0.02};      ///< within which an anchor stands on something
constexpr Allowance fittingSize{0.3, 0.05};  ///< within which of its anchor a rope may meet that
constexpr Allowance evenness{0.005, 0.001};  ///< by which a rope may dip while it climbs
constexpr Allowance finestStep{0.01, 0.002}; ///< along a thread

using DistanceFrom = std::function<double(const glm::dvec3&)>;

double distanceTo(const Collider& collider, const glm::dvec3& point)
{
    const auto closest = collider.form->tree->closest(collider.from.inwards(point), INFINITY);
    return closest ? glm::distance(collider.from.outwards(glm::dvec3((*closest)[0])), point) : INFINITY;
}

double heightOver(const Site::Part& part, const glm::dvec3& point)
{
    const double depth = std::max(point.y - part.bounds.min.y, 0.0) + 1;
    const std::optional<float> share = part.collider.form->tree->firstHit(
        part.collider.from.inwards(point), part.collider.from.inwards(point - glm::dvec3(0, depth, 0)));
    return share ? *share * depth : INFINITY;
}

class RopeSurvey {
public:
    explicit RopeSurvey(const SettledNet& net)
        : m_net(net), m_places(net.rest.positions.size()), m_rides(net.riders())
    {
        for (Knot knot = 0; knot < m_places.size(); ++knot)
            bounds.include(m_places[knot] = net.position(knot));
        m_size = bounds.diagonal();
        for (const Load& anchor : net.rest.anchors)
            m_supports.push_back(anchor.knot);
        for (const auto& [ends, thread] :
             piecesOf(net.topology->intactThreads(net.severed), net.topology->threads, net.rest.seats)) {
            if (net.threads[thread].isBar()) {
                m_supports.insert(m_supports.end(), {ends.a, ends.b});
            } else {
                m_pieces.push_back(ends);
                m_radius = std::max(m_radius, net.threads[thread].diameter / 2.0);
            }
        }
        m_adjacency.emplace(m_places.size(), m_pieces);
        std::vector<glm::dvec3> supports;
        for (const Knot knot : m_supports)
            supports.push_back(m_places[knot]);
        m_nearSupports.emplace(std::move(supports));
    }

    void meetFloor(double height)
    {
        measure([&](const glm::dvec3& point) { return point.y - height; }, {}, {});
    }

    void meet(const Site::Part& part)
    {
        std::vector<Knot> embedded; // the ends of what leads to an anchor inside it
        for (const auto [a, b] : bounds.meets(part.bounds) ? std::span(m_pieces) : std::span<Thread>()) {
            const std::optional<float> share = part.collider.form->tree->firstHit(
                part.collider.from.inwards(m_places[a]), part.collider.from.inwards(m_places[b]));
            if (share && isAtFitting(glm::mix(m_places[a], m_places[b], double{*share})))
                embedded.insert(embedded.end(), {a, b});
            else if (share)
                return note({0, a, part.name,
                             part.collides ? Nearness::Meeting::Touches : Nearness::Meeting::PassesThrough});
        }
        if (const std::optional<Knot> knot = part.collides ? std::nullopt : sweptThrough(part))
            return note({0, *knot, part.name, Nearness::Meeting::PassesThrough});
        measure([&](const glm::dvec3& point) { return distanceTo(part.collider, point); }, embedded,
                part.name);
        // Beside a wall that it is anchored in, that has said nothing of the ground.
        if (m_isSeated)
            measure([&](const glm::dvec3& point) { return heightOver(part, point); }, embedded, part.name);
    }

    Bounds bounds;
    Nearness nearest;

private:
    void note(const Nearness& found)
    {
        if (std::pair(found.meeting, -found.distance) > std::pair(nearest.meeting, -nearest.distance))
            nearest = found;
    }

    [[nodiscard]] bool isAtFitting(const glm::dvec3& point) const
    {
        const std::vector<std::uint32_t> support = m_nearSupports->to(point, 1);
        return !support.empty() &&
               glm::distance(point, m_places[m_supports[support[0]]]) < fittingSize.at(m_size);
    }

    /// It may have gone right through something on its way from the line between its anchors.
    std::optional<Knot> sweptThrough(const Site::Part& part)
    {
        if (m_starts.empty()) {
            m_starts = spanningShape(m_net);
            for (glm::dvec3& start : m_starts)
                m_swept.include(start += m_net.object.position + m_net.net().shape.origin());
            m_swept.include(bounds);
        }
        if (!m_swept.meets(part.bounds))
            return std::nullopt;
        for (const auto [a, b] : m_pieces) {
            // A rider may have come from anywhere along its rope.
            const bool hasSunk = m_places[a].y + m_places[b].y < m_starts[a].y + m_starts[b].y;
            if (hasSunk && !m_rides[a] && !m_rides[b] && !isAtFitting(m_places[a]) &&
                !isAtFitting(m_places[b]) &&
                touches({m_starts[a], m_starts[b], m_places[a], m_places[b]}, 0, part.collider))
                return a;
        }
        return std::nullopt;
    }

    /// For each knot: whether the ropes climb steadily to it from an anchor that stands on the thing.
    std::vector<bool> climbing(std::span<const double> distances, std::vector<Knot> open)
    {
        std::ranges::copy_if(m_supports, std::back_inserter(open),
                             [&](Knot knot) { return distances[knot] <= seatGap.at(m_size); });
        m_isSeated = !open.empty();
        for (Knot knot = 0; knot < m_places.size() && m_isSeated; ++knot)
            if (distances[knot] < fittingSize.at(m_size) && isAtFitting(m_places[knot]))
                open.push_back(knot);
        std::vector<bool> climbs(m_places.size());
        std::vector<double> highest(m_places.size()); // on the way there
        for (const Knot knot : open) {
            climbs[knot] = true;
            highest[knot] = distances[knot];
        }
        for (std::size_t i = 0; i < open.size(); ++i) {
            const Knot from = open[i];
            for (const ThreadNumber piece : m_adjacency->at(from)) {
                const Knot to = m_pieces[piece].other(from);
                const double leap = glm::distance(m_places[from], m_places[to]) + evenness.at(m_size);
                if (climbs[to] || distances[to] < highest[from] - evenness.at(m_size) ||
                    distances[to] > distances[from] + leap || isTouching(distances[to]))
                    continue;
                climbs[to] = true;
                highest[to] = std::max(highest[from], distances[to]);
                open.push_back(to);
            }
        }
        return climbs;
    }

    [[nodiscard]] bool isTouching(double distance) const
    {
        return distance <= m_radius + evenness.at(m_size) / 5;
    }

    void noteDistance(double distance, Knot knot, const QString& with)
    {
        note(isTouching(distance) ? Nearness{0, knot, with, Nearness::Meeting::Touches}
                                  : Nearness{distance, knot, with});
    }

    void measure(const DistanceFrom& distanceOf, std::vector<Knot> embedded, const QString& with)
    {
        std::vector<double> distances(m_places.size());
        std::ranges::transform(m_places, distances.begin(), distanceOf);
        const std::vector<bool> climbs = climbing(distances, std::move(embedded));
        for (Knot knot = 0; knot < m_places.size(); ++knot)
            if (!climbs[knot] && !m_adjacency->at(knot).empty())
                noteDistance(distances[knot], knot, with);
        if (with.isEmpty()) // a straight thread is nearest to the floor at an end
            return;
        for (const auto [a, b] : m_pieces) {
            const double dip = climbs[a] || climbs[b]
                                   ? std::min(distances[a], distances[b]) - evenness.at(m_size)
                                   : INFINITY;
            searchBetween(distanceOf, {m_places[a], m_places[b]}, {distances[a], distances[b]}, dip, a, with);
        }
    }

    /// Halves a thread for as long as its middle could be nearer than anything so far, and than `dip`.
    void searchBetween(const DistanceFrom& distanceOf, const std::array<glm::dvec3, 2>& ends,
                       const std::array<double, 2>& distances, double dip, Knot knot, const QString& with)
    {
        // Nothing can lie inside the balls of these radii round the two ends.
        const double half = glm::distance(ends[0], ends[1]) / 2;
        const double nearer = std::min(distances[0], distances[1]);
        const double least = std::sqrt(std::max(nearer * nearer - half * half, 0.0));
        if (half < finestStep.at(m_size) ||
            least >= std::min(nearest.distance - evenness.at(m_size) / 5, dip))
            return;
        const glm::dvec3 middle = (ends[0] + ends[1]) / 2.0;
        const double distance = distanceOf(middle);
        if (distance < dip && !(m_isSeated && isAtFitting(middle)))
            noteDistance(distance, knot, with);
        searchBetween(distanceOf, {ends[0], middle}, {distances[0], distance}, dip, knot, with);
        searchBetween(distanceOf, {middle, ends[1]}, {distance, distances[1]}, dip, knot, with);
    }

    const SettledNet& m_net;
    std::vector<glm::dvec3> m_places;
    std::vector<bool> m_rides;
    std::vector<glm::dvec3> m_starts; ///< empty until it is needed
    Bounds m_swept;
    double m_size = 0;
    double m_radius = 0; ///< of the thickest rope
    std::vector<Thread> m_pieces;
    std::optional<Adjacency> m_adjacency;
    std::vector<Knot> m_supports; ///< pins, and the ends of bars
    std::optional<NearestPoints> m_nearSupports;
    bool m_isSeated = false; ///< on what was measured last
};

} // namespace

Nearness nearnessOf(const SettledNet& net, const Site& site, std::optional<double> floor)
{
    if (site.parts().empty() && !floor)
        return {};
    RopeSurvey survey(net);
    if (floor)
        survey.meetFloor(*floor);
    for (const Site::Part& part : site.parts()) {
        const glm::dvec3 gap =
            glm::max(part.bounds.min - survey.bounds.max, survey.bounds.min - part.bounds.max);
        const bool mayBePassed = gap.x <= 0 && gap.z <= 0;
        if (mayBePassed || glm::length(glm::max(gap, 0.0)) < survey.nearest.distance)
            survey.meet(part);
    }
    return survey.nearest;
}

} // namespace knotwork
