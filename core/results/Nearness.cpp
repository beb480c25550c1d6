#include "core/results/Nearness.h"

#include "core/results/RopeTrack.h"
#include "core/results/Sag.h"
#include "core/results/Sweep.h"

namespace knotwork {
namespace {

constexpr Allowance evenness{0.005, 0.001}; ///< by which a rope may dip while it climbs
constexpr double exactness = 0.2;           ///< of that, to which a distance is found
constexpr double leastRise = 0.25; ///< the sine of 14 degrees; a flatter rope counts as over the ground

using DistanceFrom = std::function<double(const glm::dvec3&)>;

double heightOver(const Site::Part& part, const glm::dvec3& point)
{
    const double depth = std::max(point.y - part.bounds.min.y, 0.0) + 1;
    const std::optional<float> share = part.collider.form->tree->firstHit(
        part.collider.from.inwards(point), part.collider.from.inwards(point - glm::dvec3(0, depth, 0)));
    return share ? *share * depth : INFINITY;
}

class RopeSurvey {
public:
    RopeSurvey(const SettledNet& net, std::span<const SettledContact> contacts)
        : track(net), m_net(net), m_contacts(contacts), m_evenness(evenness.at(track.bounds.diagonal()))
    {
    }

    void meetFloor(double height)
    {
        measure([&](const glm::dvec3& point) { return point.y - height; }, Way::Down, {}, {});
    }

    void meet(const Site::Part& part)
    {
        const std::vector<glm::dvec3>& points = track.points;
        std::vector<Knot> embedded; // the ends of what leads to an anchor inside it
        for (const auto [a, b] :
             track.bounds.meets(part.bounds) ? std::span(track.pieces) : std::span<const Thread>()) {
            const std::optional<float> share = part.collider.form->tree->firstHit(
                part.collider.from.inwards(points[a]), part.collider.from.inwards(points[b]));
            if (share && track.isAtFitting(glm::mix(points[a], points[b], double{*share})))
                embedded.insert(embedded.end(), {a, b});
            else if (share)
                return note({0, a, part.name,
                             part.collides ? Nearness::Meeting::Touches : Nearness::Meeting::PassesThrough});
            else if (part.encloses(points[a]) && !track.isAtFitting(points[a]) &&
                     !isTouching(part.distanceTo(points[a])))
                return note({0, a, part.name, Nearness::Meeting::PassesThrough});
        }
        if (const std::optional<Knot> point = part.collides ? std::nullopt : sweptThrough(part))
            return note({0, *point, part.name, Nearness::Meeting::PassesThrough});
        // Beside a wall that it is anchored in, the distance says nothing of the ground.
        if (measure([&](const glm::dvec3& point) { return part.distanceTo(point); }, Way::Any, embedded,
                    part.name))
            measure([&](const glm::dvec3& point) { return heightOver(part, point); }, Way::Down, embedded,
                    part.name);
    }

    const RopeTrack track;
    Nearness nearest;

private:
    /// In which a distance is measured.
    enum class Way : std::uint8_t { Down, Any };

    /// Its knot is still the number of a point.
    void note(Nearness found)
    {
        found.knot = track.knotNear(found.knot);
        if (std::pair(found.meeting, -found.distance) > std::pair(nearest.meeting, -nearest.distance))
            nearest = found;
    }

    /// It may have gone right through something on its way from the line between its anchors.
    std::optional<Knot> sweptThrough(const Site::Part& part)
    {
        const std::vector<glm::dvec3>& points = track.points;
        if (m_starts.empty()) {
            m_starts = track.pointsIn(spanningShape(m_net));
            m_rides = m_net.riders();
            m_swept = track.bounds;
            for (const glm::dvec3& start : m_starts)
                m_swept.include(start);
        }
        for (const auto [a, b] :
             m_swept.meets(part.bounds) ? std::span(track.pieces) : std::span<const Thread>()) {
            const bool hasSunk = points[a].y + points[b].y < m_starts[a].y + m_starts[b].y;
            const bool rides =
                m_rides[track.knotNear(a)] || m_rides[track.knotNear(b)]; // from anywhere along its rope
            if (hasSunk && !rides && !track.isAtFitting(points[a]) && !track.isAtFitting(points[b]) &&
                touches({m_starts[a], m_starts[b], points[a], points[b]}, 0, part.collider))
                return a;
        }
        return std::nullopt;
    }

    /// For each point: whether the ropes climb steadily to it from these, or from a fitting.
    [[nodiscard]] std::vector<bool> climbing(std::span<const double> distances, Way way,
                                             std::vector<Knot> open) const
    {
        const std::vector<glm::dvec3>& points = track.points;
        for (Knot point = 0; point < points.size() && !open.empty(); ++point)
            if (distances[point] < track.fitting && track.isAtFitting(points[point]))
                open.push_back(point);
        std::vector<bool> climbs(points.size());
        std::vector<double> highest(points.size()); // on the way there
        for (const Knot point : open) {
            climbs[point] = true;
            highest[point] = distances[point];
        }
        for (std::size_t i = 0; i < open.size(); ++i) {
            const Knot from = open[i];
            for (const ThreadNumber piece : track.adjacency->at(from)) {
                const Knot to = track.pieces[piece].other(from);
                const double length = glm::distance(points[from], points[to]);
                const double due = highest[from] + (way == Way::Down ? leastRise * length : 0);
                if (climbs[to] || distances[to] < due - m_evenness ||
                    distances[to] > distances[from] + length + m_evenness || isTouching(distances[to]))
                    continue;
                climbs[to] = true;
                highest[to] = std::max(due, distances[to]);
                open.push_back(to);
            }
        }
        for (const KnotLoad& load :
             way == Way::Down ? std::span(m_net.net().loads) : std::span<const KnotLoad>())
            climbs[load.knot] = climbs[load.knot] && (load.mass == 0 || track.isAtFitting(points[load.knot]));
        return climbs;
    }

    [[nodiscard]] bool isTouching(double distance) const
    {
        return distance <= track.radius + exactness * m_evenness;
    }

    void noteDistance(double distance, Knot point, const QString& with)
    {
        note(isTouching(distance) ? Nearness{0, point, with, Nearness::Meeting::Touches}
                                  : Nearness{distance, point, with});
    }

    /// Returns whether the net is anchored on the thing.
    bool measure(const DistanceFrom& distanceOf, Way way, std::vector<Knot> seats, const QString& with)
    {
        std::vector<double> distances(track.points.size());
        std::ranges::transform(track.points, distances.begin(), distanceOf);
        for (const RopeTrack::Support& support : track.supports)
            if (distances[support.knot] <= support.gap && distanceOf(support.designed) <= support.gap)
                seats.push_back(support.knot);
        m_isSeated = !seats.empty();
        const bool presses = std::ranges::any_of(m_contacts, [&](const SettledContact& contact) {
            return contact.net == m_net.object.id && contact.with == with;
        });
        if (presses && !m_isSeated) // perhaps between its threads
            noteDistance(0, static_cast<Knot>(std::ranges::min_element(distances) - distances.begin()), with);

        const std::vector<bool> climbs = climbing(distances, way, std::move(seats));
        for (Knot point = 0; point < distances.size(); ++point)
            if (!climbs[point] && !track.adjacency->at(point).empty())
                noteDistance(distances[point], point, with);
        // A straight piece is nearest to the floor at an end.
        for (const auto [a, b] : with.isEmpty() ? std::span<const Thread>() : std::span(track.pieces)) {
            const double dip =
                climbs[a] || climbs[b] ? std::min(distances[a], distances[b]) - m_evenness : INFINITY;
            searchBetween(distanceOf, {track.points[a], track.points[b]}, {distances[a], distances[b]}, dip,
                          a, with);
        }
        return m_isSeated;
    }

    /// Halves a piece for as long as its middle could be nearer than anything so far, and than `dip`.
    void searchBetween(const DistanceFrom& distanceOf, const std::array<glm::dvec3, 2>& ends,
                       const std::array<double, 2>& distances, double dip, Knot point, const QString& with)
    {
        // Nothing can lie inside the balls of these radii round the two ends.
        const double half = glm::distance(ends[0], ends[1]) / 2;
        const double nearer = std::min(distances[0], distances[1]);
        const double least = std::sqrt(std::max(nearer * nearer - half * half, 0.0));
        if (half <= exactness * m_evenness ||
            least >= std::min(nearest.distance - exactness * m_evenness, dip))
            return;
        const glm::dvec3 middle = (ends[0] + ends[1]) / 2.0;
        const double distance = distanceOf(middle);
        if (distance < dip && !(m_isSeated && track.isAtFitting(middle)))
            noteDistance(distance, point, with);
        searchBetween(distanceOf, {ends[0], middle}, {distances[0], distance}, dip, point, with);
        searchBetween(distanceOf, {middle, ends[1]}, {distance, distances[1]}, dip, point, with);
    }

    const SettledNet& m_net;
    std::span<const SettledContact> m_contacts;
    double m_evenness;
    bool m_isSeated = false; ///< on what is being measured
    // These are empty until they are needed.
    std::vector<glm::dvec3> m_starts;
    std::vector<bool> m_rides;
    Bounds m_swept;
};

} // namespace

Nearness nearnessOf(const SettledNet& net, std::span<const SettledContact> contacts, const Site& site,
                    std::optional<double> floor)
{
    if (site.parts().empty() && !floor)
        return {};
    RopeSurvey survey(net, contacts);
    if (floor)
        survey.meetFloor(*floor);
    for (const Site::Part& part : site.parts()) {
        const glm::dvec3 gap =
            glm::max(part.bounds.min - survey.track.bounds.max, survey.track.bounds.min - part.bounds.max);
        const bool mayBePassed = gap.x <= 0 && gap.z <= 0;
        if (mayBePassed || glm::length(glm::max(gap, 0.0)) < survey.nearest.distance)
            survey.meet(part);
    }
    return survey.nearest;
}

} // namespace knotwork
