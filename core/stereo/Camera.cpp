#include "core/stereo/Camera.h"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace knotwork {

Camera::Camera(const View& view, Eye eye, const glm::dvec2& size, bool mono)
    : m_worldToView(glm::translate(glm::dmat4(1), {0, 0, -screenDistance - view.depth}) *
                    glm::mat4_cast(glm::normalize(view.rotation)) *
                    glm::scale(glm::dmat4(1), glm::dvec3(view.scale)) *
                    glm::translate(glm::dmat4(1), -view.target)),
      m_size(size),
      m_scale(view.scale),
      m_eyeX(eye.side * view.parallax / 2),
      m_pixelsPerUnit(size.y / screenHeight)
{
    if (mono && view.orthographic)
        m_flatDistance = screenDistance + view.depth;
}

glm::dmat4 Camera::viewToPixels() const
{
    const glm::dvec4 w = isOrthographic() ? glm::dvec4(0, 0, 0, *m_flatDistance) : glm::dvec4(0, 0, -1, 0);
    const double focus = screenDistance * m_pixelsPerUnit;
    const glm::dvec4 x = focus * glm::dvec4(1, 0, 0, -m_eyeX) + (m_size.x / 2 + m_eyeX * m_pixelsPerUnit) * w;
    const glm::dvec4 y = focus * glm::dvec4(0, -1, 0, 0) + m_size.y / 2 * w;
    return glm::transpose(glm::dmat4(x, y, glm::dvec4(0), w));
}

glm::dmat4 Camera::projection(const Bounds& scene) const
{
    // The margins leave room for knots and glow. The ratio of the planes keeps the depth buffer useful,
    // but a far-flung knot must not clip away what lies near the screen.
    const Bounds seen = scene.transformed(m_worldToView);
    const double back = std::max(-seen.min.z, screenDistance) * 1.2;
    const glm::dvec2 half = m_size / 2.0 / m_pixelsPerUnit;
    if (isOrthographic()) { // with the distance as w, by which the shaders size knots and threads
        const glm::dvec2 reach = half * *m_flatDistance / screenDistance;
        return *m_flatDistance *
               glm::ortho(-reach.x, reach.x, -reach.y, reach.y, -1.2 * std::max(seen.max.z, 1.0), back);
    }
    const double front = seen.isEmpty() ? 1 : std::max(-seen.max.z * 0.7, std::min(back * 1e-3, 0.3));
    const double toFront = front / screenDistance;
    return glm::frustum((-half.x - m_eyeX) * toFront, (half.x - m_eyeX) * toFront, -half.y * toFront,
                        half.y * toFront, front, back) *
           glm::translate(glm::dmat4(1), {-m_eyeX, 0, 0});
}

glm::dvec3 Camera::unproject(const glm::dvec3& projected) const
{
    const double grow = m_flatDistance.value_or(projected.z) / screenDistance;
    const double x = ((projected.x - m_size.x / 2) / m_pixelsPerUnit - m_eyeX) * grow + m_eyeX;
    const double y = (m_size.y / 2 - projected.y) / m_pixelsPerUnit * grow;
    return glm::inverse(m_worldToView) * glm::dvec4(x, y, -projected.z, 1);
}

Ray Camera::rayThrough(const glm::dvec2& pixel) const
{
    const glm::dvec3 origin = unproject({pixel, 0});
    return {origin, unproject({pixel, 1}) - origin};
}

double Camera::pixelsPerMetre(double distance) const
{
    return focalLength() / m_flatDistance.value_or(distance);
}

double Camera::liftPerPixel(const glm::dmat4& projection) const
{
    return (isOrthographic() ? projection[2][2] * *m_flatDistance : projection[3][2]) * m_scale /
           focalLength();
}

bool Camera::sees(const Bounds& bounds) const
{
    Bounds shadow;
    int behind = 0;
    for (const glm::dvec3& corner : bounds.corners()) {
        const glm::dvec3 projected = project(corner);
        behind += isAhead(projected) ? 0 : 1;
        shadow.include(projected);
    }
    if (behind > 0)
        return behind < 8;
    const bool inside =
        shadow.max.x >= 0 && shadow.max.y >= 0 && shadow.min.x <= m_size.x && shadow.min.y <= m_size.y;
    return inside && std::max(shadow.size().x, shadow.size().y) > m_size.y / 25;
}

} // namespace knotwork
