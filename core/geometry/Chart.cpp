#include "core/geometry/Chart.h"

#include "core/geometry/ClosestPoints.h"

#include <map>
#include <queue>

namespace knotwork {
namespace {

constexpr std::uint32_t noCorner = UINT32_MAX;

/// Halves go up, even when rounding errors put them just below, so that a straight line stays straight.
int roundedUp(double value)
{
    return static_cast<int>(std::floor(value + 0.5 + 1e-7));
}

} // namespace

Chart::Chart(const Shape& shape, bool keepsTube)
    : m_topology(shape),
      m_adjacency(shape.knotCount(), m_topology.threads),
      m_isTube(shape.isClosed() && keepsTube),
      m_firstCorner(shape.knotCount(), noCorner),
      m_nextCorner(4 * m_topology.faces.size())
{
    Shape laid = shape.unturned();
    if (shape.isClosed() && !keepsTube) {
        laid.kind = ShapeKind::Sheet;
        m_asBuilt = false;
    }
    m_places = laid.builtPositions<glm::dvec3>();
    if (shape.isWoven()) {
        const glm::dvec2 flat = glm::dvec2(laid.meshes()) * shape.spacing;
        const double diameter = flat.x / glm::pi<double>();
        m_size = m_isTube ? glm::dvec3(diameter, flat.y, diameter) : glm::dvec3(flat.x, 0, flat.y);
    } else {
        m_size = shape.graph->bounds.size();
        if (const int thinnest = shape.graph->bounds.thinnestAxis(); thinnest != 1) {
            std::swap(m_size.y, m_size[thinnest]);
            for (glm::dvec3& place : m_places)
                std::swap(place.y, place[thinnest]);
            m_asBuilt = false;
        }
        m_index.emplace(m_places);
    }
    for (std::uint32_t face = 0; face < m_topology.faces.size(); ++face) {
        for (int corner = 0; corner < m_topology.faces[face].size(); ++corner) {
            std::uint32_t& first = m_firstCorner[m_topology.faces[face].knots[corner]];
            m_nextCorner[4 * face + corner] = first;
            first = 4 * face + corner;
        }
    }
}

bool Chart::crossesSeam(const Thread& thread) const
{
    return m_topology.shape.isClosed() && !m_isTube && thread.b + 1 < thread.a;
}

glm::dvec3 Chart::like(const glm::dvec3& place, const Chart& other) const
{
    glm::dvec3 own(0);
    for (int axis = 0; axis < 3; ++axis)
        if (other.m_size[axis] > 0)
            own[axis] = place[axis] * m_size[axis] / other.m_size[axis];
    return own;
}

Knot Chart::nearestInWeave(const glm::dvec3& place) const
{
    const Shape& shape = m_topology.shape;
    const auto along = [&](double metres, int count) {
        return std::clamp(roundedUp(metres / shape.spacing + (count - 1) / 2.0), 0, count - 1);
    };
    if (!m_isTube)
        return shape.knotAt(along(place.x, shape.columns), along(place.z, shape.rows));
    const double turns = 1 + std::atan2(place.z, place.x) / glm::two_pi<double>();
    return shape.knotAt(roundedUp(turns * shape.columns) % shape.columns, along(place.y, shape.rows));
}

Knot Chart::nearest(const glm::dvec3& place) const
{
    return m_index ? m_index->to(place, 1).front() : nearestInWeave(place);
}

Chart::Spot Chart::spotAt(const glm::dvec3& place, const std::vector<bool>& intactFaces,
                          std::span<const ThreadNumber> severed) const
{
    const Knot knot = nearest(place);
    const auto from = [&](Knot other) { // in meshes, so that floats serve at any size
        return glm::vec3((m_places[other] - place) / m_topology.shape.typicalSpacing());
    };
    Spot best{{knot, knot, knot}};
    float least = INFINITY;
    const auto consider = [&](const std::array<Knot, 3>& knots, std::optional<std::size_t> face) {
        const glm::mat3 corners(from(knots[0]), from(knots[1]), from(knots[2]));
        const glm::vec3 weights = closestOnTriangle(glm::vec3(0), corners[0], corners[1], corners[2]);
        if (const float distance = glm::length(corners * weights); distance < least) {
            least = distance;
            best = {knots, weights, face};
        }
    };
    // The triangles are those that are drawn and that collide, so a spot is as clear of things as they are.
    for (std::uint32_t corner = m_firstCorner[knot]; corner != noCorner; corner = m_nextCorner[corner]) {
        const Face& face = m_topology.faces[corner / 4];
        for (int last = 2; last < face.size() && intactFaces[corner / 4]; ++last)
            consider({face.knots[0], face.knots[last - 1], face.knots[last]}, corner / 4);
    }
    if (best.face)
        return best;
    for (const ThreadNumber number : m_adjacency.at(knot))
        if (const Knot other = m_topology.threads[number].other(knot);
            !std::ranges::binary_search(severed, number))
            consider({knot, other, other}, std::nullopt);
    return best;
}

std::vector<ThreadNumber> Chart::way(Knot from, Knot to) const
{
    if (from == to)
        return {};
    if (const ThreadNumber direct = m_adjacency.between({from, to}); direct != Adjacency::missing)
        return {direct};

    // Always on from the knot that is nearest the goal. A longer search than this has met a gap in the net.
    const auto left = [&](Knot knot) { return glm::distance(m_places[knot], m_places[to]); };
    const double mostKnots = 32 + 16 * left(from) / m_topology.shape.typicalSpacing();
    using Lead = std::pair<double, Knot>;
    std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
    std::map<Knot, ThreadNumber> reachedBy{{from, Adjacency::missing}};
    leads.emplace(left(from), from);
    while (!leads.empty() && !reachedBy.contains(to) && static_cast<double>(reachedBy.size()) < mostKnots) {
        const Knot knot = leads.top().second;
        leads.pop();
        for (const ThreadNumber number : m_adjacency.at(knot))
            if (const Knot next = m_topology.threads[number].other(knot);
                reachedBy.emplace(next, number).second)
                leads.emplace(left(next), next);
    }
    std::vector<ThreadNumber> threads;
    for (Knot knot = to; knot != from && reachedBy.contains(knot);
         knot = m_topology.threads[threads.back()].other(knot))
        threads.push_back(reachedBy[knot]);
    return threads;
}

} // namespace knotwork
