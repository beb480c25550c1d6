#include "core/physics/statics/StaticRings.h"
#include "core/physics/statics/WayMatrix.h"

#include <utility>

namespace knotwork {
namespace {

// Shares of a thread's length.
constexpr double leastRounding = 1e-9;
constexpr double mostRounding = 0.01;
constexpr double shortestPiece = 1e-7; ///< below which a piece is no stiffer sideways
constexpr double besideKnot = 2e-3;    ///< where friction holds a ring that starts on a knot
constexpr double stickingSlip = 1e-4;  ///< over which friction takes hold
constexpr double nearRing = 0.25;      ///< within which a knot swings round its ring

constexpr double trustedMove = 0.4; ///< of a ring's reach
constexpr int mostPasses = 6;       ///< to and fro, after which a knot is taken to lie in the ring

glm::dvec3 moveOf(const Way& way, std::size_t piece, std::span<const glm::dvec3> moves)
{
    return moves[way.nodes[piece + 1].knot] - moves[way.nodes[piece].knot];
}

/// How the direction of a piece's pull changes with its span, times its length.
glm::dmat3 turning(const glm::dvec3& direction, const glm::dvec3& pull)
{
    return glm::dmat3(1) - (glm::outerProduct(direction, pull) + glm::outerProduct(pull, direction)) / 2.0;
}

} // namespace

StaticRings::StaticRings(const RingSetting& setting, double gravity)
    : m_structure(setting.structure),
      m_gravity(gravity),
      m_isPinned(setting.places.size()),
      m_runs(ringRuns(setting)),
      m_riders(m_structure.rings.size())
{
    for (const Hold& pin : setting.pins)
        m_isPinned[pin.knot] = true;
    findLegs();
    std::vector<double> lengths(m_legs.empty() ? 0 : m_structure.springs.size());
    measure(setting.places, 0, lengths);
    for (const Leg& leg : m_legs)
        for (std::size_t node = 1; node < leg.pulls.size(); ++node)
            m_riders[riderAt(leg, node).ring].stuckAt =
                markOf(leg, std::clamp(leg.way.nodes[node].part, besideKnot, 1 - besideKnot));
    for (Rider& rider : m_riders)
        rider.before = rider.after = {};
}

void StaticRings::resumeFriction(std::span<const double> tensions)
{
    constexpr double mostShare = 0.9999;
    limitFriction(tensions);
    for (const Leg& leg : m_legs) {
        for (std::size_t node = 1; node < leg.pulls.size(); ++node) {
            Rider& rider = m_riders[riderAt(leg, node).ring];
            const double hold =
                riderAt(leg, node).creep * m_structure.springs[leg.thread].stiffness / leg.unstressed;
            if (rider.mostHeld == 0 || hold == 0)
                continue;
            rider.held = std::clamp(hold / rider.mostHeld, -mostShare, mostShare);
            rider.stuckAt =
                markOf(leg, leg.way.nodes[node].part) -
                stickingSlip * leg.unstressed * rider.held / std::sqrt(1 - rider.held * rider.held);
        }
    }
}

void StaticRings::findLegs()
{
    m_legs.clear();
    for (std::size_t number = 0; number < m_runs.size(); ++number) {
        const RingRun& run = m_runs[number];
        findReaches(run);
        for (std::size_t first = 0; first < run.riders.size(); first = run.endOfLeg(first)) {
            const std::size_t at = run.riders[first].leg;
            const ThreadNumber thread = run.threads[at];
            const double unstressed = m_structure.springs[thread].unstressed;
            Leg& leg = m_legs.emplace_back(Leg{number, at, first, thread, unstressed,
                                               m_gravity * m_structure.massesPerLength[thread] * unstressed});
            leg.way.nodes.push_back({run.knots[at]});
            for (std::size_t i = first; i < run.endOfLeg(first); ++i) {
                leg.way.nodes.push_back({run.riders[i].knot});
                leg.pulls.push_back(&m_riders[run.riders[i].ring].before);
            }
            Rider& last = m_riders[run.riders[run.endOfLeg(first) - 1].ring];
            leg.way.nodes.push_back({run.knots[at + 1]});
            leg.pulls.push_back(&last.after);
            leg.way.pieces.resize(leg.pulls.size());

            const auto open = [&](Pull*& pull, const Rider& rider, std::size_t knot) {
                if (knot > 0 && knot < run.threads.size() &&
                    (rider.lastPassed != knot || rider.passes < mostPasses))
                    *std::exchange(pull, nullptr) = {};
            };
            open(leg.pulls.front(), m_riders[run.riders[first].ring], at);
            open(leg.pulls.back(), last, at + 1);
            for (std::size_t i = first; i + 1 < run.endOfLeg(first); ++i)
                m_riders[run.riders[i].ring].after = {};
        }
    }
}

std::vector<RingSeat> StaticRings::seats(const RingSetting& setting) const
{
    std::vector<RingRun> runs = m_runs;
    for (RingRun& run : runs) {
        for (RingRun::Rider& rider : run.riders) {
            const Spring& spring = m_structure.springs[run.threads[rider.leg]];
            rider.creep = m_riders[rider.ring].held * m_riders[rider.ring].mostHeld * spring.unstressed /
                          spring.stiffness;
        }
    }
    return seatsOf(runs, setting);
}

std::vector<ThreadNumber> StaticRings::threads() const
{
    std::vector<ThreadNumber> numbers(m_legs.size());
    std::ranges::transform(m_legs, numbers.begin(), &Leg::thread);
    return numbers;
}

std::size_t StaticRings::mostRings() const
{
    std::size_t most = 0;
    for (const Leg& leg : m_legs)
        most = std::max(most, leg.pulls.size() - 1);
    return most;
}

std::vector<Thread> StaticRings::links() const
{
    std::vector<Thread> pairs;
    for (const Leg& leg : m_legs)
        for (std::size_t j = 0; j < leg.way.nodes.size(); ++j)
            for (std::size_t i = 0; i < j; ++i)
                pairs.push_back({leg.way.nodes[i].knot, leg.way.nodes[j].knot});
    return pairs;
}

/// The direction of a piece whose knot lies in its ring is that in which the rope goes on.
glm::dvec3 StaticRings::heading(const Leg& leg, std::size_t piece, std::span<const glm::dvec3> places) const
{
    const RingRun& run = m_runs[leg.run];
    const std::size_t end = run.endOfLeg(leg.firstRider);
    const bool followsRing = leg.firstRider > 0 && run.riders[leg.firstRider - 1].leg + 1 == leg.number;
    const bool leadsToRing = end < run.riders.size() && run.riders[end].leg == leg.number + 1;
    const glm::dvec3 span =
        piece == 0 ? leg.way.nodes[1].place -
                         places[followsRing ? run.riders[leg.firstRider - 1].knot : run.knots[leg.number - 1]]
                   : places[leadsToRing ? run.riders[end].knot : run.knots[leg.number + 2]] -
                         leg.way.nodes[piece].place;
    return span / std::max(glm::length(span), 1e-300);
}

void StaticRings::measure(std::span<const glm::dvec3> places, double rounding, std::span<double> lengths)
{
    for (Leg& leg : m_legs) {
        Way& way = leg.way;
        leg.rounding = std::clamp(rounding, leastRounding * leg.unstressed, mostRounding * leg.unstressed);
        for (Way::Node& node : way.nodes)
            node.place = places[node.knot];
        for (std::size_t i = 0; i < way.pieces.size(); ++i) {
            const glm::dvec3 span = way.nodes[i + 1].place - way.nodes[i].place;
            Pull* pull = leg.pulls[i];
            const double length = std::hypot(glm::length(span), pull ? leg.rounding : 0);
            way.pieces[i] = {pull || length > leastRounding * leg.unstressed ? span / length
                                                                             : heading(leg, i, places),
                             length};
            if (pull && !pull->isKnown)
                *pull = {way.pieces[i].direction, true};
        }
        way.addUp();
        lengths[leg.thread] = way.length;
        for (std::size_t node = 1; node < way.pieces.size(); ++node) {
            Rider& rider = m_riders[riderAt(leg, node).ring];
            rider.slip = markOf(leg, way.nodes[node].part) - rider.stuckAt;
        }
    }
}

double StaticRings::slipSize(const Rider& rider, const Leg& leg)
{
    return std::hypot(rider.slip, std::max(leg.rounding, stickingSlip * leg.unstressed));
}

void StaticRings::share(Leg& leg, double tension, bool isVerdict)
{
    for (std::size_t node = 1; node < leg.way.pieces.size(); ++node) {
        const Rider& rider = m_riders[riderAt(leg, node).ring];
        leg.way.nodes[node].hold =
            rider.mostHeld * (isVerdict ? rider.held : rider.slip / slipSize(rider, leg));
    }
    leg.way.share(tension, leg.weight);
}

void StaticRings::limitFriction(std::span<const double> tensions)
{
    for (Leg& leg : m_legs) {
        share(leg, tensions[leg.thread], true);
        for (std::size_t node = 1; node < leg.way.pieces.size(); ++node) {
            const std::uint32_t ring = riderAt(leg, node).ring;
            Rider& rider = m_riders[ring];
            rider.mostHeld = leg.way.mostHeld(node, m_structure.rings[ring].friction);
        }
    }
}

void StaticRings::addForces(std::span<const double> tensions, bool isVerdict, std::span<glm::dvec3> forces)
{
    for (Leg& leg : m_legs) {
        share(leg, tensions[leg.thread], isVerdict);
        const Way& way = leg.way;
        for (std::size_t i = 0; i < way.pieces.size(); ++i) {
            const glm::dvec3 force =
                way.pieces[i].tension *
                (isVerdict && leg.pulls[i] ? leg.pulls[i]->direction : way.pieces[i].direction);
            forces[way.nodes[i].knot] += force;
            forces[way.nodes[i + 1].knot] -= force;
        }
        for (std::size_t node = 0; node < way.nodes.size(); ++node)
            forces[way.nodes[node].knot].y -= leg.weight * way.extraWeight(node);
    }
}

void StaticRings::takeLargest(std::span<double> tensions) const
{
    for (const Leg& leg : m_legs)
        tensions[leg.thread] = tensions[leg.thread] > 0 ? leg.way.largestTension() : 0;
}

bool StaticRings::freeCaughtKnots(std::span<const double> tensions, std::span<const glm::dvec3> loads)
{
    bool hasFreed = false;
    for (const Leg& leg : m_legs) {
        const RingRun& run = m_runs[leg.run];
        for (const bool isLast : {false, true}) {
            const std::size_t piece = isLast ? leg.pulls.size() - 1 : 0;
            const std::size_t knot = leg.number + (isLast ? 1 : 0);
            if (!leg.pulls[piece] || knot == 0 || knot == run.threads.size() ||
                leg.way.pieces[piece].length > besideKnot * leg.unstressed)
                continue;
            const double held =
                leg.way.pieces[piece].tension - tensions[run.threads[isLast ? knot : knot - 1]];
            if (held > 2 * glm::length(loads[run.knots[knot]]) + 1e-6 * tensions[leg.thread]) {
                m_riders[riderAt(leg, isLast ? piece : 1).ring].passes = -mostPasses;
                hasFreed = true;
            }
        }
    }
    if (hasFreed)
        findLegs();
    return hasFreed;
}

bool StaticRings::isConsistent(double tolerance) const
{
    return std::ranges::all_of(m_legs, [&](const Leg& leg) {
        double worst = leg.rounding;
        for (std::size_t i = 0; i < leg.pulls.size(); ++i) {
            const Way::Piece& piece = leg.way.pieces[i];
            if (leg.pulls[i] && piece.tension != 0)
                worst =
                    std::max(worst, piece.length * glm::distance(leg.pulls[i]->direction, piece.direction));
            if (const Rider* rider = i > 0 ? &m_riders[riderAt(leg, i).ring] : nullptr;
                rider && rider->mostHeld > 0)
                worst = std::max(worst, std::abs(rider->held * slipSize(*rider, leg) - rider->slip));
        }
        return worst <= tolerance * leg.unstressed;
    });
}

/// How a ring's share of what it can hold changes as it slips, in 1/m.
double StaticRings::frictionStiffness(const Leg& leg, std::size_t node) const
{
    const Rider& rider = m_riders[riderAt(leg, node).ring];
    const double size = slipSize(rider, leg);
    return (1 - rider.held * rider.slip / size) / size;
}

void StaticRings::assemble(const Tangent& tangent, StiffnessMatrix& matrix, std::size_t firstLink)
{
    std::fill(matrix.ofLinks.begin() + static_cast<std::ptrdiff_t>(firstLink), matrix.ofLinks.end(),
              glm::dmat3(0));
    for (Leg& leg : m_legs) {
        share(leg, tangent.tensions[leg.thread], true);
        const Way& way = leg.way;
        WayMatrix own(way, matrix, firstLink);
        firstLink = own.endLink();
        const WayMatrix::Gradient ofLength = own.gradientOf([](std::size_t) { return 1.0; });
        own.addProduct(tangent.stiffnesses[leg.thread], ofLength, ofLength);
        own.addWeight(leg.weight * std::max(1 - tangent.convexity, 0.0), ofLength);
        for (std::size_t i = 0; i < way.pieces.size(); ++i) {
            const auto& [direction, length, tension] = way.pieces[i];
            const double pull = tension < 0 ? tension * (1 - tangent.convexity) : tension;
            own.addAcross(i, pull / std::max(length, leg.pulls[i] ? 0 : shortestPiece * leg.unstressed) *
                                     turning(direction, leg.pulls[i] ? leg.pulls[i]->direction : direction) +
                                 glm::dmat3(tangent.least));
            if (i == 0)
                continue;
            const double friction = m_riders[riderAt(leg, i).ring].mostHeld * frictionStiffness(leg, i) *
                                    leg.unstressed / way.length;
            if (const double slipping =
                    friction + tangent.restraint / std::ranges::min(m_riders[riderAt(leg, i).ring].reach);
                slipping > 0) {
                const auto ofSlip = own.gradientOf([&](std::size_t piece) { return way.slipBy(i, piece); });
                own.addProduct(slipping, ofSlip, ofSlip);
            }
        }
    }
}

void StaticRings::findLengthenings(std::span<const glm::dvec3> moves, std::span<double> lengthenings) const
{
    for (const Leg& leg : m_legs) {
        lengthenings[leg.thread] = 0;
        for (std::size_t i = 0; i < leg.way.pieces.size(); ++i)
            lengthenings[leg.thread] += glm::dot(leg.way.pieces[i].direction, moveOf(leg.way, i, moves));
    }
}

void StaticRings::findReaches(const RingRun& run)
{
    const auto middleOf = [&](std::size_t leg) { return (run.marks[leg] + run.marks[leg + 1]) / 2; };
    for (const std::size_t side : {0, 1}) {
        double stop = side == 0 ? 0 : run.marks.back();
        for (std::size_t i = 0; i < run.riders.size(); ++i) {
            const RingRun::Rider& rider = run.riders[side == 0 ? i : run.riders.size() - 1 - i];
            m_riders[rider.ring].reach.at(side) = std::max(
                std::abs(middleOf(rider.leg) - stop), (run.marks[rider.leg + 1] - run.marks[rider.leg]) / 2);
            stop = m_isPinned[rider.knot] ? middleOf(rider.leg) : stop;
        }
    }
}

double StaticRings::excessOf(std::span<const glm::dvec3> moves) const
{
    double worst = 0;
    for (const Leg& leg : m_legs)
        for (std::size_t node = 1; node < leg.pulls.size(); ++node)
            for (const std::size_t side : {0, 1})
                worst = std::max(worst, glm::length(moveOf(leg.way, node - 1 + side, moves)) /
                                            std::max(m_riders[riderAt(leg, node).ring].reach.at(side),
                                                     leg.way.pieces[node - 1 + side].length));
    return worst / trustedMove;
}

void StaticRings::bringTogether(const Thread& pair, std::span<glm::dvec3> places) const
{
    const auto [a, b] = pair;
    if (!m_isPinned[a] || !m_isPinned[b])
        places[a] = places[b] =
            m_isPinned[a] ? places[a] : (m_isPinned[b] ? places[b] : (places[a] + places[b]) / 2.0);
}

std::vector<double> StaticRings::followLeg(Leg& leg, std::span<const glm::dvec3> moves,
                                           std::span<glm::dvec3> places)
{
    const Way& way = leg.way;
    std::vector<double>
        marks; // at first the lengths up to each ring, to first order; a piece may turn negative
    double length = 0;
    for (std::size_t i = 0; i < way.pieces.size(); ++i) {
        const Way::Piece& piece = way.pieces[i];
        const glm::dvec3 move = moveOf(way, i, moves);
        const double longer = piece.length + glm::dot(piece.direction, move);
        if (Pull* pull = leg.pulls[i]) {
            const glm::dvec3 next =
                piece.direction + turning(piece.direction, pull->direction) * move / piece.length;
            pull->direction = next / std::max(glm::length(next), 1.0);
            if (longer < 0 && piece.length > 10 * leg.rounding)
                bringTogether({way.nodes[i].knot, way.nodes[i + 1].knot}, places);
        } else if (longer > 0 && piece.length < nearRing * leg.unstressed) {
            const glm::dvec3 turned =
                piece.direction + turning(piece.direction, piece.direction) * move /
                                      std::max(piece.length, shortestPiece * leg.unstressed);
            const glm::dvec3 span = longer * turned / std::max(glm::length(turned), 1e-300);
            places[way.nodes[i == 0 ? 0 : i + 1].knot] =
                i == 0 ? places[way.nodes[1].knot] - span : places[way.nodes[i].knot] + span;
        }
        length += leg.pulls[i] ? std::max(longer, 0.0) : longer;
        marks.push_back(length);
    }
    marks.pop_back();
    for (std::size_t node = 1; node < way.pieces.size(); ++node) {
        Rider& rider = m_riders[riderAt(leg, node).ring];
        double& mark = marks[node - 1];
        const double slipped = leg.unstressed / way.length * (mark - way.nodes[node].part * length);
        rider.held =
            std::clamp(rider.slip / slipSize(rider, leg) + frictionStiffness(leg, node) * slipped, -1.0, 1.0);
        const double within = std::clamp(mark, 0.0, std::max(length, 0.0));
        mark = markOf(leg, within / std::max(length, 1e-300)) + mark - within;
    }
    return marks;
}

bool StaticRings::reseat(RingRun& run, std::span<double> marks, std::span<glm::dvec3> places)
{
    for (std::size_t i = 1; i < run.riders.size(); ++i) {
        if (marks[i] >= marks[i - 1])
            continue;
        bringTogether({run.riders[i - 1].knot, run.riders[i].knot}, places);
        marks[i - 1] = marks[i] = std::max((marks[i - 1] + marks[i]) / 2, i > 1 ? marks[i - 2] : -INFINITY);
    }
    std::vector<bool> hasPassed(run.knots.size());
    bool hasAny = false;
    for (std::size_t i = 0; i < run.riders.size(); ++i) {
        const std::size_t old = run.riders[i].leg;
        std::size_t leg = old;
        if (marks[i] < run.marks[old] || marks[i] > run.marks[old + 1])
            leg = std::upper_bound(run.marks.begin() + 1, run.marks.end() - 1, marks[i]) - run.marks.begin() -
                  1;
        leg = std::max(leg, i > 0 ? run.riders[i - 1].leg : 0);
        if (leg == old)
            continue;
        const auto [low, high] = std::minmax(old, leg);
        const std::size_t first = std::min(i > 0 ? run.riders[i - 1].leg : 0, low) + 1;
        const std::size_t last =
            std::max(i + 1 < run.riders.size() ? run.riders[i + 1].leg : run.threads.size() - 1, high);
        // After a long slip the knots beside the ring would be left in a kink, so all are laid anew.
        const bool isLong = high > low + 1;
        for (std::size_t knot = isLong ? first : high; knot <= (isLong ? last : high); ++knot)
            hasPassed[knot] = hasAny = true;
        Rider& rider = m_riders[run.riders[i].ring];
        rider.passes = high == low + 1 && rider.lastPassed == high ? rider.passes + 1 : 0;
        rider.lastPassed = high;
        run.riders[i].leg = leg;
    }

    for (std::size_t span = 0; span <= run.riders.size() && hasAny; ++span)
        run.spreadKnots(span, marks, hasPassed, places);
    return hasAny;
}

bool StaticRings::follow(std::span<const glm::dvec3> moves, std::span<glm::dvec3> places)
{
    std::vector<std::vector<double>> marks(m_runs.size());
    for (Leg& leg : m_legs)
        std::ranges::copy(followLeg(leg, moves, places), std::back_inserter(marks[leg.run]));
    bool hasPassed = false;
    for (std::size_t run = 0; run < m_runs.size(); ++run)
        hasPassed = reseat(m_runs[run], marks[run], places) || hasPassed;
    if (hasPassed)
        findLegs();
    return hasPassed;
}

} // namespace knotwork
