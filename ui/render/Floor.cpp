#include "ui/render/Floor.h"

#include <glm/gtc/matrix_transform.hpp>

namespace knotwork {

Floor::Floor(double height, const View& view)
    : m_centre(view.target.x, height, view.target.z), m_radius(view.floorRadius())
{
}

Bounds Floor::bounds() const
{
    const glm::dvec3 reach(m_radius, 0, m_radius);
    return {m_centre - reach, m_centre + reach};
}

void Floor::draw(const EyePass& pass) const
{
    const double cell = std::pow(10.0, std::floor(std::log10(m_radius / 3)));
    const Program& program = pass.programs.use({"floor", "floor"});
    // A hair lower, so that what lies on it stays in front.
    const glm::dvec3 sunk = m_centre - glm::dvec3(0, 1e-3 * m_radius, 0);
    program.set("modelViewProjection",
                pass.projection * glm::scale(pass.modelView(sunk), glm::dvec3(m_radius)));
    program.set("toCells",
                glm::vec3(glm::fract(m_centre.x / cell), glm::fract(m_centre.z / cell), m_radius / cell));
    program.set("colour", pass.ink().encoded());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

Strokes Floor::edge(const EyePass& pass) const
{
    const glm::dmat3 screen = glm::mat3_cast(glm::conjugate(glm::normalize(pass.view.rotation)));
    if (!pass.camera.isOrthographic() || std::abs(screen[2].y) > 1e-3)
        return {};
    const glm::dvec3 reach = m_radius * glm::cross(screen[2], glm::dvec3(0, 1, 0));
    return {{0x6b7280}, {m_centre - reach, m_centre + reach}};
}

} // namespace knotwork
