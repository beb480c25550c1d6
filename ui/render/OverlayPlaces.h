#pragma once

#include "ui/render/Renderer.h"

namespace knotwork {

/// Where a request's overlays lie. A label has the same side of its point in every eye, and in none does it
/// cover another overlay.
class OverlayPlaces {
public:
    OverlayPlaces(const RenderRequest& request, std::span<const EyeArea> eyes);

    /// The top left one; none if this eye does not see the overlay.
    [[nodiscard]] std::optional<QPoint> cornerOf(std::size_t overlay, const EyeArea& eye) const;

private:
    [[nodiscard]] std::optional<QPointF> seenAt(const glm::dvec3& point, const EyeArea& eye) const;

    const RenderRequest& m_request;
    std::vector<std::optional<QPointF>> m_offsets; ///< of each label from its point
};

} // namespace knotwork
