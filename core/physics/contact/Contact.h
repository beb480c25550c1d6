// A contact keeps a point from approaching a plane by more than the gap between them. It does so with equal
// and opposite impulses on all that take part, and Coulomb's friction, by projected Gauss-Seidel (Catto,
// "Iterative Dynamics with Temporal Coherence", 2005). Speeds are moves in one substep.
#pragma once

#include "core/physics/contact/Motion.h"
#include "core/physics/contact/Rigid.h"

#include <algorithm>

namespace knotwork {

/// Where a contact takes hold of a body.
struct Lever {
    Rigid* body = nullptr;
    glm::dvec3 arm{0}; ///< from its centre
};

/// What is the same for all contacts of a frame.
struct ContactLaw {
    float friction;
    float recovery;    ///< the part of an overlap that a substep undoes
    float leastBounce; ///< a body that comes more slowly stays
};

/// What a contact finds its closest point on again at each substep: a round collider's axis or one of its
/// ends, or an edge or a corner of a collider's triangles.
enum class Follows : std::uint8_t { Nothing, Axis, Bottom, Top, Edge, Corner };

constexpr int theFloor = -1;

/// The point is a weighted sum of N knots, or with none, a part of a body. With weights of both signs the
/// plane lies between two parts of the nets.
template <std::size_t N>
struct Contact {
    static constexpr float slop =
        0.02F; ///< of the clearance: an overlap that is left alone, so that rest is still
    static constexpr float mostOverlap = 4; ///< clearances; a deeper one is undone no faster
    static constexpr float firmness = 0.5F; ///< of its approach, with which an overlap is undone besides

    /// Finds its masses, for these weights, levers and normal.
    void weigh()
    {
        float along = 0;
        for (std::size_t i = 0; i < N; ++i) {
            shares[i] = weights[i] * inverseMasses[i];
            along += weights[i] * shares[i];
        }
        float across = along;
        for (const Lever& lever : levers) {
            if (!lever.body)
                continue;
            const glm::mat3 response = lever.body->responseAt(lever.arm);
            const float own = glm::dot(normal, response * normal);
            along += own;
            // No direction in the plane gives way more than this.
            across += response[0][0] + response[1][1] + response[2][2] - own -
                      static_cast<float>(lever.body->inverseMass);
        }
        const bool canMove = along > 4 * heldInverseMass;
        mass = canMove ? 1 / along : 0;
        slipMass = canMove ? 1 / across : 0;
        isWeighed = true;
    }

    [[nodiscard]] glm::vec3 relativeMove(std::span<const glm::vec3> moves) const
    {
        glm::vec3 sum = -slide;
        for (std::size_t i = 0; i < N; ++i)
            sum += weights[i] * moves[knots[i]];
        for (std::size_t i = 0; i < levers.size(); ++i)
            if (levers[i].body)
                sum += (i == 0 ? -1.0 : 1.0) * levers[i].body->moveAt(levers[i].arm);
        return sum;
    }

    void apply(std::span<glm::vec3> moves, const glm::vec3& impulse) const
    {
        for (std::size_t i = 0; i < N; ++i)
            moves[knots[i]] += shares[i] * impulse;
        for (std::size_t i = 0; i < levers.size(); ++i)
            if (levers[i].body)
                levers[i].body->push(levers[i].arm, i == 0 ? -impulse : impulse);
    }

    /// Whether it closes in this substep, and fast enough to bounce.
    [[nodiscard]] bool isBlow(std::span<const glm::vec3> moves, const ContactLaw& law) const
    {
        return -glm::dot(normal, relativeMove(moves)) > std::max(gap, law.leastBounce);
    }

    /// Begins a substep, before any contact has acted. Returns how far it must stop the point.
    float aim(std::span<const glm::vec3> moves, const ContactLaw& law)
    {
        const float approach = -glm::dot(normal, relativeMove(moves));
        needed = -gap;
        if (gap < 0) { // undoing an overlap all at once would be a kick
            const float overlap = std::max(0.0F, -gap - slop * clearance);
            needed = std::min(overlap, std::min(overlap, mostOverlap * clearance) * law.recovery +
                                           firmness * std::max(approach, 0.0F));
        }
        if constexpr (N == 0) {
            bounces = isBlow(moves, law);
            needed = bounces ? std::max(needed, bounce() * approach) : needed;
        }
        return needed + approach;
    }

    /// Starts from the last substep's impulse, unless that was a blow.
    void resume(std::span<glm::vec3> moves)
    {
        const float kept = push > lastPush ? lastPush / push : 1;
        lastPush = push;
        if (push == 0)
            return;
        if (!isWeighed)
            weigh();
        push *= kept;
        drag = kept * (drag - glm::dot(drag, normal) * normal);
        apply(moves, push * normal + drag);
    }

    /// One projection. Returns the square of how far it moved the point.
    float solve(std::span<glm::vec3> moves, float friction)
    {
        const glm::vec3 relative = relativeMove(moves);
        const float along = glm::dot(normal, relative);
        if (push == 0 && along >= needed)
            return 0;
        if (!isWeighed)
            weigh();
        if (mass == 0)
            return 0;
        const float pushed = std::max(push + (needed - along) * mass, 0.0F);
        glm::vec3 dragged = drag - (relative - along * normal) * slipMass;
        const double most = friction * pushed; // an impulse's square may be too small for a float
        if (const double squared = glm::dot(glm::dvec3(dragged), glm::dvec3(dragged)); squared > most * most)
            dragged *= static_cast<float>(most / std::sqrt(squared));
        const glm::vec3 change = (pushed - push) * normal + dragged - drag;
        push = pushed;
        drag = dragged;
        apply(moves, change);
        const glm::vec3 moved = change * (1 / mass);
        return glm::dot(moved, moved);
    }

    /// Whether this substep would take it most of the way through.
    [[nodiscard]] bool isFailing(std::span<const glm::vec3> moves) const
    {
        const float distance = gap + clearance;
        return glm::dot(normal, relativeMove(moves)) <
               std::min(0.15F * clearance - distance, -1e-3F * clearance);
    }

    void finish(std::span<const glm::vec3> moves)
    {
        if (follows == Follows::Nothing)
            gap += glm::dot(normal, relativeMove(moves));
        if constexpr (N == 3)
            for (glm::vec3& end : followsEdge() ? edge : std::span<glm::vec3>())
                end += levers[0].body
                           ? glm::vec3(levers[0].body->moveAt(levers[0].arm + glm::dvec3(end - point)))
                           : slide;
        total += push * normal + drag;
    }

    [[nodiscard]] bool followsEdge() const { return follows == Follows::Edge || follows == Follows::Corner; }

    /// Of two bodies, the duller decides.
    [[nodiscard]] float bounce() const
    {
        return static_cast<float>(
            std::min(levers.back().body->bounce, levers[0].body ? levers[0].body->bounce : 1));
    }

    // As it is found.
    std::array<Knot, N> knots;
    std::array<float, N> weights;
    glm::vec3 normal;
    float gap;           ///< beyond the clearance
    float clearance;     ///< that the point keeps from the plane
    int with = theFloor; ///< the collider's number
    glm::vec3 slide{0};  ///< the plane's own move, unless it is a body's
    Follows follows = Follows::Nothing;
    bool joinsBalls = false;
    /// On the body that has the plane, and on the one that has the point.
    std::array<Lever, N == 0 ? 2 : (N == 4 ? 0 : 1)> levers{};

    std::array<glm::vec3, N == 3 ? 2 : 0> edge{}; ///< that it follows
    glm::vec3 point{0};                           ///< of what it follows, where it touches

    std::array<float, N> inverseMasses{};
    bool isLone = false;           ///< see LoneContacts
    bool isWeighed = false;        ///< most never touch, and need not be
    std::array<float, N> shares{}; ///< each knot's move for a unit of impulse
    float mass = 0, slipMass = 0;
    bool bounces = false;
    float needed = 0; ///< the least move along the normal
    // Impulses.
    float push = 0, lastPush = 0;
    glm::vec3 drag{0};
    glm::vec3 total{0}; ///< since it was found
};

/// All that may touch during a slice.
struct Contacts {
    std::vector<Contact<4>> betweenNets;
    std::vector<Contact<3>> onElements;
    std::vector<Contact<1>> onKnots;
    std::vector<Contact<0>> onBodies;

    template <class Visit>
    void forEachList(const Visit& visit)
    {
        visit(betweenNets);
        visit(onElements);
        visit(onKnots);
        visit(onBodies);
    }
    template <class Visit>
    void forEach(const Visit& visit)
    {
        forEachList([&](auto& list) { std::ranges::for_each(list, visit); });
    }
};

} // namespace knotwork
