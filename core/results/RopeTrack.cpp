#include "core/results/RopeTrack.h"

namespace knotwork {
namespace {

constexpr Allowance seatGap{0.1, 0.02};
constexpr Allowance fittingSize{0.3, 0.05};
constexpr double longestPiece = 0.02; ///< of the net's size

} // namespace

RopeTrack::RopeTrack(const SettledNet& net) : m_origin(net.object.position + net.net().shape.origin())
{
    for (const glm::dvec3& position : net.rest.positions)
        bounds.include(m_origin + position);
    fitting = fittingSize.at(bounds.diagonal());
    points = pointsIn(net.rest.positions);
    std::vector<Thread> ropes;
    std::vector<Knot> barEnds;
    for (const auto& [ends, thread] :
         piecesOf(net.topology->intactThreads(net.severed), net.topology->threads, net.rest.seats)) {
        if (net.threads[thread].isBar()) {
            barEnds.insert(barEnds.end(), {ends.a, ends.b});
        } else {
            ropes.push_back(ends);
            radius = std::max(radius, net.threads[thread].diameter / 2.0);
        }
    }
    findSupports(net, barEnds);
    std::vector<bool> isSupport(points.size());
    for (const Support& support : supports)
        isSupport[support.knot] = true;
    for (const Thread& ends : ropes) // a fitting excuses only the pieces that lie in it
        addPiece(ends, isSupport[ends.a] || isSupport[ends.b]
                           ? std::min(fitting / 2, longestPiece * bounds.diagonal())
                           : longestPiece * bounds.diagonal());
    points = pointsIn(net.rest.positions);
    adjacency.emplace(points.size(), pieces);
}

void RopeTrack::findSupports(const SettledNet& net, std::span<const Knot> barEnds)
{
    const Net& design = net.net();
    for (const Pin& pin : design.pins()) {
        const Support& support = supports.emplace_back(Support{
            pin.knot, m_origin + design.placeOf(pin, net.object.position), seatGap.at(bounds.diagonal())});
        // One that slides or is carried may have come down to what it is near.
        if (support.designed.y - points[pin.knot].y < support.gap)
            m_fittings.push_back(points[pin.knot]);
    }
    for (const Knot knot : barEnds) {
        const Support& support = supports.emplace_back(
            Support{knot, m_origin + design.shape.builtPosition(knot), seatGap.at(bounds.diagonal()) / 4});
        if (glm::distance(support.designed, points[knot]) < support.gap)
            m_fittings.push_back(points[knot]);
    }
    m_nearFittings.emplace(m_fittings);
}

void RopeTrack::addPiece(const Thread& ends, double longest)
{
    constexpr double mostParts = 2000;
    const double length = glm::distance(points[ends.a], points[ends.b]);
    const int parts =
        length > longest ? static_cast<int>(std::min(std::ceil(length / longest), mostParts)) : 1;
    Knot last = ends.a;
    for (int part = 1; part < parts; ++part) {
        pieces.push_back({last, static_cast<Knot>(points.size() + m_between.size())});
        m_between.push_back({ends, static_cast<double>(part) / parts});
        last = pieces.back().b;
    }
    pieces.push_back({last, ends.b});
}

std::vector<glm::dvec3> RopeTrack::pointsIn(std::vector<glm::dvec3> knots) const
{
    for (glm::dvec3& knot : knots)
        knot += m_origin;
    for (const auto& [ends, share] : m_between)
        knots.push_back(glm::mix(knots[ends.a], knots[ends.b], share));
    return knots;
}

Knot RopeTrack::knotNear(std::uint32_t point) const
{
    const std::size_t knots = points.size() - m_between.size();
    if (point < knots)
        return point;
    const auto& [ends, share] = m_between[point - knots];
    return share < 0.5 ? ends.a : ends.b;
}

bool RopeTrack::isAtFitting(const glm::dvec3& point) const
{
    const std::vector<std::uint32_t> nearest = m_nearFittings->to(point, 1);
    return !nearest.empty() && glm::distance(point, m_fittings[nearest[0]]) < fitting;
}

} // namespace knotwork
