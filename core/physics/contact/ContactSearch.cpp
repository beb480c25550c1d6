#include "core/physics/contact/ContactSearch.h"

#include "core/physics/World.h"
#include "core/physics/contact/BodyContacts.h"

#include <bit>
#include <climits>
#include <tbb/concurrent_vector.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>
#include <utility>

namespace knotwork {
namespace {

constexpr int fewestSlices = 6;      ///< in a frame
constexpr int fewestBodySlices = 16; ///< for bodies, whose contacts keep their planes while they turn
constexpr float furthestMove = 4;    ///< thicknesses in a slice, for a knot among planes
/// A point that is nearly all pin would need a lever that throws the free knots away.
constexpr float leastFreeWeight = 0.05F;
constexpr std::size_t knotsPerTask = 1024;
constexpr int noPartner = INT_MIN;

int partnerOfLayer(int layer)
{
    return -2 - layer;
}

void findLongestSides(const Shell& shell, Motion& motion)
{
    motion.longest.assign(motion.at.size(), 0);
    for (const Shell::Element& element : shell.elements) {
        const auto [a, b, c] = element.knots;
        const glm::mat3 sides(motion.at[a] - motion.at[b], motion.at[b] - motion.at[c],
                              motion.at[c] - motion.at[a]);
        const float longest = std::sqrt(std::max(
            {glm::dot(sides[0], sides[0]), glm::dot(sides[1], sides[1]), glm::dot(sides[2], sides[2])}));
        for (const Knot knot : element.knots)
            motion.longest[knot] = std::max(motion.longest[knot], longest);
    }
}

} // namespace

ContactSearch::ContactSearch(const Shell& shell) : m_shell(shell)
{
    if (std::ranges::any_of(shell.layers, &Shell::Layer::selfCollision))
        m_pairs.emplace(shell);
}

void ContactSearch::beginFrame(std::span<const Collider> colliders, std::span<const Tie> ties,
                               const glm::dvec3& origin, std::optional<double> floor, double gravity,
                               Motion& motion)
{
    const std::vector<int> lastMeshes = std::exchange(m_meshes, {});
    m_rounds.clear();
    bool isStill = m_origin == origin && std::ranges::equal(colliders, m_colliders);
    for (int number = 0; number < std::ssize(colliders) && !motion.at.empty(); ++number) {
        const Collider& collider = colliders[number];
        const bool stands = !collider.body && collider.from == collider.to;
        bool isRound = collider.form->isRound() && (stands || collider.body);
        // Triangles have two sides, so they can hold a net that lies inside a fixed solid.
        const Round round = isRound ? Round(*collider.form, collider.from, origin) : Round();
        for (Knot knot = 0; isRound && stands && knot < motion.at.size(); ++knot)
            isRound = round.distanceTo(motion.at[knot]) > -m_shell.spanOf(knot).thickness;
        (isRound ? m_rounds : m_meshes).push_back(number);
        isStill = isStill && (isRound || stands);
    }
    m_colliders.assign(colliders.begin(), colliders.end());
    m_hasBodies =
        std::ranges::any_of(colliders, [](const Collider& collider) { return collider.body != nullptr; });
    m_origin = origin;
    m_mustAskAgain = false;
    m_floor = floor;
    m_gravity = gravity;
    spareTiedKnots(ties);
    m_joints = SeamJoints(ties);
    if (!colliders.empty())
        findLongestSides(m_shell, motion);
    if (m_meshes.empty())
        m_meshContacts.reset();
    else
        (m_meshContacts ? *m_meshContacts : m_meshContacts.emplace(m_shell))
            .beginFrame(isStill && m_meshes == lastMeshes);
}

/// A rope that is tied to a point inside a body runs through that body, and two nets meet where they are
/// tied.
void ContactSearch::spareTiedKnots(std::span<const Tie> ties)
{
    std::vector<std::array<std::int64_t, 3>> keys;
    std::vector<float> depths;
    for (const Tie& tie : ties) {
        const auto surface =
            tie.body ? m_colliders[tie.with].form->tree->closest(tie.point, INFINITY) : std::nullopt;
        depths.push_back(surface ? static_cast<float>(tie.body->scale) *
                                       glm::distance((*surface)[0], glm::vec3(tie.point))
                                 : 0);
        keys.push_back({tie.knot,
                        tie.body ? std::int64_t{-1} - tie.with : (tie.isStitch ? Face::none : tie.other),
                        std::bit_cast<std::int32_t>(depths.back())});
    }
    if (keys == m_sparedFor)
        return;
    m_sparedFor = keys;
    m_spared.assign(ties.empty() ? 0 : m_shell.built.size(), noPartner);
    const auto spare = [&](Knot tied, float depth, int partner) {
        const Shell::Span& span = m_shell.spanOf(tied);
        for (Knot knot = span.first; knot < span.end; ++knot)
            if (glm::distance(m_shell.built[knot], m_shell.built[tied]) < depth + 2 * span.thickness)
                m_spared[knot] = partner;
    };
    for (std::size_t i = 0; i < ties.size(); ++i) {
        if (ties[i].rail || ties[i].isStitch)
            continue;
        spare(ties[i].knot, depths[i],
              ties[i].body ? ties[i].with : partnerOfLayer(m_shell.layerOf[ties[i].other]));
        if (!ties[i].body)
            spare(ties[i].other, 0, partnerOfLayer(m_shell.layerOf[ties[i].knot]));
    }
}

int ContactSearch::longestSlice(std::span<const glm::vec3> moves, int substeps) const
{
    const bool bodiesMeet = m_hasBodies && (m_floor || m_colliders.size() > 1);
    double longest = static_cast<double>(substeps) / (bodiesMeet ? fewestBodySlices : fewestSlices);
    double travel = 0; // in a substep
    for (const int number : m_meshes) {
        const Collider& collider = m_colliders[number];
        travel = std::max(
            travel, collider.body
                        ? Collider{collider.form, collider.body->stance(), collider.body->stance(1)}.travel()
                        : collider.travel() / substeps);
    }
    for (const Shell::Span& span : hasPlanes() ? m_shell.spans : std::span<const Shell::Span>()) {
        float fastest = 0;
        for (Knot knot = span.first; knot < span.end; ++knot)
            fastest = std::max(fastest, glm::dot(moves[knot], moves[knot]));
        longest = std::min(
            {longest, double{furthestMove * span.thickness / std::sqrt(fastest)}, span.thickness / travel});
    }
    return std::max(1, static_cast<int>(longest));
}

/// The nets mind the floor themselves, but what lies on a knot must not push it through.
void ContactSearch::findOnFloor(const Motion& motion, Contacts& contacts) const
{
    for (Knot knot = 0; knot < motion.at.size(); ++knot) {
        const auto height = static_cast<float>(motion.at[knot].y - (*m_floor - m_origin.y));
        if (height + 2 * std::min(motion.move[knot].y, 0.0F) < m_shell.spanOf(knot).thickness)
            contacts.onKnots.push_back(
                {{knot}, {1}, {0, 1, 0}, std::max(height, 0.0F) - m_shell.bumps[knot], m_shell.bumps[knot]});
    }
}

template <std::size_t N>
void ContactSearch::complete(std::vector<Contact<N>>& contacts, int length, const Motion& motion) const
{
    for (Contact<N>& contact : contacts) {
        contact.slide /= static_cast<float>(length);
        if constexpr (N == 1 || N == 3) {
            if (Rigid* body = contact.with == theFloor ? nullptr : m_colliders[contact.with].body) {
                glm::vec3 point = -(contact.gap + contact.clearance) * contact.normal;
                for (std::size_t i = 0; i < N; ++i)
                    point += contact.weights[i] * motion.at[contact.knots[i]];
                contact.levers[0] = {body, m_origin + glm::dvec3(point) - body->centre};
                contact.slide = glm::vec3(0);
            }
        }
        for (std::size_t i = 0; i < contact.knots.size(); ++i)
            contact.inverseMasses[i] = motion.inverseMass[contact.knots[i]];
    }
    if constexpr (N > 0) {
        std::erase_if(contacts, [&](const Contact<N>& contact) {
            float freeWeight = 0;
            bool isSpared = false;
            for (std::size_t i = 0; i < N; ++i) {
                freeWeight += motion.isHeld(contact.knots[i]) ? 0 : std::abs(contact.weights[i]);
                const int partner =
                    N == 4
                        ? partnerOfLayer(m_shell.layerOf[contact.knots[contact.weights[i] > 0 ? N - 1 : 0]])
                        : contact.with;
                isSpared = isSpared || (!m_spared.empty() && m_spared[contact.knots[i]] == partner);
            }
            if constexpr (N == 4)
                isSpared = isSpared || m_joints.joins(contact, m_shell);
            const bool isOnBody = N < 4 && contact.with != theFloor && m_colliders[contact.with].body;
            return isSpared || (freeWeight < leastFreeWeight && !isOnBody);
        });
    }
}

void ContactSearch::findOnColliders(const Motion& motion, Contacts& contacts)
{
    if (m_meshContacts && m_mustAskAgain) // its planes have moved on as if the slice had been whole
        m_meshContacts->beginFrame(false);
    m_mustAskAgain = false;
    if (m_meshContacts)
        m_meshContacts->find(Obstacles(m_sliced, m_meshes, m_origin), motion, contacts);
    const Bounds reach = m_rounds.size() > 1 ? Bounds::of(motion.at) : Bounds();
    float furthest = 0;
    for (Knot knot = 0; !reach.isEmpty() && knot < motion.at.size(); ++knot)
        furthest = std::max(furthest, 2 * glm::length(motion.move[knot]) + m_shell.spanOf(knot).thickness +
                                          m_shell.clearances[knot]);
    for (const int number : m_rounds) {
        const Collider& collider = m_sliced[number];
        const Round round(*collider.form, collider.from, m_origin);
        const Round later(*collider.form, collider.to, m_origin);
        const float travel =
            std::max(glm::distance(round.bottom, later.bottom), glm::distance(round.top, later.top));
        const float margin = round.radius + 2 * travel + furthest;
        if (reach.isEmpty() || reach.meets({glm::min(round.bottom, round.top) - margin,
                                            glm::max(round.bottom, round.top) + margin}))
            round.find(number, later, m_shell, motion, contacts);
    }
    if (m_floor)
        findOnFloor(motion, contacts);
}

void ContactSearch::find(const Slice& slice, const Motion& motion, Contacts& contacts)
{
    const double begin = static_cast<double>(slice.first) / slice.substeps;
    const double part = static_cast<double>(slice.length) / slice.substeps;
    m_sliced.clear();
    for (const Collider& whole : m_colliders)
        m_sliced.push_back(whole.body ? Collider{whole.form, whole.body->stance(),
                                                 whole.body->stance(slice.length), whole.body}
                                      : Collider{whole.form, whole.from.towards(whole.to, begin),
                                                 whole.from.towards(whole.to, begin + part)});

    contacts.forEachList([](auto& list) { list.clear(); });
    if (m_pairs)
        tbb::parallel_invoke([&] { findOnColliders(motion, contacts); },
                             [&] { m_pairs->find(motion, contacts.betweenNets); });
    else
        findOnColliders(motion, contacts);
    if (m_hasBodies)
        findBodyContacts(m_sliced, m_floor, std::abs(m_gravity) * std::pow(part * frameTime, 2) / 2,
                         contacts.onBodies);
    contacts.forEachList([&](auto& list) { complete(list, slice.length, motion); });
}

void ContactSearch::endEarly(double part)
{
    for (Collider& way : m_sliced)
        way.to = way.from.towards(way.to, part);
    m_mustAskAgain = true;
}

std::vector<std::pair<Knot, glm::vec3>> ContactSearch::strays(const Motion& motion,
                                                              std::span<const glm::vec3> places) const
{
    if (!m_meshContacts)
        return {};
    std::vector<Collider> ways = m_sliced;
    for (Collider& way : ways)
        way.to = way.body ? way.body->stance() : way.to;
    const Obstacles obstacles(ways, m_meshes, m_origin);
    tbb::concurrent_vector<std::pair<Knot, glm::vec3>> stopped;
    tbb::parallel_for(tbb::blocked_range<Knot>(0, places.size(), knotsPerTask), [&](const auto& range) {
        for (Knot knot = range.begin(); knot != range.end(); ++knot) {
            if (!m_meshContacts->mayHaveMet(knot, places[knot]) || motion.isHeld(knot) ||
                (!m_spared.empty() && m_spared[knot] >= 0))
                continue;
            const glm::vec3 move = places[knot] - motion.at[knot];
            if (const glm::vec3 allowed =
                    obstacles.allowedMove(motion.at[knot], move, 0.3F * m_shell.clearances[knot]);
                allowed != move)
                stopped.emplace_back(knot, motion.at[knot] + allowed);
        }
    });
    return {stopped.begin(), stopped.end()};
}

} // namespace knotwork
