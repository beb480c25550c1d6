#include "core/physics/contact/ContactSolver.h"
#include "core/physics/contact/BodyContacts.h"

#include <cassert>
#include <climits>
#include <utility>

namespace knotwork {
namespace {

constexpr float harmless = 0.005F; ///< of the least clearance
constexpr int firstSlices = 16;    ///< to a frame, as it begins
constexpr int looks = 48;          ///< in a frame, at whether moves are as foreseen
constexpr int shortestRun = 4;     ///< substeps between two looks
constexpr float mostGrowth = 6;    ///< of a slice over the one before
constexpr float blowOnPin = 4;     ///< least bounces in a slice, which is more than a body's weight gives
constexpr float onPin = 0.9F;      ///< of a contact's weights

template <std::size_t N>
bool isOnPin(const Contact<N>& contact, const Motion& motion)
{
    float held = 0;
    for (std::size_t i = 0; i < N; ++i)
        held += motion.isHeld(contact.knots[i]) ? contact.weights[i] : 0;
    return held > onPin;
}

} // namespace

ContactSolver::ContactSolver(std::vector<Shell::Layer> layers)
    : m_shell(std::move(layers)), m_shared(m_shell.layers.size()), m_active(m_shell.layers.size())
{
    for (std::vector<glm::vec3>* list : {&m_motion.at, &m_motion.move, &m_moves, &m_places})
        list->resize(m_shell.built.size());
    m_motion.inverseMass.resize(m_shell.built.size());
    m_harmless = m_shell.clearances.empty() ? 0 : harmless * std::ranges::min(m_shell.clearances);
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
            places[first + knot] =
                offset + knots.place(knot) + (afterMoves ? glm::dvec3(knots.move(knot)) : glm::dvec3(0));
    }
}

void ContactSolver::beginFrame(Cast cast, const World& world, int substeps)
{
    assert(cast.members.size() == m_shell.layers.size());
    m_cast = std::move(cast);
    m_origin = m_cast.members.empty() ? glm::dvec3(0) : m_cast.members[0].origin;
    m_substeps = substeps;
    m_done = 0;
    m_foreseeable = std::max(1, substeps / firstSlices);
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

void ContactSolver::beginSlice()
{
    int left = m_substeps - m_done;
    for (std::size_t layer = 0; layer < m_knots.size(); ++layer) {
        const Shell::Span& span = m_shell.spans[layer];
        left = std::min(left, m_cast.members[layer].mover->foresee(
                                  std::span(m_motion.move).subspan(span.first, span.end - span.first)));
    }
    const int longest = std::min(m_search.longestSlice(m_motion.move, m_substeps),
                                 m_search.hasPlanes() ? m_foreseeable : INT_MAX);
    const int slices = (left + longest - 1) / longest; // which share what is left evenly
    m_length = (left + slices - 1) / slices;
    for (glm::vec3& move : m_motion.move)
        move *= static_cast<float>(m_length);

    std::vector<Contact<0>> earlier = std::exchange(m_contacts.onBodies, {});
    m_search.find({m_done, m_length, m_substeps}, m_motion, m_contacts);
    if (m_done > 0)
        inheritImpulses(std::move(earlier), m_contacts.onBodies);
    if (m_done == 0)
        m_contacts.forEach([&]<std::size_t N>(const Contact<N>& contact) {
            if constexpr (N == 1 || N == 3)
                m_report.hasBodyInNet =
                    m_report.hasBodyInNet ||
                    (contact.levers[0].body && contact.gap < -Contact<N>::mostOverlap * contact.clearance);
        });
    slideWithPins();
    chooseActiveKnots();
    m_lone.beginSlice(m_contacts.onKnots, m_shell, m_motion, m_knots, m_rounds);
    m_coupled.beginSlice({&m_contacts, m_cast.ties, m_cast.grip ? &*m_cast.grip : nullptr, &m_motion, m_law,
                          m_harmless, m_done == 0});
    m_taken = 0;
}

bool ContactSolver::hasStrayed() const
{
    const float part = static_cast<float>(m_taken) / static_cast<float>(m_length);
    for (std::size_t layer = 0; layer < m_active.size(); ++layer) {
        const KnotAccess knots = m_knots[layer];
        const Shell::Span& span = m_shell.spans[layer];
        const glm::dvec3 offset = m_cast.members[layer].origin - m_origin;
        for (const Knot knot : m_active[layer]) {
            const glm::vec3 miss = glm::vec3(offset + knots.place(knot)) + knots.move(knot) -
                                   m_motion.at[span.first + knot] - part * m_motion.move[span.first + knot];
            if (glm::dot(miss, miss) > span.thickness * span.thickness)
                return true;
        }
    }
    return false;
}

int ContactSolver::nextRun()
{
    int run = m_length - m_taken;
    if (run > 0 && m_search.hasPlanes() && !isIdle())
        run = m_taken > 0 && hasStrayed() ? 0 : std::min(run, std::max(shortestRun, m_substeps / looks));
    m_taken += run;
    return run;
}

/// A held knot's own move is not among the moves that contacts see, so it counts as the plane's.
void ContactSolver::slideWithPins()
{
    m_contacts.forEach([&](auto& contact) {
        for (std::size_t i = 0; i < contact.knots.size(); ++i)
            if (m_motion.isHeld(contact.knots[i]))
                contact.slide -=
                    contact.weights[i] / static_cast<float>(m_length) * m_motion.move[contact.knots[i]];
    });
}

void ContactSolver::chooseActiveKnots()
{
    m_uses.assign(m_motion.at.size(), 0);
    const auto use = [&](Knot knot, int times) {
        if (knot != Face::none)
            m_uses[knot] = std::min(m_uses[knot] + times, 2);
    };
    m_contacts.forEach([&]<std::size_t N>(const Contact<N>& contact) {
        int times = 2;
        if constexpr (N == 1)
            times = contact.levers[0].body ? 2 : 1;
        for (const Knot knot : contact.knots)
            use(knot, times);
    });
    for (const Tie& tie : m_cast.ties) {
        use(tie.knot, 2);
        use(tie.other, 2);
    }
    use(m_cast.grip ? m_cast.grip->knot : Face::none, 2);
    for (std::size_t layer = 0; layer < m_active.size(); ++layer) {
        m_active[layer].clear();
        m_shared[layer].clear();
        const Shell::Span& span = m_shell.spans[layer];
        for (Knot knot = span.first; knot < span.end; ++knot) {
            if (m_uses[knot] > 0)
                m_active[layer].push_back(knot - span.first);
            if (m_uses[knot] > 1)
                m_shared[layer].push_back(knot - span.first);
        }
    }
    for (Contact<1>& contact : m_contacts.onKnots)
        contact.isLone = m_uses[contact.knots[0]] == 1;
    const auto follows = [](const auto& contact) {
        return contact.follows != Follows::Nothing && !contact.isLone;
    };
    m_hasRounds = std::ranges::any_of(m_contacts.onKnots, follows) ||
                  std::ranges::any_of(m_contacts.onElements, follows);
}

bool ContactSolver::isIdle() const
{
    return m_contacts.onBodies.empty() && !m_cast.grip &&
           std::ranges::all_of(m_active, &std::vector<Knot>::empty);
}

void ContactSolver::followRounds()
{
    for (std::size_t number = 0; number < m_rounds.size(); ++number)
        if (const Collider& collider = m_cast.colliders[number]; collider.body && collider.form->isRound())
            m_rounds[number] = Round(*collider.form, collider.body->stance(), m_origin);
    const auto follow = [&]<std::size_t N>(std::vector<Contact<N>>& contacts) {
        for (Contact<N>& contact : contacts) {
            if (contact.follows == Follows::Nothing || contact.isLone)
                continue;
            if constexpr (N == 3)
                contact.point = contact.followsEdge() ? followEdge(contact, m_places)
                                                      : m_rounds[contact.with].follow(contact, m_places);
            else
                contact.point = m_rounds[contact.with].follow(contact, m_places);
            Lever& lever = contact.levers[0];
            if (lever.body)
                lever.arm = m_origin + glm::dvec3(contact.point) - lever.body->centre;
            contact.isWeighed = contact.isWeighed && N == 1 && !lever.body;
        }
    };

    follow(m_contacts.onKnots);
    follow(m_contacts.onElements);
}

void ContactSolver::aimTies()
{
    const double dt = frameTime / m_substeps;
    const auto inverseMassOf = [&](Knot knot) { return knot == Face::none ? 0 : m_motion.inverseMass[knot]; };
    const auto placeIfAny = [&](Knot knot) { return knot == Face::none ? glm::dvec3(0) : placeOf(knot); };
    for (Tie& tie : m_cast.ties)
        tie.aim({inverseMassOf(tie.knot), inverseMassOf(tie.other)},
                {placeOf(tie.knot), placeIfAny(tie.other)}, dt);
    if (std::optional<Grip>& grip = m_cast.grip)
        grip->aim(inverseMassOf(grip->knot), placeIfAny(grip->knot), dt);
}

void ContactSolver::resolveSubstep()
{
    for (std::size_t layer = 0; layer < m_active.size(); ++layer) {
        const KnotAccess knots = m_knots[layer];
        const Knot first = m_shell.spans[layer].first;
        const glm::dvec3 offset = m_cast.members[layer].origin - m_origin;
        for (const Knot knot : m_shared[layer]) {
            m_moves[first + knot] = knots.move(knot);
            if (m_hasRounds)
                m_places[first + knot] = offset + knots.place(knot);
        }
    }
    if (m_hasRounds)
        followRounds();

    m_lone.resolve(m_law);
    aimTies();
    m_report.lastResorts += m_coupled.resolve(m_moves);
    double work = m_cast.grip ? m_cast.grip->finish(m_moves) : 0;
    for (Tie& tie : m_cast.ties)
        work += tie.finish();
    m_report.work += work * m_substeps * m_substeps / (frameTime * frameTime);

    for (std::size_t layer = 0; layer < m_active.size(); ++layer) {
        const KnotAccess knots = m_knots[layer];
        const Knot first = m_shell.spans[layer].first;
        for (const Knot knot : m_shared[layer])
            knots.setMove(knot, m_moves[first + knot]);
    }
}

/// A steady force takes a knot off its foreseen way by the square of the time. That must stay within a
/// thickness.
int ContactSolver::foreseeableSubsteps() const
{
    const float part = static_cast<float>(m_taken) / static_cast<float>(m_length);
    float growth = mostGrowth;
    for (const Shell::Span& span : m_shell.spans) {
        float worst = 0;
        for (Knot knot = span.first; knot < span.end; ++knot) {
            const glm::vec3 miss = m_places[knot] - m_motion.at[knot] - part * m_motion.move[knot];
            worst = std::max(worst, glm::dot(miss, miss));
        }
        growth = std::min(growth, std::sqrt(span.thickness / std::sqrt(worst)));
    }
    return std::max(1, static_cast<int>(growth * static_cast<float>(m_taken)));
}

void ContactSolver::endSlice()
{
    const double perSquaredStep = std::pow(m_substeps / frameTime, 2);
    std::pair<const ContactReport::Pair, glm::dvec3>* last = nullptr;
    const auto tally = [&]<std::size_t N>(const Contact<N>& contact) {
        if (contact.total == glm::vec3(0))
            return;
        const glm::dvec3 total = contact.total;
        m_report.work += perSquaredStep * glm::dot(total, glm::dvec3(contact.slide));
        if constexpr (N == 0) {
            for (const Lever& lever : contact.levers)
                if (lever.body)
                    lever.body->hasStruck = true;
        } else {
            if constexpr (N < 4)
                if (Rigid* body = contact.levers[0].body;
                    body && isOnPin(contact, m_motion) &&
                    body->inverseMass * glm::length(total) > blowOnPin * m_law.leastBounce)
                    body->hasStruckPin = true;
            const int layer = m_shell.layerOf[contact.knots.front()];
            const int other = m_shell.layerOf[contact.knots.back()];
            const glm::dvec3 force = total * (perSquaredStep / m_substeps);
            const auto add = [&](const ContactReport::Pair& pair, const glm::dvec3& part) {
                if (!last || last->first != pair) // as a rule, it is the same
                    last = &*m_report.forces.try_emplace(pair, 0).first;
                last->second += part;
            };
            if (N < 4) {
                add({layer, contact.with, false}, force);
            } else if (layer != other) {
                add({layer, other, true}, force);
                add({other, layer, true}, -force);
            }
        }
    };
    m_lone.endSlice();
    m_coupled.endSlice();
    m_contacts.forEach(tally);

    m_done += m_taken;
    if (m_taken < m_length)
        m_search.endEarly(static_cast<double>(m_taken) / m_length);
    readPlaces(m_places, true);
    if (m_search.hasPlanes())
        m_foreseeable = foreseeableSubsteps();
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
