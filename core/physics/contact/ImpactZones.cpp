#include "core/physics/contact/ImpactZones.h"

#include <map>
#include <optional>

namespace knotwork {
namespace {

constexpr float leastLever = 0.05F; ///< of a contact's weights; with less, its pins cannot steer the rest

class ImpactZones {
public:
    ImpactZones(const Motion& motion, std::span<glm::vec3> moves) : m_motion(motion), m_moves(moves) {}

    /// Returns whether that changed a zone, which it can do only so often.
    template <std::size_t N>
    bool take(const Contact<N>& contact)
    {
        Zone* zone = nullptr;
        bool hasChanged = false;
        float freeWeight = 0;
        for (std::size_t i = 0; i < N; ++i) {
            if (m_motion.isHeld(contact.knots[i]))
                continue;
            freeWeight += contact.weights[i];
            Zone* other = zoneOf(contact.knots[i]);
            hasChanged = hasChanged || (zone && zone != other);
            zone = zone ? merged(zone, other) : other;
        }
        if (zone && !zone->lead && std::abs(freeWeight) > leastLever) {
            glm::vec3 plane = contact.slide;
            for (const Lever& lever : contact.levers)
                plane += lever.body ? lever.body->moveAt(lever.arm) : glm::dvec3(0);
            zone->lead = plane / freeWeight;
            hasChanged = true;
        }
        for (const Knot knot : contact.knots)
            if (!m_motion.isHeld(knot))
                m_moves[knot] = zone->move();
        return hasChanged;
    }

    /// Gives all their knots their moves.
    void apply()
    {
        for (const auto& [knot, zone] : m_zoneOf)
            m_moves[knot] = zone->move();
    }

private:
    struct Zone {
        std::vector<Knot> knots;
        double mass;
        glm::dvec3 momentum;
        std::optional<glm::vec3> lead; ///< the move of what it has met

        [[nodiscard]] glm::vec3 move() const { return lead.value_or(momentum / mass); }
    };

    Zone* zoneOf(Knot knot)
    {
        Zone*& zone = m_zoneOf[knot];
        if (!zone) {
            const double mass = 1 / double{m_motion.inverseMass[knot]};
            zone = &(m_zones[knot] = {{knot}, mass, mass * glm::dvec3(m_moves[knot])});
        }
        return zone;
    }

    Zone* merged(Zone* larger, Zone* smaller)
    {
        if (larger == smaller)
            return larger;
        if (larger->knots.size() < smaller->knots.size())
            std::swap(larger, smaller);
        for (const Knot knot : smaller->knots)
            m_zoneOf[knot] = larger;
        larger->knots.insert(larger->knots.end(), smaller->knots.begin(), smaller->knots.end());
        larger->mass += smaller->mass;
        larger->momentum += smaller->momentum;
        larger->lead = larger->lead ? larger->lead : smaller->lead;
        return larger;
    }

    const Motion& m_motion;
    std::span<glm::vec3> m_moves;
    std::map<Knot, Zone> m_zones; ///< by the knot that each began with
    std::map<Knot, Zone*> m_zoneOf;
};

} // namespace

int mergeImpacts(std::span<Contact<4>* const> betweenNets, std::span<Contact<3>* const> onElements,
                 const Motion& motion, std::span<glm::vec3> moves)
{
    ImpactZones zones(motion, moves);
    int failing = 0;
    const auto take = [&](const auto* contact) {
        const bool canPass = contact->follows == Follows::Nothing || contact->followsEdge();
        failing += canPass && contact->isFailing(moves) && zones.take(*contact) ? 1 : 0;
    };
    for (int before = -1; failing > before;) {
        before = failing;
        std::ranges::for_each(betweenNets, take);
        std::ranges::for_each(onElements, take);
        zones.apply();
    }
    return failing;
}

} // namespace knotwork
