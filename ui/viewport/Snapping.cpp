#include "ui/viewport/Snapping.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"

namespace knotwork {
namespace {

// In logical pixels.
constexpr double axisReach = 8;
constexpr double uprightReach =
    22; ///< since a pointer moved straight up leaves a line that perspective tilts
constexpr double leastGrid = 5;
constexpr double leastSlope = 0.05; ///< of a ray that meets the ground; a flatter one sees it edge on

class Snapper {
public:
    Snapper(Workbench& workbench, const Pointer& pointer, const Picker& picker)
        : m_scene(workbench.scene()),
          m_frame(workbench.frame()),
          m_pointer(pointer),
          m_picker(picker),
          m_camera(picker.area().camera(m_scene.view)),
          m_ground(groundOf(workbench))
    {
        const QPointF at = picker.inPicture(pointer.position);
        m_ray = m_camera.rayThrough({at.x(), at.y()});
        m_ray.direction = glm::normalize(m_ray.direction);
    }

    [[nodiscard]] std::optional<Snap> onNet() const
    {
        const auto isCurrent = [&](ObjectId id) {
            return m_scene.find(id) && m_scene.find(id)->as<Net>()->shape == m_frame.net(id)->topology->shape;
        };
        if (const std::optional<KnotHit> hit = m_picker.knot(); hit && isCurrent(hit->net))
            return snap({.position = knotPositionIn(*m_frame.net(hit->net), hit->knot),
                         .net = hit->net,
                         .knot = hit->knot},
                        Text::tr("Knot %1").arg(hit->knot));
        if (const std::optional<ThreadHit> hit = m_picker.thread();
            hit && isCurrent(hit->net->id) &&
            m_scene.find(hit->net->id)->as<Net>()->material.kind == MaterialKind::Cord)
            return snap({.position = hit->position, .net = hit->net->id, .thread = hit->thread},
                        Text::tr("On a thread"));
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Snap> onAxis(const glm::dvec3& start) const
    {
        for (const int number : {1, 0, 2}) {
            glm::dvec3 axis(0);
            axis[number] = 1;
            const glm::dvec3 across = axis - glm::dot(axis, m_ray.direction) * m_ray.direction;
            if (glm::length(across) < 2 * leastSlope) // it points at the viewer
                continue;
            const double length = glm::dot(m_ray.origin - start, across) / glm::dot(across, across);
            const glm::dvec3 point = start + length * axis;
            const bool isBuried = number == 1 && point.y < m_ground && start.y >= m_ground;
            if (isBuried || m_picker.distanceTo(point, point) >
                                (number == 1 ? uprightReach : axisReach) * m_pointer.pixelRatio)
                continue;
            const QChar name = QChar('x' + (m_scene.axes().zUp && number > 0 ? 3 - number : number));
            return inSpace(start + onGrid(length, point) * axis,
                           number == 1 ? Text::tr("Upright") : Text::tr("Along %1").arg(name));
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Snap> onSite() const
    {
        const std::optional<SurfaceHit> hit = m_picker.point();
        if (!hit || !m_scene.find(hit->object) || m_scene.find(hit->object)->as<Net>())
            return std::nullopt;
        return snap({.position = hit->position, .isAnchored = true},
                    Text::tr("Pinned on %1").arg(m_scene.find(hit->object)->name));
    }

    [[nodiscard]] Snap anywhere(const glm::dvec3& near) const
    {
        const double toGround = (m_ground - m_ray.origin.y) / m_ray.direction.y;
        const bool isOnGround = !m_pointer.modifiers.testFlag(Qt::ShiftModifier) &&
                                std::abs(m_ray.direction.y) > leastSlope &&
                                (toGround > 0 || m_camera.isOrthographic());
        const glm::dvec3 facing = glm::conjugate(glm::normalize(m_scene.view.rotation)) * glm::dvec3(0, 0, 1);
        glm::dvec3 point =
            m_ray.origin + m_ray.direction * (isOnGround ? toGround
                                                         : glm::dot(near - m_ray.origin, facing) /
                                                               glm::dot(m_ray.direction, facing));
        const glm::dvec3 exact = point;
        for (int axis = 0; axis < 3; ++axis)
            if (std::abs(facing[axis]) < 1 - 1e-6 ||
                isOnGround) // seen along an axis, it stays in the plane of `near`
                point[axis] =
                    (axis == 1 ? m_ground : 0) + onGrid(exact[axis] - (axis == 1 ? m_ground : 0), exact);
        return inSpace(point, Text::tr("In the air"));
    }

private:
    static glm::dvec3 knotPositionIn(const NetFrame& net, Knot knot)
    {
        return net.origin + net.pose->place(knot);
    }

    [[nodiscard]] Snap snap(const LineEnd& end, const QString& what) const
    {
        return {end, what, m_picker.area()};
    }

    [[nodiscard]] Snap inSpace(const glm::dvec3& point, const QString& what) const
    {
        const bool isOnGround = point.y == m_ground;
        return snap({.position = point, .isAnchored = isOnGround},
                    isOnGround ? Text::tr("Pinned on the ground") : what);
    }

    /// The grid is as fine as shows at that point.
    [[nodiscard]] double onGrid(double value, const glm::dvec3& point) const
    {
        const double least = leastGrid * m_pointer.pixelRatio /
                             m_camera.pixelsPerMetre(std::max(m_camera.project(point).z, 1e-3));
        const double decade = std::pow(10.0, std::ceil(std::log10(least)));
        const double step = decade / 2 >= least ? decade / 2 : decade;
        return roundedTo(12, std::round(value / step) * step);
    }

    const Scene& m_scene;
    const Frame& m_frame;
    const Pointer& m_pointer;
    const Picker& m_picker;
    Camera m_camera;
    double m_ground;
    Ray m_ray{};
};

} // namespace

double groundOf(const Workbench& workbench)
{
    return workbench.scene().world.floor.value_or(0);
}

std::optional<Snap> snapAt(Workbench& workbench, const Pointer& pointer,
                           const std::optional<glm::dvec3>& start)
{
    const Picker picker = pointer.picker(workbench);
    if (!picker.isOnPicture())
        return std::nullopt;
    const Snapper snapper(workbench, pointer, picker);
    std::optional<Snap> snap = snapper.onNet();
    if (!snap && start)
        snap = snapper.onAxis(*start);
    if (!snap)
        snap = snapper.onSite();
    return snap ? snap : snapper.anywhere(start.value_or(workbench.scene().view.target));
}

} // namespace knotwork
