#include "core/results/Clearance.h"

namespace knotwork {
namespace {

constexpr double touching = 0.01;    // m; a cord's thickness may lie between
constexpr double deepestLook = 1000; // m

/// How far a point can sink before it meets the collider.
double roomUnder(const Collider& collider, const glm::dvec3& point)
{
    const std::optional<float> part = collider.form->tree->firstHit(
        collider.from.inwards(point), collider.from.inwards(point - glm::dvec3(0, deepestLook, 0)));
    return part ? *part * deepestLook : INFINITY;
}

/// The same for a ball, which sinks again and again by its distance from the collider.
double roomUnder(const Collider& collider, const glm::dvec3& centre, double radius)
{
    constexpr double met = touching / 10;
    const double bottom = collider.form->tree->bounds().transformed(collider.from.matrix()).min.y;
    for (glm::dvec3 at = centre; at.y > bottom - radius;) {
        const auto closest = collider.form->tree->closest(
            collider.from.inwards(at), static_cast<float>(deepestLook / collider.from.scale));
        if (!closest)
            break;
        const double gap = glm::distance(collider.from.outwards(glm::dvec3((*closest)[0])), at) - radius;
        if (gap < met)
            return centre.y - at.y;
        at.y -= gap;
    }
    return INFINITY;
}

bool isCarried(const Object& object, const Scene& scene, const Settlement& settlement)
{
    const auto ridesOnIt = [&](const Pin& pin) { return pin.on && pin.on->object == object.id; };
    return object.isBody() &&
           (std::ranges::count(settlement.contacts, object.name, &SettledContact::with) > 0 ||
            std::ranges::any_of(scene.objects, [&](const Object& other) {
                return other.as<Net>() && std::ranges::any_of(other.as<Net>()->listedPins, ridesOnIt);
            }));
}

} // namespace

ClearanceWatch::ClearanceWatch(const Scene& scene, const Settlement& settlement, Simulation& simulation,
                               const Object& ball)
    : m_ball(ball.id),
      m_radius(ball.as<Solid>()->shape.radius),
      m_floor(scene.world.floor),
      m_start(simulation.frame())
{
    for (const Object& object : scene.objects)
        if (const std::optional<Collider> standing = simulation.standing(object.id);
            standing && object.id != m_ball)
            m_site.push_back({object.id, *standing, isCarried(object, scene, settlement)});
}

std::optional<ObjectId> ClearanceWatch::inTheWayTo(double height) const
{
    const glm::dvec3 centre = m_start.bodies.at(m_ball).centre;
    for (const Obstacle& obstacle : m_site)
        if (roomUnder(obstacle.collider, centre, m_radius) <=
            std::max(0.0, centre.y - m_radius - height - touching))
            return obstacle.id;
    return std::nullopt;
}

void ClearanceWatch::follow(const Frame& before, const Frame& now, double lowest)
{
    // Each is measured from the height at which it was, so that what it has passed through counts.
    const auto topOf = [](const glm::dvec3& was, const glm::dvec3& is) {
        return glm::dvec3(is.x, std::max(was.y, is.y), is.z);
    };
    const BodyFrame& ball = now.bodies.at(m_ball);
    const BodyFrame& earlier = before.bodies.at(m_ball);
    const glm::dvec3 top = topOf(earlier.centre, ball.centre);
    // It may have turned back during the frame.
    const double reached = std::max(
        lowest + m_radius, std::min(ball.centre.y, earlier.centre.y + frameTime * earlier.pose.velocity.y));
    for (const Obstacle& obstacle : m_site) {
        if (obstacle.isCarried)
            continue;
        m_least = std::min(m_least, roomUnder(obstacle.collider, top, m_radius) - (top.y - reached));
        for (std::size_t net = 0; net < now.nets.size(); ++net) {
            for (Knot knot = 0; knot < now.nets[net].pose->positions.size(); ++knot) {
                const glm::dvec3 place = now.nets[net].position(knot);
                if (place.y >= m_start.nets[net].position(knot).y - m_radius)
                    continue;
                const glm::dvec3 from = topOf(before.nets[net].position(knot), place);
                m_least = std::min(m_least, roomUnder(obstacle.collider, from) - (from.y - place.y));
            }
        }
    }
}

bool ClearanceWatch::hasSunk(ObjectId net, double deepest) const
{
    return deepest < m_start.net(net)->bounds.min.y - touching;
}

std::optional<double> ClearanceWatch::clearance(double deepest) const
{
    const double least = std::min(m_least, m_floor ? deepest - *m_floor : INFINITY);
    return std::isfinite(least) ? std::optional(least < touching ? 0 : least) : std::nullopt;
}

} // namespace knotwork
