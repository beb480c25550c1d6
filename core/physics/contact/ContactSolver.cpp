#include "core/physics/contact/ContactSolver.h"

#include <cassert>

namespace knotwork {
namespace {

constexpr int freshRounds = 32; ///< at most, in a slice's first substep
constexpr int laterRounds = 4;
constexpr float closeEnough = 0.02F; ///< of the largest move that has to be stopped
constexpr int freezingRounds = 64;
constexpr int gentleFreezingRounds = 4; ///< in which the knots keep their momentum

/// The last resort: the knots of a contact that is about to fail go with its plane. Returns whether any had not.
template <std::size_t N>
bool freeze(const Contact<N>& contact, bool keepsMomentum, const Motion& motion, std::span<glm::vec3> moves)
{
    glm::dvec3 common(0);
    if constexpr (N == 4) {
        double mass = 0;
        for (const Knot knot : contact.knots) {
            mass += 1 / double{motion.inverseMass[knot]};
            common += motion.isHeld(knot) ? glm::dvec3(0) : glm::dvec3(moves[knot]) / double{motion.inverseMass[knot]};
        }
        common *= keepsMomentum ? 1 / mass : 0;
    } else {
        const Lever& lever = contact.levers[0];
        common = lever.body ? lever.body->moveAt(lever.arm) : glm::dvec3(contact.slide);
    }
    bool changed = false;
    for (const Knot knot : contact.knots) {
        if (motion.isHeld(knot) || moves[knot] == glm::vec3(common))
            continue;
        moves[knot] = common;
        changed = true;
    }
    return changed;
}

} // namespace

ContactSolver::ContactSolver(std::vector<Shell::Layer> layers) : m_shell(std::move(layers)), m_active(m_shell.layers.size())
{
    for (std::vector<glm::vec3>* list : {&m_motion.at, &m_motion.move, &m_moves, &m_places})
        list->resize(m_shell.built.size());
    m_motion.inverseMass.resize(m_shell.built.size());
}

glm::dvec3 ContactSolver::placeOf(Knot knot) const
{
    const std::size_t layer = m_shell.layerOf[knot];
    return m_cast.members[layer].origin + m_knots[layer].place(knot - m_shell.spans[layer].first);
}

void ContactSolver::readPlaces(std::vector<glm::vec3>& places, bool afterMoves) const
{
    for (std::size_t layer = 0; layer < m_knots.size(); ++layer) {
        const KnotAccess knots = m_knots[layer];
        const glm::dvec3 offset = m_cast.members[layer].origin - m_origin;
        const Knot first = m_shell.spans[layer].first;
        for (Knot knot = 0; knot < knots.offsets.size(); ++knot)
            places[first + knot] = offset + knots.place(knot) + (afterMoves ? glm::dvec3(knots.move(knot)) : glm::dvec3(0));
    }
}

void ContactSolver::beginFrame(Cast cast, const World& world, int substeps)
{
    assert(cast.members.size() == m_shell.layers.size());
    m_cast = std::move(cast);
    m_origin = m_cast.members.empty() ? glm::dvec3(0) : m_cast.members[0].origin;
    m_substeps = substeps;
    m_done = 0;
    m_report = {};
    // A body that would rise by less than a millimetre, or than three substeps undo, has come to lie.
    const double dt = frameTime / substeps;
    const double gravity = std::abs(world.gravity);
    m_law = {static_cast<float>(world.friction), 1 / static_cast<float>(substeps + 1),
             static_cast<float>(dt * std::max(std::sqrt(2 * gravity * 0.001), 3 * gravity * dt))};

    m_knots.clear();
    for (std::size_t layer = 0; layer < m_cast.members.size(); ++layer) {
        const KnotAccess& knots = m_knots.emplace_back(m_cast.members[layer].mover->knots());
        for (Knot knot = 0; knot < knots.offsets.size(); ++knot)
            m_motion.inverseMass[m_shell.spans[layer].first + knot] = knots.inverseMass(knot);
    }
    readPlaces(m_motion.at, false);
    m_search.beginFrame(m_cast.colliders, m_cast.ties, m_origin, world.floor, world.gravity, m_motion);
    m_rounds.resize(m_cast.colliders.size());
    for (std::size_t number = 0; number < m_rounds.size(); ++number)
        if (const Collider& collider = m_cast.colliders[number]; collider.form->isRound())
            m_rounds[number] = Round(*collider.form, collider.from, m_origin);
}

int ContactSolver::beginSlice()
{
    int left = m_substeps - m_done;
    for (std::size_t layer = 0; layer < m_knots.size(); ++layer) {
        const Shell::Span& span = m_shell.spans[layer];
        left = std::min(left, m_cast.members[layer].mover->foresee(std::span(m_motion.move).subspan(span.first, span.end - span.first)));
    }
    const int longest = m_search.longestSlice(m_motion.move, m_substeps);
    const int slices = (left + longest - 1) / longest; // which share what is left evenly
    m_length = (left + slices - 1) / slices;
    for (glm::vec3& move : m_motion.move)
        move *= static_cast<float>(m_length);

    m_search.find({m_done, m_length, m_substeps}, m_motion, m_contacts);
    slideWithPins();
    chooseActiveKnots();
    m_isFresh = true;
    return m_length;
}

/// A held knot's own move is not among the moves that contacts see, so it counts as the plane's.
void ContactSolver::slideWithPins()
{
    m_contacts.forEach([&](auto& contact) {
        for (std::size_t i = 0; i < contact.knots.size(); ++i)
            if (m_motion.isHeld(contact.knots[i]))
                contact.slide -= contact.weights[i] / static_cast<float>(m_length) * m_motion.move[contact.knots[i]];
    });
}

void ContactSolver::chooseActiveKnots()
{
    m_uses.assign(m_motion.at.size(), 0);
    const auto use = [&](Knot knot, int times) {
        if (knot != Face::none)
            m_uses[knot] = std::min(m_uses[knot] + times, 2);
    };
    m_hasRounds = false;
    m_contacts.forEach([&](const auto& contact) {
        for (const Knot knot : contact.knots)
            use(knot, 1);
        m_hasRounds = m_hasRounds || contact.follows != Follows::Nothing;
    });
    for (const Tie& tie : m_cast.ties) {
        use(tie.knot, 2);
        use(tie.other, 2);
    }
    use(m_cast.grip ? m_cast.grip->knot : Face::none, 2);
    for (std::size_t layer = 0; layer < m_active.size(); ++layer) {
        m_active[layer].clear();
        for (Knot knot = m_shell.spans[layer].first; knot < m_shell.spans[layer].end; ++knot)
            if (m_uses[knot] > 0)
                m_active[layer].push_back(knot - m_shell.spans[layer].first);
    }
    const auto isAlone = [&](const Contact<1>& contact) { return m_uses[contact.knots[0]] == 1 && !contact.levers[0].body; };
    m_alone.clear();
    std::ranges::copy_if(m_contacts.onKnots, std::back_inserter(m_alone), isAlone);
    std::erase_if(m_contacts.onKnots, isAlone);
}

bool ContactSolver::isIdle() const
{
    return m_contacts.onBodies.empty() && !m_cast.grip && std::ranges::all_of(m_active, &std::vector<Knot>::empty);
}

void ContactSolver::followRounds()
{
    for (std::size_t number = 0; number < m_rounds.size(); ++number)
        if (const Collider& collider = m_cast.colliders[number]; collider.body && collider.form->isRound())
            m_rounds[number] = Round(*collider.form, collider.body->stance(), m_origin);
    const auto follow = [&]<std::size_t N>(std::vector<Contact<N>>& contacts) {
        for (Contact<N>& contact : contacts) {
            if (contact.follows == Follows::Nothing)
                continue;
            const glm::vec3 point = m_rounds[contact.with].follow(contact, m_places);
            Lever& lever = contact.levers[0];
            if (lever.body)
                lever.arm = m_origin + glm::dvec3(point) - lever.body->centre;
            contact.isWeighed = contact.isWeighed && N == 1 && !lever.body;
        }
    };
    follow(m_alone);
    follow(m_contacts.onKnots);
    follow(m_contacts.onElements);
}

float ContactSolver::aimTies()
{
    const double dt = frameTime / m_substeps;
    const auto inverseMassOf = [&](Knot knot) { return knot == Face::none ? 0 : m_motion.inverseMass[knot]; };
    const auto placeIfAny = [&](Knot knot) { return knot == Face::none ? glm::dvec3(0) : placeOf(knot); };
    float largest = 0;
    for (Tie& tie : m_cast.ties) {
        tie.aim({inverseMassOf(tie.knot), inverseMassOf(tie.other)}, {placeOf(tie.knot), placeIfAny(tie.other)}, dt);
        largest = std::max(largest, tie.solve(m_moves));
    }
    if (std::optional<Grip>& grip = m_cast.grip)
        grip->aim(inverseMassOf(grip->knot), placeIfAny(grip->knot), dt);
    return std::sqrt(largest);
}

void ContactSolver::solveCoupled()
{
    float largest = 0;
    m_contacts.forEach([&](auto& contact) { largest = std::max(largest, contact.aim(m_moves, m_law)); });
    m_contacts.forEach([&](auto& contact) { contact.resume(m_moves); });
    largest = std::max(largest, aimTies());
    for (int round = 0; round < (m_isFresh ? freshRounds : laterRounds); ++round) {
        float worst = m_cast.grip ? m_cast.grip->solve(m_moves) : 0;
        for (Tie& tie : m_cast.ties)
            worst = std::max(worst, tie.solve(m_moves));
        m_contacts.forEach([&](auto& contact) { worst = std::max(worst, contact.solve(m_moves, m_law.friction)); });
        if (std::sqrt(worst) <= closeEnough * largest)
            return;
    }
    freezeFailing();
}

void ContactSolver::freezeFailing()
{
    bool hasFrozen = true;
    for (int round = 0; hasFrozen && round < freezingRounds; ++round) {
        hasFrozen = false;
        const auto freezeAmong = [&](const auto& contacts) {
            for (const auto& contact : contacts) {
                if (contact.follows != Follows::Nothing || !contact.isFailing(m_moves) ||
                    !freeze(contact, round < gentleFreezingRounds, m_motion, m_moves))
                    continue;
                hasFrozen = true;
                m_report.lastResorts += round == 0 ? 1 : 0;
            }
        };
        freezeAmong(m_contacts.betweenNets);
        freezeAmong(m_contacts.onElements);
    }
}

void ContactSolver::resolveSubstep()
{
    for (std::size_t layer = 0; layer < m_active.size(); ++layer) {
        const KnotAccess knots = m_knots[layer];
        const Knot first = m_shell.spans[layer].first;
        const glm::dvec3 offset = m_cast.members[layer].origin - m_origin;
        for (const Knot knot : m_active[layer]) {
            m_moves[first + knot] = knots.move(knot);
            if (m_hasRounds)
                m_places[first + knot] = offset + knots.place(knot);
        }
    }
    if (m_hasRounds)
        followRounds();

    for (Contact<1>& contact : m_alone) {
        contact.push = 0;
        contact.drag = glm::vec3(0);
        if (contact.aim(m_moves, m_law) > 0)
            contact.solve(m_moves, m_law.friction);
        contact.finish(m_moves);
    }
    solveCoupled();
    m_contacts.forEach([&](auto& contact) { contact.finish(m_moves); });
    double work = m_cast.grip ? m_cast.grip->finish(m_moves) : 0;
    for (Tie& tie : m_cast.ties)
        work += tie.finish();
    m_report.work += work * m_substeps * m_substeps / (frameTime * frameTime);
    m_isFresh = false;

    for (std::size_t layer = 0; layer < m_active.size(); ++layer) {
        const KnotAccess knots = m_knots[layer];
        const Knot first = m_shell.spans[layer].first;
        for (const Knot knot : m_active[layer])
            knots.setMove(knot, m_moves[first + knot]);
    }
}

void ContactSolver::endSlice()
{
    const double perSquaredStep = std::pow(m_substeps / frameTime, 2);
    const auto tally = [&]<std::size_t N>(const Contact<N>& contact) {
        if (contact.total == glm::vec3(0))
            return;
        const glm::dvec3 total = contact.total;
        m_report.work += perSquaredStep * glm::dot(total, glm::dvec3(contact.slide));
        if constexpr (N > 0) {
            const int layer = m_shell.layerOf[contact.knots.front()];
            const int other = m_shell.layerOf[contact.knots.back()];
            const glm::dvec3 force = total * (perSquaredStep / m_substeps);
            const auto add = [&](const ContactReport::Pair& pair, const glm::dvec3& part) {
                m_report.forces.try_emplace(pair, 0).first->second += part;
            };
            if (N < 4) {
                add({layer, contact.with, false}, force);
            } else if (layer != other) {
                add({layer, other, true}, force);
                add({other, layer, true}, -force);
            }
        }
    };
    m_contacts.forEach(tally);
    std::ranges::for_each(m_alone, tally);

    m_done += m_length;
    readPlaces(m_places, true);
    for (const auto& [knot, place] : m_search.strays(m_motion, m_places)) {
        const KnotAccess& knots = m_knots[m_shell.layerOf[knot]];
        const Knot own = knot - m_shell.spanOf(knot).first;
        knots.displace(own, place - m_places[knot] + knots.move(own));
        knots.setMove(own, glm::vec3(0));
        m_places[knot] = place;
        ++m_report.lastResorts;
    }
    std::swap(m_motion.at, m_places);
}

} // namespace knotwork
