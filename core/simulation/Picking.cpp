#include "core/simulation/Picking.h"

#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

// In logical pixels.
constexpr double knotReach = 12;
constexpr double threadReach = 6;
constexpr double cornerReach = 8;
constexpr double pinLift =
    10; // a pin is drawn this far in front of its knot, so one that is sunk in still shows

/// How far along a segment it comes closest to a point, from 0 to 1.
double partNearest(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    return std::clamp(QPointF::dotProduct(point - from, along) / (QPointF::dotProduct(along, along) + 1e-12),
                      0.0, 1.0);
}

/// Twice the area of the triangle, which is positive on one side of the line and negative on the other.
double sideOf(QPointF start, QPointF end, QPointF point)
{
    return (end.x() - start.x()) * (point.y() - start.y()) - (end.y() - start.y()) * (point.x() - start.x());
}

/// The point of a thread that is seen so far along it.
glm::dvec3 pointOnThread(const Camera& camera, const NetFrame& net, const Thread& ends, double seenPart)
{
    const glm::dvec3 a = net.position(ends.a);
    const glm::dvec3 b = net.position(ends.b);
    const double nearA = (1 - seenPart) * camera.pixelsPerMetre(camera.project(a).z);
    const double nearB = seenPart * camera.pixelsPerMetre(camera.project(b).z);
    return glm::mix(a, b, nearB / (nearA + nearB));
}

std::vector<std::pair<Thread, ThreadNumber>> piecesOf(const NetFrame& net)
{
    return knotwork::piecesOf(net.topology->intactThreads(*net.severed), net.topology->threads,
                              net.pose->seats);
}

} // namespace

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

QRectF Picker::around(const EyeArea& area, double reach) const
{
    return QRectF(area.toPicture(m_pointer), QSizeF(0, 0)) + QMarginsF(1, 1, 1, 1) * (reach * m_pixelRatio);
}

Surfaces Picker::surfacesIn(const EyeArea& area, const QRectF& part, Surfaces::Kind kind) const
{
    return {m_scene, m_frame, area.camera(m_scene.view), part + QMarginsF(1, 1, 1, 1), kind};
}

bool Picker::isHidden(const Surfaces& surfaces, const NetFrame& net, const glm::dvec3& point)
{
    constexpr double lift = 0.01; // of the spacing: past rounding errors, but far less than layers lie apart
    return surfaces.hide(point, lift * net.topology->shape.typicalSpacing());
}

std::optional<KnotHit> Picker::knot() const
{
    const double reach = knotReach * m_pixelRatio;
    // Sorted by: a direct hit first; then the order of the areas; then depth, or for a near miss, distance.
    using Rank = std::tuple<bool, std::size_t, double>;
    Rank best{true, m_areas.size(), 0};
    std::optional<KnotHit> hit;
    for (std::size_t i = 0; i < m_areas.size() && std::get<0>(best); ++i) {
        const Camera camera = m_areas[i].camera(m_scene.view);
        const glm::dvec2 pointer = pointerIn(m_areas[i]);
        std::optional<Surfaces> surfaces;
        const auto shows = [&](const NetFrame& net, Knot knot, double pixelsPerMetre) {
            if (!surfaces)
                surfaces = surfacesIn(m_areas[i], around(m_areas[i], knotReach));
            return !isHidden(*surfaces, net, net.position(knot)) ||
                   (std::ranges::count(*net.pinned, knot) > 0 &&
                    !surfaces->hide(net.position(knot), pinLift * m_pixelRatio / pixelsPerMetre));
        };
        for (const NetFrame& net : m_frame.nets) {
            if (const Object* object = m_scene.find(net.id); !object || !object->visible)
                continue;
            for (Knot knot = 0; knot < net.pose->positions.size(); ++knot) {
                const glm::dvec3 seen = camera.project(net.position(knot));
                const glm::dvec2 gap = glm::dvec2(seen) - pointer;
                if (!camera.isAhead(seen) || glm::dot(gap, gap) > reach * reach)
                    continue;
                const double pixelsPerMetre = camera.pixelsPerMetre(seen.z);
                const double drawn =
                    KnotSize::perSpacing * net.topology->shape.typicalSpacing() * pixelsPerMetre;
                const bool missed =
                    glm::length(gap) > std::clamp(drawn, m_pixelRatio, KnotSize::largest * m_pixelRatio);
                const Rank rank = missed ? Rank{true, 0, glm::length(gap)} : Rank{false, i, seen.z};
                if (rank < best && shows(net, knot, pixelsPerMetre)) {
                    best = rank;
                    hit = KnotHit{net.id, knot, m_areas[i]};
                }
            }
        }
    }
    return hit;
}

std::optional<SurfaceHit> Picker::point() const
{
    if (const std::optional<KnotHit> hit = knot())
        return SurfaceHit{hit->net, m_frame.net(hit->net)->position(hit->knot)};
    if (m_areas.empty())
        return std::nullopt;
    const Camera camera = area().camera(m_scene.view);
    const Surfaces opaque = surfacesIn(area(), around(area(), cornerReach));
    const Surfaces all = surfacesIn(area(), around(area(), cornerReach), Surfaces::Kind::Any);
    std::optional<SurfaceHit> hit;
    // By whole pixels from the pointer, and then by depth.
    std::pair<double, double> best{cornerReach * m_pixelRatio, 0};
    for (const SurfaceHit& corner : all.corners()) {
        const glm::dvec3 seen = camera.project(corner.position);
        const std::pair rank(std::round(glm::distance(glm::dvec2(seen), pointerIn(area()))), seen.z);
        if (rank < best && !opaque.hide(corner.position, 1 / camera.pixelsPerMetre(seen.z))) {
            best = rank;
            hit = corner;
        }
    }
    if (!hit)
        hit = opaque.under(inPicture(m_pointer));
    return hit ? hit : all.under(inPicture(m_pointer));
}

double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF gap = from + partNearest(point, from, to) * (to - from) - point;
    return std::sqrt(QPointF::dotProduct(gap, gap));
}

double Picker::distanceTo(const glm::dvec3& from, const glm::dvec3& to) const
{
    double nearest = INFINITY;
    for (const EyeArea& area : m_areas) {
        const Camera camera = area.camera(m_scene.view);
        if (const glm::dvec3 a = camera.project(from), b = camera.project(to);
            camera.isAhead(a) && camera.isAhead(b))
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
        points[knot] = camera.isAhead(seen) ? QPointF(seen.x, seen.y) : QPointF(NAN, NAN);
    }
    return points;
}

std::optional<ThreadHit> Picker::thread() const
{
    const QPointF pointer = inPicture(m_pointer);
    double nearest = threadReach * m_pixelRatio;
    std::optional<Surfaces> surfaces;
    std::optional<ThreadHit> hit;
    for (const NetFrame& net : m_frame.nets) {
        const std::vector<QPointF> points = projected(net);
        if (points.empty())
            continue;
        for (const auto& [ends, thread] : piecesOf(net)) {
            const auto [a, b] = ends;
            const double distance = distanceToSegment(pointer, points[a], points[b]);
            if (!(distance < nearest))
                continue;
            if (!surfaces)
                surfaces = surfacesIn(area(), around(area(), threadReach));
            const double part = partNearest(pointer, points[a], points[b]);
            if (const glm::dvec3 point = pointOnThread(area().camera(m_scene.view), net, ends, part);
                !isHidden(*surfaces, net, point)) {
                nearest = distance;
                hit = ThreadHit{&net, thread, point};
            }
        }
    }
    return hit;
}

std::vector<Knot> Picker::knotsWhere(const NetFrame& net, const QRectF& part,
                                     const std::function<bool(QPointF)>& covers) const
{
    const std::vector<QPointF> points = projected(net);
    std::vector<Knot> knots;
    for (Knot knot = 0; knot < points.size(); ++knot)
        if (!std::isnan(points[knot].x()) && part.contains(points[knot]) && covers(points[knot]))
            knots.push_back(knot);
    if (knots.empty())
        return knots;
    const Surfaces surfaces = surfacesIn(area(), part);
    tbb::parallel_for(std::size_t{0}, knots.size(), [&](std::size_t i) {
        if (isHidden(surfaces, net, net.position(knots[i])))
            knots[i] = Face::none;
    });
    std::erase(knots, Face::none);
    return knots;
}

std::vector<ThreadNumber> Picker::threadsAcross(const NetFrame& net, QPointF from, QPointF to) const
{
    const std::vector<QPointF> points = projected(net);
    if (points.empty())
        return {};
    std::optional<Surfaces> surfaces;
    std::vector<ThreadNumber> threads;
    for (const auto& [ends, thread] : piecesOf(net)) {
        const QPointF a = points[ends.a];
        const QPointF b = points[ends.b];
        const double sideOfA = sideOf(from, to, a);
        const double sideOfB = sideOf(from, to, b);
        if ((sideOfA < 0) == (sideOfB < 0) || (sideOf(a, b, from) < 0) == (sideOf(a, b, to) < 0))
            continue;
        if (!surfaces)
            surfaces = surfacesIn(area(), QRectF(from, to).normalized());
        const double part = sideOfA / (sideOfA - sideOfB);
        if (!isHidden(*surfaces, net, pointOnThread(area().camera(m_scene.view), net, ends, part)))
            threads.push_back(thread);
    }
    return threads;
}

std::optional<ObjectId> Picker::object() const
{
    if (m_areas.empty())
        return std::nullopt;
    if (const std::optional<ThreadHit> hit = thread())
        return hit->net->id;
    for (const Surfaces::Kind kind : {Surfaces::Kind::Opaque, Surfaces::Kind::Any})
        if (const auto hit = surfacesIn(area(), around(area(), 0), kind).under(inPicture(m_pointer)))
            return hit->object;

    const Ray ray = area().camera(m_scene.view).rayThrough(pointerIn(area()));
    std::optional<ObjectId> nearest;
    double best = std::numeric_limits<double>::infinity();
    for (const Object& object : m_scene.objects) {
        const std::shared_ptr<const ModelData> meshes = m_frame.meshesOf(object.id);
        const bool isBare = object.as<Walk>() || (meshes && meshes->triangleCount() == 0);
        if (const auto distance = m_frame.boundsOf(object).hit(ray);
            isBare && object.visible && distance && *distance < best) {
            best = *distance;
            nearest = object.id;
        }
    }
    return nearest;
}

} // namespace knotwork
