#include "core/physics/contact/ColliderContacts.h"

#include "core/geometry/ClosestPoints.h"
#include "core/geometry/Polygon.h"
#include "core/physics/contact/RoundContacts.h"

#include <tbb/parallel_for.h>
#include <utility>

namespace knotwork {
namespace {

constexpr std::size_t knotsPerBatch = 512;
constexpr float onePlane = 0.245F;     ///< the distance between two normals that are 14 degrees apart
constexpr float noticeableDip = 0.25F; ///< thicknesses, by which an edge comes nearer than its knots

/// So coarse that a whole collider could hide between knots that agree.
bool isCoarse(const Shell::Span& span)
{
    return span.spacing > 8 * span.thickness;
}

std::pair<std::size_t, std::size_t> shareOf(std::size_t count, std::size_t batch, std::size_t batches)
{
    return {count * batch / batches, count * (batch + 1) / batches};
}

} // namespace

ColliderContacts::ColliderContacts(const Shell& shell)
    : m_shell(shell),
      m_freedoms(shell.built.size()),
      m_answers(shell.built.size()),
      m_planes{std::vector<Obstacles::Touch>(shell.built.size()),
               std::vector<Obstacles::Touch>(shell.built.size())},
      m_asked(shell.built.size()),
      m_batches(shell.built.size() / knotsPerBatch + 1)
{
}

void ColliderContacts::beginFrame(bool unchanged)
{
    for (Knot knot = 0; knot < m_freedoms.size(); ++knot) {
        m_freedoms[knot].length = -1;
        if (!unchanged)
            m_answers[knot].question.w = -1;
    }
}

/// Within this, a collider could be touched before the knot asks again.
float ColliderContacts::range(Knot knot, const Obstacles& obstacles, const Motion& motion) const
{
    return m_shell.clearances[knot] + 1.5F * m_shell.spanOf(knot).thickness +
           1.5F * (glm::length(motion.move[knot]) + obstacles.travel());
}

void ColliderContacts::ask(Knot knot, const Obstacles& obstacles, const Motion& motion)
{
    const Shell::Span& span = m_shell.spanOf(knot);
    const glm::vec3 at = motion.at[knot];
    const float near = range(knot, obstacles, motion);
    const float step = span.spacing / 2;
    const float fine = std::min(span.thickness, m_shell.clearances[knot]);
    const float radius = step * std::ceil(std::min(motion.longest[knot] + near, 1e4F * step) / step);
    Freedom& freedom = m_freedoms[knot] = {.anchor = at, .clear = obstacles.clearance(at)};
    if (freedom.clear < radius) {
        const float grid = fine / 16;
        Answer& answer = m_answers[knot];
        if (const glm::vec4 question(grid * glm::floor(at / grid + 0.5F), radius);
            answer.question != question || obstacles.travel() > 0) {
            // The nearest point is hardly further than the last one, and a small ball is searched sooner.
            const float likely = answer.planes > 0
                                     ? glm::distance(glm::vec3(question), m_planes[0][knot].point) + grid
                                     : radius;
            answer = {question};
            std::optional<Obstacles::Touch> touch = obstacles.closest(question, std::min(likely, radius));
            if (!touch && likely < radius)
                touch = obstacles.closest(question, radius);
            if (touch && touch->gapTo(question) < 2 * grid) { // rounding may have changed sides
                touch = obstacles.closest(at, radius);
                answer.question.w = -1;
            }
            if (touch)
                m_planes[answer.planes++][knot] = *touch;
            // A ball on the first plane that meets anything else has found a crease.
            if (touch && touch->gapTo(question) < 2 * span.thickness) {
                const auto other = obstacles.closest(touch->point + 2.5F * span.thickness * touch->normal,
                                                     2.4F * span.thickness);
                if (other && other->gapTo(question) > 0)
                    m_planes[answer.planes++][knot] = *other;
            }
        }
        freedom.clear =
            (answer.planes > 0 ? std::min(radius, glm::distance(at, m_planes[0][knot].point)) : radius) -
            2 * grid;
        freedom.planes = answer.planes;
    }
    // No point of an element is further than 0.58 of its longest side from a knot.
    freedom.length = std::max(0.7F * fine, freedom.clear - 0.6F * motion.longest[knot] -
                                               std::max(span.thickness, m_shell.clearances[knot]));
}

void ColliderContacts::followKnots(std::size_t batch, const Obstacles& obstacles, const Motion& motion)
{
    Batch& own = m_batches[batch];
    own.contacts.clear();
    own.asked = false;
    const auto [first, end] = shareOf(m_freedoms.size(), batch, m_batches.size());
    for (Knot knot = first; knot < end; ++knot) {
        Freedom& freedom = m_freedoms[knot];
        freedom.length -= obstacles.travel();
        freedom.clear -= obstacles.travel();
        const glm::vec3 way = motion.at[knot] + motion.move[knot] - freedom.anchor;
        m_asked[knot] = 0;
        if (freedom.length < 0 || glm::dot(way, way) > freedom.length * freedom.length) {
            const bool hadPlanes = freedom.planes > 0;
            ask(knot, obstacles, motion);
            freedom.clear -= obstacles.travel();
            m_asked[knot] = hadPlanes || freedom.planes > 0 ? 1 : 0;
            own.asked = own.asked || m_asked[knot] != 0;
        }
        for (int i = 0; i < freedom.planes; ++i) {
            Obstacles::Touch& plane = m_planes[i][knot];
            const float gap = plane.gapTo(motion.at[knot]) - m_shell.clearances[knot];
            if (gap + std::min(0.0F, 1.5F * glm::dot(motion.move[knot] - plane.slide, plane.normal)) <
                0.75F * m_shell.spanOf(knot).thickness)
                own.contacts.push_back(
                    {{knot}, {1}, plane.normal, gap, m_shell.clearances[knot], plane.collider, plane.slide});
            if (obstacles.travel() > 0)
                plane.point += plane.slide;
        }
    }
}

/// Where the distance falls from both ends inwards, the two tangents meet at a bound on its least value,
/// and at the place to ask next.
void ColliderContacts::searchEdge(const Thread& ends, const Obstacles& obstacles, const Motion& motion,
                                  std::vector<Feature>& found) const
{
    struct Sample {
        float t, gap, slope;
    };
    const Shell::Span& span = m_shell.spanOf(ends.a);
    const glm::vec3 a = motion.at[ends.a];
    const glm::vec3 along = motion.at[ends.b] - a;
    const auto sampleOf = [&](float t, const Obstacles::Touch& touch) {
        return Sample{t, touch.gapTo(a + t * along), glm::dot(touch.normal, along)};
    };
    const auto narrow = [&](Sample low, Sample high) {
        std::optional<Obstacles::Touch> best;
        float least = std::min(low.gap, high.gap);
        for (int round = 0; round < 8 && low.slope < 0 && high.slope > 0; ++round) {
            const float t =
                (high.gap - low.gap + low.slope * low.t - high.slope * high.t) / (low.slope - high.slope);
            const float bound = low.gap + low.slope * (t - low.t);
            if (bound > least - (best ? 0.05F : noticeableDip) * span.thickness ||
                bound > std::max(range(ends.a, obstacles, motion), range(ends.b, obstacles, motion)))
                break;
            const float inside =
                glm::mix(low.t, high.t, std::clamp((t - low.t) / (high.t - low.t), 0.02F, 0.98F));
            const auto touch = obstacles.closest(a + inside * along, least + glm::length(along));
            if (!touch)
                break;
            const Sample middle = sampleOf(inside, *touch);
            if (!best || middle.gap < least)
                best = touch;
            least = std::min(least, middle.gap);
            (middle.slope < 0 ? low : high) = middle;
        }
        if (!best || least < 0.003F * span.thickness) // it passes through already, so it has no side
            return;
        const float t = closestOnSegment(best->point, a, a + along);
        best->normal = unitOrZero(a + t * along - best->point);
        found.push_back({{ends.a, ends.b, ends.b}, *best});
    };

    const int pieces = isCoarse(span) ? 4 : 1;
    std::optional<Sample> last;
    std::optional<Feature> dip; // the last sample, if the distance fell towards it
    for (int i = 0; i <= pieces; ++i) {
        const float t = static_cast<float>(i) / static_cast<float>(pieces);
        const Knot knot = i == 0 ? ends.a : ends.b;
        const bool known = i % pieces == 0 && m_freedoms[knot].planes > 0 &&
                           (m_asked[knot] != 0 || !isCoarse(span)) && obstacles.travel() == 0;
        const auto touch =
            known ? m_planes[0][knot]
                  : obstacles.closest(a + t * along, glm::length(along) + range(knot, obstacles, motion));
        const std::optional<Sample> sample = touch ? std::optional(sampleOf(t, *touch)) : std::nullopt;
        if (last && sample)
            narrow(*last, *sample);
        if (dip && (!sample || sample->gap >= last->gap))
            found.push_back(*dip);
        dip.reset();
        if (sample && i % pieces != 0 && (!last || sample->gap < last->gap))
            dip = {{ends.a, ends.b, ends.b}, *touch};
        last = sample;
    }
}

/// Goes to the closest point of the collider, back to the closest of the face, and so on.
void ColliderContacts::searchFace(const std::array<Knot, 3>& knots, const Obstacles& obstacles,
                                  const Motion& motion, std::vector<Feature>& found) const
{
    const Shell::Span& span = m_shell.spanOf(knots[0]);
    const glm::mat3 corners(motion.at[knots[0]], motion.at[knots[1]], motion.at[knots[2]]);
    glm::vec3 weights(1.0F / 3);
    if (std::ranges::all_of(knots, [&](Knot knot) { return m_freedoms[knot].planes > 0; })) {
        // By how much a corner's plane falls towards the middle. Over a tip, all three do.
        float fall = INFINITY;
        for (int i = 0; i < 3; ++i)
            fall = std::min(fall, glm::dot(m_planes[0][knots[i]].normal, corners[i] - corners * weights));
        const auto normal = [&](int i) { return m_planes[0][knots[i]].normal; };
        const float agreement = std::min(
            {glm::dot(normal(0), normal(1)), glm::dot(normal(1), normal(2)), glm::dot(normal(2), normal(0))});
        if (!isCoarse(span) && (agreement > 0.97F || fall < -0.3F * motion.longest[knots[0]]))
            return;
    } else if (!isCoarse(span)) {
        return;
    }
    std::optional<Obstacles::Touch> touch;
    for (int round = 0; round < 6; ++round) {
        glm::mat3 theirs;
        touch = obstacles.closest(
            corners * weights, 0.7F * motion.longest[knots[0]] + range(knots[0], obstacles, motion), &theirs);
        if (!touch)
            return;
        const glm::vec3 before = weights;
        float least = INFINITY;
        for (const glm::vec3& point : {touch->point, theirs[0], theirs[1], theirs[2]}) { // a tip is a corner
            const glm::vec3 nearest = closestOnTriangle(point, corners[0], corners[1], corners[2]);
            if (const float gap = glm::distance(corners * nearest, point); gap < least) {
                least = gap;
                weights = nearest;
                touch->point = point;
            }
        }
        if (glm::distance(corners * before, corners * weights) < 0.2F * span.thickness)
            break;
    }
    if (glm::distance(corners * weights, touch->point) < 0.003F * span.thickness)
        return;
    if (std::min({weights.x, weights.y, weights.z}) == 0 && !isCoarse(span)) // an edge's business
        return;
    touch->normal = unitOrZero(corners * weights - touch->point);
    found.push_back({knots, *touch});
}

/// From how the knots' planes turn. Too small a ball would let the element rock, so it errs on the large
/// side.
float ColliderContacts::radiusUnder(const Feature& feature, const Motion& motion) const
{
    float radius = 0;
    for (const Knot knot : feature.knots) {
        const float away = glm::distance(motion.at[knot], feature.touch.point);
        const float turn =
            m_freedoms[knot].planes > 0 ? glm::distance(m_planes[0][knot].normal, feature.touch.normal) : 1;
        radius = std::max(radius, away / std::max(turn, 0.05F));
    }
    return radius;
}

float ColliderContacts::disagreementAt(const Shell::Element& element) const
{
    if (std::ranges::any_of(element.knots, [&](Knot knot) { return m_freedoms[knot].planes == 0; }))
        return INFINITY;
    const auto squared = [&](int i, int j) {
        const glm::vec3 change = m_planes[0][element.knots[i]].normal - m_planes[0][element.knots[j]].normal;
        return glm::dot(change, change);
    };
    return std::sqrt(std::max({squared(0, 1), squared(1, 2), squared(2, 0)}));
}

bool ColliderContacts::listEdges(const Shell::Element& element, const Obstacles& obstacles,
                                 const Motion& motion, std::vector<Feature>& found) const
{
    const auto [a, b, c] = element.knots;
    const glm::vec3 middle = element.isTriangle() ? (motion.at[a] + motion.at[b] + motion.at[c]) / 3.0F
                                                  : (motion.at[a] + motion.at[b]) / 2.0F;
    float radius = 0;
    float reach = 0;
    for (const Knot knot : element.knots) {
        radius = std::max(radius, glm::distance(motion.at[knot], middle));
        reach = std::max(reach, range(knot, obstacles, motion) + m_freedoms[knot].length);
    }
    reach = std::min(reach, 2 * std::max({range(a, obstacles, motion), range(b, obstacles, motion),
                                          range(c, obstacles, motion)}));
    const std::optional<std::vector<Obstacles::Edge>> edges = obstacles.edgesNear(middle, radius + reach);
    if (!edges)
        return false;
    const std::size_t first = found.size();
    const auto consider = [&](const std::array<Knot, 3>& knots, const Obstacles::Edge& edge) {
        const Feature feature{.knots = knots, .edge = edge};
        const auto isSame = [&](const Feature& known) { return known.knots == knots && known.edge == edge; };
        if (std::ranges::none_of(std::span(found).subspan(first), isSame) &&
            contactOf(feature, obstacles, motion).gap < reach)
            found.push_back(feature);
    };
    for (const Obstacles::Edge& edge : *edges) {
        for (int i = 0; i < 3; ++i)
            if (const Thread side = element.side(i); (element.ownedSides >> i & 1) != 0)
                consider({side.a, side.b, side.b}, edge);
        for (const glm::vec3& corner : element.isTriangle() ? edge.ends : std::span<const glm::vec3>())
            consider(element.knots, {edge.obstacle, {corner, corner}});
    }
    return true;
}

Contact<3> ColliderContacts::contactOf(const Feature& feature, const Obstacles& obstacles,
                                       const Motion& motion) const
{
    const std::array<Knot, 3>& knots = feature.knots;
    const float clearance = m_shell.clearanceOf(knots);
    if (feature.edge) {
        const std::array ends{obstacles.endOf(*feature.edge, 0), obstacles.endOf(*feature.edge, 1)};
        Contact<3> contact{knots,     {},
                           {},        0,
                           clearance, ends[0].collider,
                           {},        knots[1] == knots[2] ? Follows::Edge : Follows::Corner};
        contact.edge = {ends[0].point, ends[1].point};
        const glm::vec3 point = followEdge(contact, motion.at);
        contact.slide =
            glm::mix(ends[0].slide, ends[1].slide, closestOnSegment(point, ends[0].point, ends[1].point));
        return contact;
    }
    const Obstacles::Touch& touch = feature.touch;
    const glm::mat3 corners(motion.at[knots[0]] - touch.point, motion.at[knots[1]] - touch.point,
                            motion.at[knots[2]] - touch.point);
    const glm::vec3 centre = -feature.radius * touch.normal;
    const glm::vec3 weights = closestOnTriangle(centre, corners[0], corners[1], corners[2]);
    const glm::vec3 normal =
        touch.normal == glm::vec3(0) ? touch.normal : unitOrZero(corners * weights - centre);
    return {knots,      {weights.x, weights.y, weights.z},
            normal,     glm::distance(corners * weights, centre) - feature.radius - clearance,
            clearance,  touch.collider,
            touch.slide};
}

void ColliderContacts::findFeatures(const Shell::Element& element, const Obstacles& obstacles,
                                    const Motion& motion, std::vector<Feature>& found) const
{
    const auto [a, b, c] = element.knots;
    const Shell::Span& span = m_shell.spanOf(a);
    const float disagreement = isCoarse(span) ? INFINITY : disagreementAt(element);
    // Between two tangents, a side cannot come nearer than by a quarter of that times its length.
    if (disagreement < onePlane && disagreement * motion.longest[a] / 4 < noticeableDip * span.thickness)
        return;
    const float reach = range(a, obstacles, motion);
    if (std::min({m_freedoms[a].clear, m_freedoms[b].clear, m_freedoms[c].clear}) >=
        0.6F * motion.longest[a] + reach)
        return;
    const auto keepsAllClear = [&](Knot knot) {
        const Freedom& freedom = m_freedoms[knot];
        return freedom.clear - glm::distance(motion.at[knot], freedom.anchor) - motion.longest[knot] >= reach;
    };
    if (!isCoarse(span) && std::ranges::any_of(element.knots, keepsAllClear))
        return;
    if (disagreement >= onePlane && listEdges(element, obstacles, motion, found))
        return;
    const std::size_t first = found.size();
    for (int i = 0; i < 3; ++i)
        if ((element.ownedSides >> i & 1) != 0)
            searchEdge(element.side(i), obstacles, motion, found);
    if (element.isTriangle())
        searchFace(element.knots, obstacles, motion, found);
    for (Feature& feature : std::span(found).subspan(first))
        feature.radius = radiusUnder(feature, motion);
}

void ColliderContacts::followElements(std::size_t batch, const Obstacles& obstacles, const Motion& motion)
{
    Batch& own = m_batches[batch];
    const std::vector<Feature> old = std::exchange(own.features, {});
    const std::vector<std::uint32_t> oldElements = std::exchange(own.elementOf, {});
    std::size_t next = 0;
    const auto [first, end] = shareOf(m_shell.elements.size(), batch, m_batches.size());
    for (std::uint32_t number = first; number < end; ++number) {
        const Shell::Element& element = m_shell.elements[number];
        const auto [a, b, c] = element.knots;
        const bool stale = (m_asked[a] | m_asked[b] | m_asked[c]) != 0;
        if (!stale && (next == old.size() || oldElements[next] != number))
            continue;
        for (; next < old.size() && oldElements[next] == number; ++next)
            if (!stale)
                own.features.push_back(old[next]);
        if (stale)
            findFeatures(element, obstacles, motion, own.features);
        own.elementOf.resize(own.features.size(), number);
    }
}

void ColliderContacts::find(const Obstacles& obstacles, const Motion& motion, Contacts& contacts)
{
    tbb::parallel_for(std::size_t{0}, m_batches.size(),
                      [&](std::size_t batch) { followKnots(batch, obstacles, motion); });
    if (std::ranges::any_of(m_batches, &Batch::asked))
        tbb::parallel_for(std::size_t{0}, m_batches.size(),
                          [&](std::size_t batch) { followElements(batch, obstacles, motion); });
    for (Batch& batch : m_batches) {
        contacts.onKnots.insert(contacts.onKnots.end(), batch.contacts.begin(), batch.contacts.end());
        for (Feature& feature : batch.features) {
            const Contact<3> contact = contactOf(feature, obstacles, motion);
            const float range = m_shell.spanOf(contact.knots[0]).thickness +
                                2 * glm::length(contact.relativeMove(motion.move));
            // What passes through already has no side.
            const bool hasSide = contact.normal != glm::vec3(0) &&
                                 (!feature.edge || contact.gap > -0.997F * contact.clearance);
            if (hasSide && contact.gap < range)
                contacts.onElements.push_back(contact);
            feature.touch.point += feature.touch.slide;
        }
    }
}

bool ColliderContacts::mayHaveMet(Knot knot, const glm::vec3& place) const
{
    const Freedom& freedom = m_freedoms[knot];
    const glm::vec3 way = place - freedom.anchor;
    return freedom.clear <= 0 || glm::dot(way, way) > 0.8F * freedom.clear * freedom.clear;
}

} // namespace knotwork
