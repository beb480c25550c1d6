#include "core/physics/contact/CoupledContacts.h"

#include "core/physics/contact/ImpactZones.h"

#include <utility>

namespace knotwork {
namespace {

constexpr int mostRounds = 32;
constexpr int usualRounds = 2; ///< after a slice's first substep, while what is left is harmless
// Of the largest move that has to be stopped. A later substep starts from the last one's impulses, and so
// gets nearer.
constexpr float closeAtFirst = 0.005F;
constexpr float closeEnough = 0.02F;
// Bodies touch at few points, and their errors would add up to a walk or a spin. So they are solved more
// closely.
constexpr float closeForBodies = 2e-5F;
constexpr std::size_t blowProjections = 2000;    ///< at most, in a substep in which one bounces
constexpr std::size_t firstProjections = 50'000; ///< in a frame's first, which has no impulses to start from
constexpr int mostBlows = 64;                    ///< that are passed on from ball to ball in one substep
constexpr float warning = 3; ///< substeps before a waiting contact would close, that it is admitted

} // namespace

void CoupledContacts::beginSlice(const Slice& slice)
{
    m_slice = slice;
    m_isFresh = true;
    m_waiting.clear();
    m_admitted.clear();
    slice.contacts->forEach([&]<std::size_t N>(Contact<N>& contact) {
        if constexpr (N == 4) {
            if (contact.gap > Contact<N>::slop * contact.clearance) {
                m_waiting.push_back({contact.knots, contact.weights, contact.normal,
                                     -glm::dot(contact.normal, contact.slide), contact.gap, 0, &contact});
                return;
            }
        }
        if (!contact.isLone)
            m_admitted.of<N>().push_back(&contact);
    });
    for (Contact<4>* contact : slice.beginsFrame ? std::span<Contact<4>*>() : m_admitted.of<4>()) {
        const auto earlier = std::ranges::lower_bound(m_impulses, contact->knots, {}, &Impulse::knots);
        if (earlier != m_impulses.end() && earlier->knots == contact->knots) {
            contact->push = contact->lastPush = earlier->push;
            contact->drag = earlier->drag;
        }
    }
}

void CoupledContacts::endSlice()
{
    m_impulses.clear();
    for (const Contact<4>* contact : m_admitted.of<4>())
        if (const float kept = std::min(contact->push, contact->lastPush); kept > 0)
            m_impulses.push_back({contact->knots, kept, kept / contact->push * contact->drag});
    std::ranges::sort(m_impulses, {}, &Impulse::knots);
}

/// A blow crosses one ball before it reaches the next, as in Newton's cradle.
void CoupledContacts::passOnBlows()
{
    for (int blows = 0, before = -1; blows > before && blows < mostBlows;) {
        before = blows;
        for (Contact<0>& contact : m_slice.contacts->onBodies) {
            if (!contact.joinsBalls || !contact.isBlow(m_moves, m_slice.law))
                continue;
            contact.push = 0;
            contact.drag = glm::vec3(0);
            contact.aim(m_moves, m_slice.law);
            contact.solve(m_moves, m_slice.law.friction);
            contact.total +=
                std::exchange(contact.push, 0) * contact.normal + std::exchange(contact.drag, glm::vec3(0));
            ++blows;
        }
    }
}

void CoupledContacts::solveBodies()
{
    const std::vector<Contact<0>*>& contacts = m_near.of<0>();
    const bool bounces = std::ranges::any_of(contacts, &Contact<0>::bounces);
    const std::size_t most =
        m_isFresh && m_slice.beginsFrame ? firstProjections : (bounces ? blowProjections : 0);
    for (std::size_t done = 0; !contacts.empty() && done < most; done += contacts.size()) {
        float worst = 0;
        for (Contact<0>* contact : contacts)
            worst = std::max(worst, contact->solve(m_moves, m_slice.law.friction));
        if (std::sqrt(worst) <= closeForBodies * m_largestStop)
            break;
    }
    if (m_isFresh && m_slice.beginsFrame && !bounces) // they are the bodies' weights, and will last
        for (Contact<0>* contact : contacts)
            contact->lastPush = contact->push;
}

/// Many contacts are too far apart to close in this substep, however hard the others push.
void CoupledContacts::chooseNear()
{
    const float lastLargest = std::exchange(m_largestStop, 0);
    m_near.clear();
    m_admitted.forEach([&]<std::size_t N>(Contact<N>& contact) {
        const float stop = contact.aim(m_moves, m_slice.law);
        m_largestStop = std::max(m_largestStop, stop);
        if (N == 0 || m_isFresh || contact.push > 0 || -stop < 2 * std::max(lastLargest, m_largestStop))
            m_near.of<N>().push_back(&contact);
    });
}

float CoupledContacts::tolerance() const
{
    return (m_isFresh ? closeAtFirst : closeEnough) * std::max(m_largestStop, m_largestTow);
}

bool CoupledContacts::converge()
{
    for (int round = 1; round <= mostRounds; ++round) {
        float worst = m_slice.grip ? m_slice.grip->solve(m_moves) : 0;
        for (Tie& tie : m_slice.ties)
            worst = std::max(worst, tie.solve(m_moves));
        m_near.forEach(
            [&](auto& contact) { worst = std::max(worst, contact.solve(m_moves, m_slice.law.friction)); });
        if (std::sqrt(worst) <= tolerance() ||
            (!m_isFresh && round >= usualRounds && std::sqrt(worst) < m_slice.harmless))
            return true;
    }
    return false;
}

/// Returns whether any of them closes in this very substep.
bool CoupledContacts::admitClosing(bool isFirstLook)
{
    float largest = 0;
    for (std::size_t i = 0; i < m_waiting.size();) {
        Waiting& waiting = m_waiting[i];
        waiting.gap += isFirstLook ? waiting.widening : 0;
        glm::vec3 move(0);
        for (std::size_t k = 0; k < waiting.knots.size(); ++k)
            move += waiting.weights[k] * m_moves[waiting.knots[k]];
        waiting.widening = waiting.drift + glm::dot(waiting.normal, move);
        if (waiting.gap + warning * waiting.widening > 0) {
            ++i;
            continue;
        }
        waiting.contact->gap = waiting.gap;
        largest = std::max(largest, waiting.contact->aim(m_moves, m_slice.law));
        m_admitted.of<4>().push_back(waiting.contact);
        m_near.of<4>().push_back(waiting.contact);
        waiting = m_waiting.back();
        m_waiting.pop_back();
    }
    m_largestStop = std::max(m_largestStop, largest);
    return largest > std::min(tolerance(), m_slice.harmless);
}

int CoupledContacts::resolve(std::span<glm::vec3> moves)
{
    m_moves = moves;
    passOnBlows();
    chooseNear();
    m_near.forEach([&](auto& contact) { contact.resume(m_moves); });
    m_largestTow = 0;
    for (Tie& tie : m_slice.ties)
        m_largestTow = std::max(m_largestTow, std::sqrt(tie.solve(m_moves)));
    solveBodies();
    int lastResorts = 0;
    for (int look = 0; look == 0 || admitClosing(look == 1); ++look)
        if (!converge())
            lastResorts += mergeImpacts(m_near.of<4>(), m_near.of<3>(), *m_slice.motion, m_moves);
    m_admitted.forEach([&](auto& contact) { contact.finish(m_moves); });
    m_isFresh = false;
    return lastResorts;
}

} // namespace knotwork
