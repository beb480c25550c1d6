#include "core/physics/contact/Ties.h"

#include <algorithm>

namespace knotwork {
namespace {

glm::dvec3 noLongerThan(double most, const glm::dvec3& vector)
{
    const double length = glm::length(vector);
    return length > most ? vector * (most / length) : vector;
}

} // namespace

void Tie::aim(const glm::dvec2& inverseMasses, const std::array<glm::dvec3, 2>& places, double dt)
{
    shares = inverseMasses;
    impulse = glm::dvec3(0);
    if (rail) {
        wanted = noLongerThan(topSpeed * dt, *rail * (point - places[0]));
        mass = glm::dmat3(1 / shares.x);
        return;
    }
    arm = body ? body->turn * (body->scale * point - body->offset) : glm::dvec3(0);
    wanted = noLongerThan(topSpeed * dt, (body ? body->centre + arm : places[1]) - places[0]);
    mass = glm::inverse(glm::dmat3(shares.x + shares.y) + (body ? body->responseAt(arm) : glm::dmat3(0)));
}

float Tie::solve(std::span<glm::vec3> moves)
{
    const glm::dvec3 missing =
        rail ? wanted - *rail * glm::dvec3(moves[knot])
             : wanted - glm::dvec3(moves[knot]) + (body ? body->moveAt(arm) : glm::dvec3(moves[other]));
    const glm::dvec3 change = mass * missing;
    impulse += change;
    moves[knot] += shares.x * change;
    if (body)
        body->push(arm, -change);
    else if (!rail)
        moves[other] -= shares.y * change;
    return static_cast<float>(glm::dot(missing, missing));
}

double Tie::finish()
{
    total += impulse;
    peak = std::max(peak, glm::length(impulse));
    return glm::dot(impulse, wanted);
}

void Grip::aim(double inverseMass, const glm::dvec3& place, double dt)
{
    constexpr double lag = 0.025; // s, which smooths the steps in which a mouse moves
    const glm::dvec3 way = goal - (body ? body->centre : place);
    const double stoppable = std::sqrt(0.5 * force / mass * glm::length(way)); // with a quarter of its force
    wanted = noLongerThan(std::min(stoppable, topSpeed), way / lag) * dt;
    share = body ? body->inverseMass : inverseMass;
    most = force * dt * dt;
    impulse = glm::dvec3(0);
}

float Grip::solve(std::span<glm::vec3> moves)
{
    const glm::dvec3 next =
        noLongerThan(most, impulse + (wanted - (body ? body->move : glm::dvec3(moves[knot]))) / share);
    const glm::dvec3 moved = share * (next - impulse);
    impulse = next;
    if (body)
        body->move += moved;
    else
        moves[knot] += moved;
    return static_cast<float>(glm::dot(moved, moved));
}

double Grip::finish(std::span<const glm::vec3> moves) const
{
    return glm::dot(impulse, body ? body->move : glm::dvec3(moves[knot]));
}

} // namespace knotwork
