#pragma once

#include "core/stereo/View.h"

namespace knotwork {

struct Eye {
    double side; ///< in halves of the parallax, to the right

    static const Eye Left, Centre, Right; // NOLINT(readability-identifier-naming): they stand for enumerators
};
inline constexpr Eye Eye::Left{-1};
inline constexpr Eye Eye::Centre{0};
inline constexpr Eye Eye::Right{1};

/// One eye's sight of a view. Both eyes look straight ahead, through off-axis frusta that share one
/// virtual screen: so a point on that screen has no disparity, and no point has vertical disparity.
class Camera {
public:
    static constexpr double screenHeight = 1.2;
    static constexpr double screenDistance = 3.2;

    /// `size` is the eye's picture in pixels. Only a picture that is `mono` can be orthographic; it then has
    /// the scale that perspective has at the view's target.
    Camera(const View& view, Eye eye, const glm::dvec2& size, bool mono = false);

    [[nodiscard]] bool isOrthographic() const { return m_flatDistance.has_value(); }

    /// From the world to view space: the viewer midway between the eyes, looking along -z.
    [[nodiscard]] const glm::dmat4& worldToView() const { return m_worldToView; }
    /// From view space to (x w, y w, 0, w), where x and y are in pixels from the top left.
    [[nodiscard]] glm::dmat4 viewToPixels() const;
    /// Where the eye is, in view space.
    [[nodiscard]] glm::dvec3 eye() const { return {m_eyeX, 0, 0}; }
    /// From view space to clip space, with clip planes that enclose `scene`.
    [[nodiscard]] glm::dmat4 projection(const Bounds& scene) const;

    /// x and y in pixels from the top left, and z the distance in front of the viewer.
    [[nodiscard]] glm::dvec3 project(const glm::dvec3& world) const
    {
        const glm::dvec3 p = m_worldToView * glm::dvec4(world, 1);
        const double shrink = screenDistance / m_flatDistance.value_or(-p.z);
        return {m_size.x / 2 + ((p.x - m_eyeX) * shrink + m_eyeX) * m_pixelsPerUnit,
                m_size.y / 2 - p.y * shrink * m_pixelsPerUnit, -p.z};
    }
    /// Whether a projected point can be seen. An orthographic picture has what lies behind the viewer too.
    [[nodiscard]] bool isAhead(const glm::dvec3& projected) const
    {
        return projected.z > 0 || isOrthographic();
    }
    [[nodiscard]] glm::dvec3 unproject(const glm::dvec3& projected) const;
    [[nodiscard]] Ray rayThrough(const glm::dvec2& pixel) const;
    /// How many pixels a metre covers at a distance in front of the viewer.
    [[nodiscard]] double pixelsPerMetre(double distance) const;
    /// How many pixels a metre covers, times clip space's w.
    [[nodiscard]] double focalLength() const { return m_scale * m_pixelsPerUnit * screenDistance; }
    /// What to add to clip space's z to bring a point nearer by as much as one pixel is wide there.
    [[nodiscard]] double liftPerPixel(const glm::dmat4& projection) const;
    /// Whether the box reaches into the picture, larger than a speck.
    [[nodiscard]] bool sees(const Bounds& bounds) const;

private:
    glm::dmat4 m_worldToView;
    glm::dvec2 m_size;
    double m_scale;
    double m_eyeX;
    double m_pixelsPerUnit;               ///< on the virtual screen
    std::optional<double> m_flatDistance; ///< stands in for every point's in an orthographic picture
};

} // namespace knotwork
