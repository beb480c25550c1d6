#include "core/simulation/Picking.h"

namespace knotwork {

Picker::Picker(const Scene& scene, const Frame& frame, const Stereo& stereo, QSize size, QPointF pointer,
               double pixelRatio)
    : m_scene(scene),
      m_frame(frame),
      m_areas(eyeAreasAt(stereo, size, pointer)),
      m_pointer(pointer),
      m_pixelRatio(pixelRatio)
{
}

glm::dvec2 Picker::pointerIn(const EyeArea& area) const
{
    const QPointF point = area.toPicture(m_pointer);
    return {point.x(), point.y()};
}

std::optional<KnotHit> Picker::knot() const
{
    const double reach = 12 * m_pixelRatio;
    // Sorted by: a direct hit first; then the order of the areas; then depth, or for a near miss, distance.
    using Rank = std::tuple<bool, std::size_t, double>;
    Rank best{true, m_areas.size(), 0};
    std::optional<KnotHit> hit;
    for (std::size_t i = 0; i < m_areas.size() && std::get<0>(best); ++i) {
        const Camera camera = m_areas[i].camera(m_scene.view);
        const glm::dvec2 pointer = pointerIn(m_areas[i]);
        for (const NetFrame& net : m_frame.nets) {
            if (const Object* object = m_scene.find(net.id); !object || !object->visible)
                continue;
            for (Knot knot = 0; knot < net.pose->positions.size(); ++knot) {
                const glm::dvec3 seen = camera.project(net.position(knot));
                const glm::dvec2 gap = glm::dvec2(seen) - pointer;
                if (seen.z <= 0 || glm::dot(gap, gap) > reach * reach)
                    continue;
                const double drawn = KnotSize::perSpacing * net.topology->shape.typicalSpacing() *
                                     camera.pixelsPerMetre(seen.z);
                const bool missed =
                    glm::length(gap) > std::clamp(drawn, m_pixelRatio, KnotSize::largest * m_pixelRatio);
                const Rank rank = missed ? Rank{true, 0, glm::length(gap)} : Rank{false, i, seen.z};
                if (rank < best) {
                    best = rank;
                    hit = KnotHit{net.id, knot, m_areas[i]};
                }
            }
        }
    }
    return hit;
}

double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double part = std::clamp(
        QPointF::dotProduct(point - from, along) / (QPointF::dotProduct(along, along) + 1e-12), 0.0, 1.0);
    const QPointF gap = from + part * along - point;
    return std::sqrt(QPointF::dotProduct(gap, gap));
}

double Picker::distanceTo(const glm::dvec3& from, const glm::dvec3& to) const
{
    double nearest = INFINITY;
    for (const EyeArea& area : m_areas) {
        const Camera camera = area.camera(m_scene.view);
        if (const glm::dvec3 a = camera.project(from), b = camera.project(to); a.z > 0 && b.z > 0)
            nearest = std::min(nearest, distanceToSegment(area.toPicture(m_pointer), {a.x, a.y}, {b.x, b.y}));
    }
    return nearest;
}

std::vector<QPointF> Picker::projected(const NetFrame& net) const
{
    const Object* object = m_scene.find(net.id);
    if (m_areas.empty() || !object || !object->visible || object->as<Net>()->shape != net.topology->shape)
        return {};
    const Camera camera = m_areas[0].camera(m_scene.view);
    std::vector<QPointF> points(net.pose->positions.size());
    for (Knot knot = 0; knot < points.size(); ++knot) {
        const glm::dvec3 seen = camera.project(net.position(knot));
        points[knot] = seen.z > 0 ? QPointF(seen.x, seen.y) : QPointF(NAN, NAN);
    }
    return points;
}

std::optional<ThreadHit> Picker::thread() const
{
    double nearest = 6 * m_pixelRatio;
    std::optional<ThreadHit> hit;
    for (const NetFrame& net : m_frame.nets) {
        const std::vector<QPointF> points = projected(net);
        for (const ThreadNumber thread :
             points.empty() ? std::vector<ThreadNumber>() : net.topology->intactThreads(*net.severed)) {
            const auto [a, b] = net.topology->threads[thread];
            if (const double distance = distanceToSegment(inPicture(m_pointer), points[a], points[b]);
                distance < nearest) {
                nearest = distance;
                hit = ThreadHit{&net, thread};
            }
        }
    }
    return hit;
}

std::vector<Knot> Picker::knotsWhere(const NetFrame& net, const std::function<bool(QPointF)>& covers) const
{
    const std::vector<QPointF> points = projected(net);
    std::vector<Knot> knots;
    for (Knot knot = 0; knot < points.size(); ++knot)
        if (!std::isnan(points[knot].x()) && covers(points[knot]))
            knots.push_back(knot);
    return knots;
}

std::vector<ThreadNumber> Picker::threadsAcross(const NetFrame& net, QPointF from, QPointF to) const
{
    const auto isLeft = [](QPointF start, QPointF end, QPointF point) {
        return QPointF::dotProduct((end - start).transposed(),
                                   {point.x() - start.x(), start.y() - point.y()}) > 0;
    };
    const std::vector<QPointF> points = projected(net);
    std::vector<ThreadNumber> threads =
        points.empty() ? std::vector<ThreadNumber>() : net.topology->intactThreads(*net.severed);
    std::erase_if(threads, [&](ThreadNumber thread) {
        const QPointF a = points[net.topology->threads[thread].a];
        const QPointF b = points[net.topology->threads[thread].b];
        return isLeft(from, to, a) == isLeft(from, to, b) || isLeft(a, b, from) == isLeft(a, b, to);
    });
    return threads;
}

std::optional<ObjectId> Picker::object() const
{
    if (m_areas.empty())
        return std::nullopt;
    const Ray ray = m_areas[0].camera(m_scene.view).rayThrough(pointerIn(m_areas[0]));
    std::optional<ObjectId> nearest;
    double best = std::numeric_limits<double>::infinity();
    for (const Object& object : m_scene.objects) {
        if (const auto distance = m_frame.boundsOf(object).hit(ray);
            object.visible && distance && *distance < best) {
            best = *distance;
            nearest = object.id;
        }
    }
    return nearest;
}

} // namespace knotwork
