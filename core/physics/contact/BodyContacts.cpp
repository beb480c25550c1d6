// Closest points by alternating projections (Cheney and Goldstein, 1959): from a seed on the body to the
// other's core, back to the body's, and so on. Each seed finds the contact near it, so together they find a
// whole footprint, in hollows too.

#include "core/physics/contact/BodyContacts.h"

#include "core/geometry/ClosestPoints.h"

#include <numeric>
#include <utility>

namespace knotwork {
namespace {

/// Two cores' closest points, in world coordinates.
struct Meeting {
    glm::dvec3 own, other, normal;
    double distance;
};

/// A part of a collider's core that is convex: all of a solid's, or one triangle of a model.
struct Footprint {
    const Collider* collider;
    std::optional<glm::mat3> triangle;

    static std::optional<Footprint> near(const Collider& collider, const glm::dvec3& point, double radius)
    {
        if (collider.form->core)
            return Footprint{&collider};
        const auto found = collider.form->tree->closest(collider.from.inwards(point),
                                                        static_cast<float>(radius / collider.from.scale));
        return found ? std::optional(Footprint{&collider, glm::mat3((*found)[1], (*found)[2], (*found)[3])})
                     : std::nullopt;
    }
    [[nodiscard]] glm::dvec3 closestTo(const glm::dvec3& point) const
    {
        const glm::dvec3 own = collider->from.inwards(point);
        if (!triangle)
            return collider->from.outwards(
                glm::clamp(own, -collider->form->core->half, collider->form->core->half));
        const glm::mat3& t = *triangle;
        const glm::dvec3 weights = closestOnTriangle(own, t[0], t[1], t[2]);
        return collider->from.outwards(glm::dvec3(t[0]) + weights.y * glm::dvec3(t[1] - t[0]) +
                                       weights.z * glm::dvec3(t[2] - t[0]));
    }
    /// For cores that have no gap between them: the way out of this one, towards a point.
    [[nodiscard]] glm::dvec3 wayOut(const glm::dvec3& from, const glm::dvec3& towards) const
    {
        glm::dvec3 own(0);
        if (triangle) {
            own = glm::cross((*triangle)[1] - (*triangle)[0], (*triangle)[2] - (*triangle)[0]);
        } else {
            const glm::dvec3 depths = collider->form->core->half - glm::abs(collider->from.inwards(towards));
            own[Bounds{glm::dvec3(0), depths - std::min({depths.x, depths.y, depths.z})}.thinnestAxis()] = 1;
        }
        const glm::dvec3 way =
            own == glm::dvec3(0) ? glm::dvec3(0, 1, 0) : collider->from.turn * glm::normalize(own);
        return glm::dot(way, towards - (triangle ? from : collider->from.position)) < 0 ? -way : way;
    }
};

class PairSearch {
public:
    PairSearch(const Collider& body, const Collider& other, double range)
        : m_body(body),
          m_other(other),
          m_size(body.form->tree->bounds().diagonal() * body.from.scale),
          m_skin(body.form->skin * body.from.scale),
          m_apart(std::max(body.form->radius() * body.from.scale + other.form->radius() * other.from.scale,
                           m_skin)),
          m_reach(m_apart + range)
    {
    }

    void run(int number, std::vector<Contact<0>>& contacts)
    {
        const glm::dvec3 middle = m_body.from.outwards(m_body.form->tree->bounds().centre());
        const std::optional<Footprint> nearest = Footprint::near(m_other, middle, m_size / 2 + m_reach);
        if (!nearest || glm::distance(nearest->closestTo(middle), middle) > m_size / 2 + m_reach)
            return;
        for (const glm::dvec3& own : m_body.form->feet) {
            const glm::dvec3 foot = m_body.from.outwards(own);
            if (const std::optional<Footprint> patch = Footprint::near(m_other, foot, m_reach))
                keep(foot, *patch);
        }
        if (!m_body.form->isSphere() || !m_other.form->core)
            for (const glm::dvec3& seed : m_body.form->seeds)
                descend(m_body.from.outwards(seed));

        std::ranges::stable_sort(m_meetings, {}, &Meeting::distance);
        std::vector<Meeting> kept;
        for (const Meeting& meeting : m_meetings) {
            if (std::ranges::any_of(kept, [&](const Meeting& closer) { return covers(closer, meeting); }))
                continue;
            kept.push_back(meeting);
            contacts.push_back(contactAt(meeting, number));
        }
    }

private:
    void descend(glm::dvec3 point)
    {
        const int rounds = m_body.form->core ? 24 : 4; // a model's closest points cost more
        const std::optional<Footprint> patch = Footprint::near(m_other, point, m_size / 2 + m_reach);
        for (int round = 0; patch && round < rounds; ++round) {
            const glm::dvec3 theirs = patch->closestTo(point);
            const std::optional<Footprint> own = Footprint::near(m_body, theirs, m_size + m_reach);
            if (!own)
                return;
            const glm::dvec3 before = point;
            point = own->closestTo(theirs);
            if (glm::distance(before, point) < 0.01 * m_skin)
                break;
        }
        if (patch)
            keep(point, *patch);
    }

    void keep(const glm::dvec3& own, const Footprint& patch)
    {
        const glm::dvec3 other = patch.closestTo(own);
        const double distance = glm::distance(own, other);
        if (distance < m_reach)
            m_meetings.push_back({own, other,
                                  distance > 0.01 * m_skin ? (own - other) / distance
                                                           : patch.wayOut(other, m_body.body->centre),
                                  distance});
    }

    /// A second contact at one place adds nothing, and one with the seam of a flat surface would be a bump.
    [[nodiscard]] bool covers(const Meeting& closer, const Meeting& meeting) const
    {
        const double above = glm::dot(closer.normal, meeting.other - closer.other);
        const double flush = 0.05 * m_skin;
        const bool isBeside = glm::distance(closer.own, meeting.own) < 2 * m_skin;
        return isBeside ? above < flush
                        : std::abs(above) < flush && glm::dot(closer.normal, meeting.normal) < 0.999;
    }

    [[nodiscard]] Contact<0> contactAt(const Meeting& meeting, int number) const
    {
        const glm::dvec3 point = meeting.own - m_body.form->radius() * m_body.from.scale * meeting.normal;
        Contact<0> contact{{},
                           {},
                           meeting.normal,
                           static_cast<float>(meeting.distance - m_apart),
                           static_cast<float>(m_skin),
                           number};
        contact.levers[1] = {m_body.body, point - m_body.body->centre};
        contact.joinsBalls = m_other.body && m_other.form->isSphere() && m_body.form->isSphere();
        if (m_other.body)
            contact.levers[0] = {m_other.body, point - m_other.body->centre};
        else if (m_other.from != m_other.to)
            contact.slide = m_other.to.outwards(m_other.from.inwards(point)) - point;
        return contact;
    }

    const Collider& m_body;
    const Collider& m_other;
    double m_size, m_skin;
    double m_apart; ///< the two cores, when they touch
    double m_reach;
    std::vector<Meeting> m_meetings;
};

void findOnFloor(const Collider& body, double floor, double range, std::vector<Contact<0>>& contacts)
{
    for (const glm::dvec3& foot : body.form->feet) {
        const glm::dvec3 point =
            body.from.outwards(foot) - glm::dvec3(0, body.form->radius() * body.from.scale, 0);
        if (point.y - floor > range)
            continue;
        contacts.push_back({{},
                            {},
                            {0, 1, 0},
                            static_cast<float>(point.y - floor),
                            static_cast<float>(body.form->skin * body.from.scale)});
        contacts.back().levers[1] = {body.body, point - body.body->centre};
    }
}

} // namespace

void findBodyContacts(std::span<const Collider> colliders, std::optional<double> floor, double fall,
                      std::vector<Contact<0>>& contacts)
{
    // A body that is struck during the slice may go as fast as the one that struck it.
    double fastest = 0;
    for (const Collider& collider : colliders)
        fastest = std::max(fastest, collider.travel());
    std::vector<double> ranges;
    std::vector<Bounds> boxes;
    for (const Collider& collider : colliders) {
        ranges.push_back(collider.body ? 2 * (fastest + fall + collider.form->skin * collider.from.scale)
                                       : collider.travel());
        const Bounds box = collider.form->tree->bounds().transformed(collider.from.matrix());
        boxes.push_back({box.min - ranges.back(), box.max + ranges.back()});
        if (collider.body && floor && boxes.back().min.y < *floor)
            findOnFloor(collider, *floor, ranges.back(), contacts);
    }

    std::vector<int> order(colliders.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int i) { return boxes[i].min.x; });
    for (auto one = order.begin(); one != order.end(); ++one) {
        for (auto next = one + 1; next != order.end() && boxes[*next].min.x <= boxes[*one].max.x; ++next) {
            // The smaller body has the finer seeds.
            const auto rank = [&](int i) {
                return std::tuple(colliders[i].body == nullptr,
                                  colliders[i].form->skin * colliders[i].from.scale, i);
            };
            const auto [body, other] =
                std::minmax(*one, *next, [&](int a, int b) { return rank(a) < rank(b); });
            if (colliders[body].body && boxes[body].meets(boxes[other]))
                PairSearch(colliders[body], colliders[other], std::max(ranges[body], ranges[other]))
                    .run(other, contacts);
        }
    }
}

void inheritImpulses(std::vector<Contact<0>> earlier, std::span<Contact<0>> contacts)
{
    const auto bodyOf = [](const Contact<0>& contact) { return contact.levers[1].body; };
    std::ranges::stable_sort(earlier, {}, bodyOf);
    for (Contact<0>& contact : contacts) {
        for (Contact<0>& old : std::ranges::equal_range(earlier, bodyOf(contact), {}, bodyOf)) {
            if (old.push > 0 && old.with == contact.with &&
                glm::distance(old.levers[1].arm, contact.levers[1].arm) < 2 * contact.clearance) {
                contact.push = std::exchange(old.push, 0);
                contact.lastPush = old.lastPush;
                contact.drag = old.drag;
                break;
            }
        }
    }
}

} // namespace knotwork
