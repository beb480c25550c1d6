#pragma once

#include "core/simulation/Surfaces.h"
#include "core/stereo/StereoOutput.h"

namespace knotwork {

/// How large a net's knots are drawn, which is also where they can be grabbed.
struct KnotSize {
    static constexpr double perSpacing = 0.17;
    static constexpr double smallest = 0.5; // pixels
    static constexpr double largest = 8;    // pixels
};

struct KnotHit {
    ObjectId net;
    Knot knot;
    /// The picture in which it was hit; a drag goes on in the same one.
    EyeArea seenIn;
};

struct ThreadHit {
    const NetFrame* net;
    ThreadNumber thread;
    glm::dvec3 position;
};

/// Some knots of one net.
struct KnotSelection {
    ObjectId net{};
    std::shared_ptr<const std::vector<Knot>> knots = std::make_shared<const std::vector<Knot>>(); ///< sorted

    [[nodiscard]] bool isEmpty() const { return knots->empty(); }
};

double distanceToSegment(QPointF point, QPointF from, QPointF to);

/// What lies under a pointer on the output. What an opaque surface hides cannot be picked.
class Picker {
public:
    /// `size` and `pointer` are in pixels from the top left, and `pixelRatio` of those make a logical one.
    Picker(const Scene& scene, const Frame& frame, const Stereo& stereo, QSize size, QPointF pointer,
           double pixelRatio = 1);

    /// Of the knots under the pointer, the one nearest the viewer; failing that, the closest within reach.
    [[nodiscard]] std::optional<KnotHit> knot() const;
    /// A knot; else a corner of a model or solid within reach; else the point of a surface.
    [[nodiscard]] std::optional<SurfaceHit> point() const;
    /// That of a thread or a surface. What has neither is picked by its bounds.
    [[nodiscard]] std::optional<ObjectId> object() const;

    /// The closest within reach.
    [[nodiscard]] std::optional<ThreadHit> thread() const;

    /// In pixels, to a line in the world, in whichever eye's picture it is nearest.
    [[nodiscard]] double distanceTo(const glm::dvec3& from, const glm::dvec3& to) const;
    [[nodiscard]] bool isOnPicture() const { return !m_areas.empty(); }
    /// The picture that the pointer is on. Only once something has been hit.
    [[nodiscard]] const EyeArea& area() const { return m_areas.at(0); }

    /// A point of the output, in the picture that the pointer is on. What follows takes such points.
    [[nodiscard]] QPointF inPicture(QPointF point) const
    {
        return m_areas.empty() ? point : m_areas[0].toPicture(point);
    }
    /// Those inside `part` that it `covers`.
    [[nodiscard]] std::vector<Knot> knotsWhere(const NetFrame& net, const QRectF& part,
                                               const std::function<bool(QPointF)>& covers) const;
    [[nodiscard]] std::vector<ThreadNumber> threadsAcross(const NetFrame& net, QPointF from,
                                                          QPointF to) const;

private:
    /// Where each knot is in the picture; NaN behind the viewer. Empty for a net that is hidden or out of
    /// date.
    [[nodiscard]] std::vector<QPointF> projected(const NetFrame& net) const;
    [[nodiscard]] glm::dvec2 pointerIn(const EyeArea& area) const;
    [[nodiscard]] QRectF around(const EyeArea& area, double reach) const;
    [[nodiscard]] Surfaces surfacesIn(const EyeArea& area, const QRectF& part,
                                      Surfaces::Kind kind = Surfaces::Kind::Opaque) const;
    /// Whether a point of a net is hidden by anything but the surface that it lies on.
    [[nodiscard]] static bool isHidden(const Surfaces& surfaces, const NetFrame& net,
                                       const glm::dvec3& point);

    const Scene& m_scene;
    const Frame& m_frame;
    std::vector<EyeArea> m_areas;
    QPointF m_pointer;
    double m_pixelRatio;
};

} // namespace knotwork
