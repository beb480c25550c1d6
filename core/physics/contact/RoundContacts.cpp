#include "core/physics/contact/RoundContacts.h"

#include "core/geometry/ClosestPoints.h"

namespace knotwork {

Round::Round(const Form& form, const Stance& stance, const glm::dvec3& origin)
    : bottom(stance.outwards(-form.core->half) - origin),
      top(stance.outwards(form.core->half) - origin),
      radius(static_cast<float>(stance.scale * form.core->radius))
{
}

glm::vec3 Round::axisNearest(const glm::vec3& point) const
{
    return bottom == top ? bottom : glm::mix(bottom, top, closestOnSegment(point, bottom, top));
}

float Round::distanceTo(const glm::vec3& point) const
{
    return glm::distance(point, axisNearest(point)) - radius;
}

template <std::size_t N>
glm::vec3 Round::face(Contact<N>& contact, const glm::vec3& point, const glm::vec3& onAxis) const
{
    const float distance = glm::distance(point, onAxis);
    if (distance > 0)
        contact.normal = (point - onAxis) * (1 / distance);
    contact.gap = distance - radius - contact.clearance;
    return onAxis + radius * contact.normal;
}

glm::vec3 Round::follow(Contact<1>& contact, std::span<const glm::vec3> places) const
{
    const glm::vec3 point = places[contact.knots[0]];
    return face(contact, point, axisNearest(point));
}

glm::vec3 Round::follow(Contact<3>& contact, std::span<const glm::vec3> places) const
{
    const glm::vec3 a = places[contact.knots[0]];
    const glm::vec3 b = places[contact.knots[1]];
    if (contact.follows == Follows::Axis || contact.follows == Follows::Edge) {
        const float t =
            bottom == top ? closestOnSegment(bottom, a, b) : closestBetweenSegments(a, b, bottom, top).x;
        contact.weights = {1 - t, t, 0};
        const glm::vec3 point = a + t * (b - a);
        return face(contact, point, axisNearest(point));
    }
    const glm::vec3 end = contact.follows == Follows::Top ? top : bottom;
    const glm::vec3 c = places[contact.knots[2]];
    const glm::vec3 weights = closestOnTriangle(end, a, b, c);
    contact.weights = {weights.x, weights.y, weights.z};
    return face(contact, a + weights.y * (b - a) + weights.z * (c - a), end);
}

void Round::find(int number, const Round& later, const Shell& shell, const Motion& motion,
                 Contacts& contacts) const
{
    const glm::vec3 way = (later.bottom + later.top - bottom - top) / 2.0F;
    const float spare =
        glm::length(way) / 2 + 2 * glm::distance(later.top - top, way); // as it slows, and as it turns
    // How near a knot must be to touch, if it comes twice as fast as expected. 0 for those that are far.
    std::vector<float> ranges(motion.at.size());
    bool isAnyCoarse = false;
    for (Knot knot = 0; knot < ranges.size(); ++knot) {
        const float clearance = shell.clearances[knot];
        const float range =
            spare + 2 * glm::distance(motion.move[knot], way) + 0.75F * shell.spanOf(knot).thickness;
        const float gap = distanceTo(motion.at[knot]) - clearance;
        if (gap > range + motion.longest[knot])
            continue;
        if (gap < range)
            contacts.onKnots.push_back({{knot}, {1}, {0, 1, 0}, gap, clearance, number, {}, Follows::Axis});
        // Between knots that lie on it, a triangle sinks in by its longest side squared over six radii.
        const float longest = motion.longest[knot];
        const float allowed = std::max(0.1F, 1 - shell.spanOf(knot).featureShare) * clearance;
        if (gap < range + 0.7F * longest && longest * longest > 6 * (radius + clearance) * allowed) {
            ranges[knot] = range;
            isAnyCoarse = true;
        }
    }
    for (std::size_t i = 0; isAnyCoarse && i < shell.elements.size(); ++i) {
        const Shell::Element& element = shell.elements[i];
        const float range =
            std::max({ranges[element.knots[0]], ranges[element.knots[1]], ranges[element.knots[2]]});
        if (range == 0)
            continue;
        const auto consider = [&](const std::array<Knot, 3>& knots, Follows follows) {
            Contact<3> contact{knots, {}, {0, 1, 0}, 0, shell.clearanceOf(knots), number, {}, follows};
            follow(contact, motion.at);
            if (contact.gap < range)
                contacts.onElements.push_back(contact);
        };
        for (int side = 0; side < 3; ++side)
            if (const auto [a, b] = element.side(side);
                (element.ownedSides >> side & 1) != 0 && (bottom != top || !element.isTriangle()))
                consider({a, b, b}, Follows::Axis);
        if (element.isTriangle())
            consider(element.knots, Follows::Bottom);
        if (element.isTriangle() && bottom != top)
            consider(element.knots, Follows::Top);
    }
}

glm::vec3 followEdge(Contact<3>& contact, std::span<const glm::vec3> places)
{
    const glm::vec3 before = contact.normal;
    Round line;
    line.bottom = contact.edge[0];
    line.top = contact.edge[1];
    const glm::vec3 point = line.follow(contact, places);
    if (const float distance = contact.gap + contact.clearance;
        glm::dot(before, contact.normal) < 0 && distance < contact.clearance) {
        contact.normal = -contact.normal;
        contact.gap = -distance - contact.clearance;
    }
    return point;
}

} // namespace knotwork
