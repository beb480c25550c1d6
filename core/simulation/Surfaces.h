#pragma once

#include "core/physics/contact/TriangleTree.h"
#include "core/simulation/Frame.h"
#include "core/stereo/Camera.h"

#include <QRectF>

namespace knotwork {

struct SurfaceHit {
    ObjectId object;
    glm::dvec3 position; ///< in world coordinates
};

/// The triangles that reach into one part of an eye's picture. Questions must be about that part.
class Surfaces {
public:
    /// A surface is opaque if its style draws it and its material lets nothing through.
    enum class Kind : std::uint8_t { Opaque, Any };

    Surfaces(const Scene& scene, const Frame& frame, const Camera& camera, const QRectF& part, Kind kind);

    /// Whether one lies between the eye and a point that is first brought so many metres nearer.
    [[nodiscard]] bool hide(const glm::dvec3& point, double lift) const;
    [[nodiscard]] std::optional<SurfaceHit> under(QPointF pixel) const;
    /// The corners of the triangles of models and solids that lie inside the part.
    [[nodiscard]] const std::vector<SurfaceHit>& corners() const { return m_corners; }

private:
    struct Gatherer;

    /// Where the line of sight to a point starts, as far as a tree is concerned. All are in view space.
    [[nodiscard]] glm::dvec3 viewerOf(const glm::dvec3& point, const TriangleTree& tree) const;

    Camera m_camera;
    double m_scale;
    std::vector<std::pair<ObjectId, std::unique_ptr<const TriangleTree>>> m_trees; ///< in view space
    std::vector<SurfaceHit> m_corners;
};

} // namespace knotwork
