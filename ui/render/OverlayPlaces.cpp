#include "ui/render/OverlayPlaces.h"

#include "core/base/Spots.h"

namespace knotwork {

OverlayPlaces::OverlayPlaces(const RenderRequest& request, std::span<const EyeArea> eyes)
    : m_request(request), m_offsets(request.overlays.size())
{
    constexpr double gap = 8; // logical pixels, which clears a pin
    Spots spots({{}, eyes.front().size});
    for (const Overlay& overlay : request.overlays)
        if (!overlay.anchor && overlay.isSolid)
            spots.block({overlay.topLeft, overlay.image.size()});
    for (std::size_t i = 0; i < request.overlays.size(); ++i) {
        const Overlay& overlay = request.overlays[i];
        const std::optional<QPointF> first =
            overlay.anchor ? seenAt(*overlay.anchor, eyes.front()) : std::nullopt;
        const std::optional<QPointF> last = first ? seenAt(*overlay.anchor, eyes.back()) : std::nullopt;
        if (!last)
            continue;
        // It takes the room that it has in any eye.
        const QPointF middle = (*first + *last) / 2;
        const QSizeF size = overlay.image.size() + QSizeF(std::abs(last->x() - first->x()), 0);
        if (const std::optional<QRectF> box = spots.takeBeside(middle, size, gap * request.pixelRatio))
            m_offsets[i] = box->center() - middle - QRectF(overlay.image.rect()).center();
    }
}

std::optional<QPointF> OverlayPlaces::seenAt(const glm::dvec3& point, const EyeArea& eye) const
{
    const Camera camera = eye.camera(m_request.scene.view);
    const glm::dvec3 seen = camera.project(point);
    return camera.isAhead(seen) && QRectF({}, eye.size).contains(seen.x, seen.y)
               ? std::optional(QPointF(seen.x, seen.y))
               : std::nullopt;
}

std::optional<QPoint> OverlayPlaces::cornerOf(std::size_t number, const EyeArea& eye) const
{
    const Overlay& overlay = m_request.overlays[number];
    if (overlay.side * eye.eye.side < 0)
        return std::nullopt;
    if (!overlay.anchor)
        return overlay.topLeft;
    const std::optional<QPointF> point = m_offsets[number] ? seenAt(*overlay.anchor, eye) : std::nullopt;
    return point ? std::optional((*point + *m_offsets[number]).toPoint()) : std::nullopt;
}

} // namespace knotwork
