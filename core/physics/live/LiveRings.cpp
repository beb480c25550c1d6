// Way.h has the law. A knot that reaches a ring is turned onto the rope's other side as by a mirror, with
// equal and opposite impulses, which keeps energy and momentum. That is the force that turns real rope
// round a pulley. Friction is a spring along the rope that gives way at the limit.
#include "core/physics/live/LiveRings.h"

#include "core/physics/live/LiveKernel.h"

namespace knotwork {
namespace {

// Shares of a thread's length.
constexpr double shortShare = 0.05; ///< below which a piece pulls implicitly
constexpr double touchingShare = 1e-4;
constexpr double samePlace = 1e-6;
constexpr double shortMoves = 4; ///< the same, in the moves that its own tension gives its ends

glm::dvec3 unitOf(const glm::dvec3& vector)
{
    return vector / (glm::length(vector) + 1e-300);
}

/// That which brought it to where it is, without the forces of this substep.
glm::dvec3 lastMove(const LiveRings::Knots& knots, Knot knot)
{
    const std::size_t offset = knots.access.offsets[knot];
    return (KnotAccess::load(knots.ahead + offset, knots.access.stride) -
            KnotAccess::load(knots.access.positions + offset, knots.access.stride)) /
           springLead;
}

void push(const LiveRings::Knots& knots, Knot knot, const glm::dvec3& force)
{
    knots.access.setMove(knot, knots.access.move(knot) +
                                   glm::vec3(force * (knots.squaredStep * knots.access.inverseMass(knot))));
}

double inverseMassOf(const LiveRings::Knots& knots, const Thread& ends)
{
    return double{knots.access.inverseMass(ends.a)} + knots.access.inverseMass(ends.b);
}

/// The rope's direction away from a ring, forwards or backwards along the run. It is taken from the first
/// knot or ring that is further off than `beyond`.
glm::dvec3 headingFrom(const RingRun& run, std::size_t rider, bool forwards, double beyond,
                       const KnotAccess& knots)
{
    const glm::dvec3 start = knots.place(run.riders[rider].knot);
    std::size_t leg = run.riders[rider].leg;
    while (true) {
        const bool isRingNext = forwards ? rider + 1 < run.riders.size() && run.riders[rider + 1].leg == leg
                                         : rider > 0 && run.riders[rider - 1].leg == leg;
        const bool isEnd = !isRingNext && leg == (forwards ? run.threads.size() - 1 : 0);
        rider += isRingNext ? (forwards ? 1 : -1) : 0;
        const glm::dvec3 span =
            knots.place(isRingNext ? run.riders[rider].knot : run.knots[leg + (forwards ? 1 : 0)]) - start;
        if (isEnd || glm::length(span) > beyond)
            return unitOf(span);
        leg += isRingNext ? 0 : (forwards ? 1 : -1);
    }
}

/// Mirrors a knot's place and move, as seen from the ring, to the front of the plane with this normal.
void mirror(const LiveRings::Knots& knots, const Thread& knotAndRing, const glm::dvec3& normal)
{
    const KnotAccess& access = knots.access;
    const auto [knot, ring] = knotAndRing;
    const double depth = std::min(glm::dot(access.place(knot) - access.place(ring), normal), 0.0);
    const double speed = std::min(glm::dot(lastMove(knots, knot) - lastMove(knots, ring), normal), 0.0);
    for (const auto& [each, sign] : {std::pair(knot, -2.0), std::pair(ring, 2.0)}) {
        if (access.inverseMass(each) == heldInverseMass) { // its pin takes the impulse
            push(knots, each,
                 sign * speed / (inverseMassOf(knots, knotAndRing) * knots.squaredStep) * normal);
            continue;
        }
        const glm::dvec3 way = sign * access.inverseMass(each) / inverseMassOf(knots, knotAndRing) * normal;
        access.displace(each, depth * way);
        access.setMove(each, access.move(each) + glm::vec3(speed * way));
        float* ahead = knots.ahead + access.offsets[each];
        KnotAccess::store(ahead, access.stride,
                          KnotAccess::load(ahead, access.stride) +
                              glm::vec3((depth + springLead * speed) * way));
    }
}

/// Takes the next knot through a ring, and through those bunched up behind it, if it has crossed them.
bool passKnot(RingRun& run, std::size_t rider, bool forwards, const LiveRings::Knots& knots)
{
    const std::size_t leg = run.riders[rider].leg;
    const std::size_t neighbour = forwards ? rider + 1 : rider - 1;
    if (leg == (forwards ? run.threads.size() - 1 : 0) ||
        (neighbour < run.riders.size() && run.riders[neighbour].leg == leg))
        return false;
    const Thread ends{run.knots[leg + (forwards ? 1 : 0)], run.riders[rider].knot};
    const glm::dvec3 ring = knots.access.place(ends.b);
    const glm::dvec3 offset = knots.access.place(ends.a) - ring;
    const double length = run.marks[leg + 1] - run.marks[leg];
    const double distance = glm::length(offset);
    if (distance > shortShare * length + 2 * glm::distance(lastMove(knots, ends.a), lastMove(knots, ends.b)))
        return false;
    const double beyond = distance + samePlace * length;
    const glm::dvec3 onwards = headingFrom(run, rider, forwards, beyond, knots.access);
    if (glm::dot(offset, onwards) >= 0)
        return false;

    const glm::dvec3 bisector = onwards + headingFrom(run, rider, !forwards, beyond, knots.access);
    if (glm::length(bisector) > samePlace)
        mirror(knots, ends, unitOf(bisector));
    for (std::size_t i = rider; i < run.riders.size() && run.riders[i].leg == leg; i += forwards ? -1 : 1) {
        if (i != rider && glm::distance(knots.access.place(run.riders[i].knot), ring) > beyond)
            break;
        run.riders[i].leg += forwards ? 1 : -1;
    }
    return true;
}

template <class Place>
void lay(Way& way, const RingRun& run, std::size_t firstRider, const Place& placeOf)
{
    const std::size_t leg = run.riders[firstRider].leg;
    way.nodes.clear();
    way.nodes.push_back({run.knots[leg], placeOf(run.knots[leg])});
    for (std::size_t i = firstRider; i < run.riders.size() && run.riders[i].leg == leg; ++i)
        way.nodes.push_back({run.riders[i].knot, placeOf(run.riders[i].knot)});
    way.nodes.push_back({run.knots[leg + 1], placeOf(run.knots[leg + 1])});
    way.pieces.resize(way.nodes.size() - 1);
    for (std::size_t i = 0; i < way.pieces.size(); ++i) {
        const glm::dvec3 span = way.nodes[i + 1].place - way.nodes[i].place;
        const double length = glm::length(span);
        way.pieces[i] = {span * (1 / (length + 1e-300)), length};
    }
    way.addUp();
}

/// In N/m: friction's spring is as stiff as the thread.
double gripOf(const Spring& spring)
{
    return spring.stiffness / spring.unstressed;
}

} // namespace

void LiveRings::seat(const RingSetting& setting)
{
    m_structure = &setting.structure;
    m_runs = ringRuns(setting);
}

Way LiveRings::wayAt(std::span<const glm::dvec3> places, std::size_t run, std::size_t firstRider) const
{
    Way way;
    lay(way, m_runs[run], firstRider, [&](Knot knot) { return places[knot]; });
    const std::span riders = std::span(m_runs[run].riders).subspan(firstRider);
    for (std::size_t node = 1; node < way.pieces.size(); ++node)
        way.nodes[node].hold =
            riders[node - 1].creep * gripOf(m_structure->springs[m_runs[run].threads[riders[0].leg]]);
    return way;
}

/// With where it is along the unstressed rope.
template <class Visit>
void LiveRings::forEachRider(std::span<const glm::dvec3> places, const Visit& visit)
{
    for (RingRun& run : m_runs) {
        for (std::size_t first = 0; first < run.riders.size(); first = run.endOfLeg(first)) {
            lay(m_way, run, first, [&](Knot knot) { return places[knot]; });
            for (std::size_t node = 1; node < m_way.pieces.size(); ++node)
                visit(run.riders[first + node - 1],
                      markOf(run, run.riders[first].leg, m_way.nodes[node].part));
        }
    }
}

void LiveRings::open(std::span<const glm::dvec3> places, const std::function<Pull(ThreadNumber)>& pullOf)
{
    m_pulls.resize(m_runs.size());
    for (std::size_t run = 0; run < m_runs.size(); ++run) {
        m_pulls[run].resize(m_runs[run].threads.size());
        std::ranges::transform(m_runs[run].threads, m_pulls[run].begin(), pullOf);
    }
    m_stuckAt.resize(m_runs.empty() ? 0 : m_structure->rings.size());
    m_directions.assign(m_stuckAt.size(), {});
    m_isFirstSubstep = true;
    forEachRider(places, [&](const RingRun::Rider& rider, double mark) {
        m_stuckAt[rider.ring] = mark - rider.creep;
    });
}

void LiveRings::close(std::span<const glm::dvec3> places,
                      const std::function<void(ThreadNumber, double)>& takePeak)
{
    forEachRider(places, [&](RingRun::Rider& rider, double mark) {
        // A pose keeps it as a float.
        rider.creep = m_structure->rings[rider.ring].friction > 0
                          ? asFloats(glm::dvec3(mark - m_stuckAt[rider.ring])).x
                          : 0;
    });
    for (std::size_t run = 0; run < m_runs.size(); ++run)
        for (std::size_t leg = 0; leg < m_pulls[run].size(); ++leg)
            takePeak(m_runs[run].threads[leg], m_pulls[run][leg].peak);
}

void LiveRings::passKnots(RingRun& run, const Knots& knots)
{
    for (std::size_t rider = 0; rider < run.riders.size(); ++rider)
        if (!passKnot(run, rider, true, knots))
            passKnot(run, rider, false, knots);
}

void LiveRings::holdByFriction(RingRun& run, std::size_t firstRider, const Pull& pull, double tension)
{
    const std::size_t leg = run.riders[firstRider].leg;
    const double grip = gripOf(m_structure->springs[run.threads[leg]]);
    const auto ringAt = [&](std::size_t node) { return run.riders[firstRider + node - 1].ring; };
    bool hasFriction = false;
    for (std::size_t node = 1; node < m_way.pieces.size(); ++node) {
        if (m_structure->rings[ringAt(node)].friction == 0)
            continue;
        hasFriction = true;
        m_way.nodes[node].hold = grip * (markOf(run, leg, m_way.nodes[node].part) - m_stuckAt[ringAt(node)]);
    }
    if (!hasFriction || (m_isFirstSubstep && tension > 0)) // the directions are not known yet
        return;
    m_way.share(tension, pull.weight);
    for (std::size_t node = 1; node < m_way.pieces.size(); ++node) {
        const double most = tension > 0 ? m_way.mostHeld(node, m_structure->rings[ringAt(node)].friction) : 0;
        double& hold = m_way.nodes[node].hold;
        hold = std::clamp(hold, -most, most);
        m_stuckAt[ringAt(node)] = markOf(run, leg, m_way.nodes[node].part) - hold / grip;
    }
}

void LiveRings::pullLeg(std::size_t number, std::size_t leg, std::size_t firstRider, std::size_t endRider,
                        const Knots& knots)
{
    RingRun& run = m_runs[number];
    Pull& pull = m_pulls[number][leg];
    const auto tensionAt = [&](double length) {
        return pull.peak > pull.strength ? 0 : pull.stiffness * std::max(length - pull.aim, 0.0);
    };
    if (firstRider == endRider) {
        const Thread ends{run.knots[leg], run.knots[leg + 1]};
        const glm::dvec3 span = knots.access.place(ends.b) - knots.access.place(ends.a) +
                                double{springLead} * (lastMove(knots, ends.b) - lastMove(knots, ends.a));
        const double tension = tensionAt(glm::length(span));
        pull.peak = std::max(pull.peak, tension);
        push(knots, ends.a, tension * unitOf(span));
        push(knots, ends.b, -tension * unitOf(span));
        return;
    }

    lay(m_way, run, firstRider, [&](Knot knot) { return knots.access.place(knot); });
    const auto directionOf = [&](std::size_t piece) -> std::optional<glm::dvec3>& {
        const std::size_t rider = std::min(firstRider + piece, endRider - 1);
        return m_directions[run.riders[rider].ring].at(firstRider + piece - rider);
    };
    for (std::size_t i = 0; i < m_way.pieces.size(); ++i) {
        if (m_way.pieces[i].length < touchingShare * m_way.length)
            m_way.pieces[i].direction = directionOf(i).value_or(m_way.pieces[i].direction);
        directionOf(i).reset();
    }
    double length = m_way.length;
    for (std::size_t i = 0; i < m_way.pieces.size(); ++i)
        length += springLead * glm::dot(m_way.pieces[i].direction, lastMove(knots, m_way.nodes[i + 1].knot) -
                                                                       lastMove(knots, m_way.nodes[i].knot));
    const double tension = tensionAt(length);
    holdByFriction(run, firstRider, pull, tension);
    m_way.share(tension, pull.weight);
    pull.peak = std::max(pull.peak, m_way.largestTension());

    const double unstressed = run.marks[leg + 1] - run.marks[leg];
    for (std::size_t i = 0; i < m_way.pieces.size(); ++i) {
        const Way::Piece& piece = m_way.pieces[i];
        const Thread ends{m_way.nodes[i].knot, m_way.nodes[i + 1].knot};
        const double ownMove = piece.tension * knots.squaredStep * inverseMassOf(knots, ends);
        if (piece.length > std::max(shortShare * unstressed / static_cast<double>(endRider - firstRider),
                                    shortMoves * ownMove)) {
            push(knots, ends.a, piece.tension * piece.direction);
            push(knots, ends.b, -piece.tension * piece.direction);
        } else if (piece.tension > 0) {
            ShortPiece& waiting = m_short.emplace_back(ShortPiece{ends, piece.tension});
            const double beyond = piece.length + samePlace * unstressed;
            if (i == 0 && leg > 0)
                waiting.heading = -headingFrom(run, firstRider, false, beyond, knots.access);
            else if (i + 1 == m_way.pieces.size() && leg + 1 < run.threads.size())
                waiting.heading = headingFrom(run, endRider - 1, true, beyond, knots.access);
            else
                waiting.pull = &directionOf(i);
        }
    }
    for (std::size_t node = 0; node < m_way.nodes.size(); ++node)
        push(knots, m_way.nodes[node].knot, {0, -pull.weight * m_way.extraWeight(node), 0});
}

void LiveRings::pull(const Knots& knots)
{
    m_short.clear();
    for (RingRun& run : m_runs)
        passKnots(run, knots);
    for (std::size_t number = 0; number < m_runs.size(); ++number) {
        const RingRun& run = m_runs[number];
        for (std::size_t leg = 0, rider = 0; leg < run.threads.size(); ++leg) {
            const std::size_t end =
                rider < run.riders.size() && run.riders[rider].leg == leg ? run.endOfLeg(rider) : rider;
            pullLeg(number, leg, rider, end, knots);
            rider = end;
        }
    }

    // These pull towards where their ends are going, under all other forces.
    const auto moveOf = [&](Knot knot) {
        return knots.access.inverseMass(knot) == heldInverseMass ? lastMove(knots, knot)
                                                                 : glm::dvec3(knots.access.move(knot));
    };
    for (const auto& [ends, tension, heading, direction] : m_short) {
        const double ownMove = tension * knots.squaredStep * inverseMassOf(knots, ends);
        const glm::dvec3 span = knots.access.place(ends.b) - knots.access.place(ends.a);
        glm::dvec3 next = span + moveOf(ends.b) - moveOf(ends.a);
        if (heading) // along the rope it goes on through the ring
            next += (std::max(glm::dot(span, *heading), 0.0) + ownMove - glm::dot(next, *heading)) * *heading;
        const glm::dvec3 force = tension * next / std::max(glm::length(next), ownMove + 1e-300);
        push(knots, ends.a, force);
        push(knots, ends.b, -force);
        if (direction)
            *direction = force / tension;
    }
    m_isFirstSubstep = false;
}

} // namespace knotwork
