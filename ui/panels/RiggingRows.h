#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// The rows for how some knots slide: their pins on a rail, and they themselves as rings on a rope.
/// They show the first of the knots, which are sorted, and set them all.
class RiggingRows {
public:
    RiggingRows(const Net& net, std::span<const Knot> knots);

    /// It must not outlive this.
    Parameters table();
    /// Returns false if the key is none of theirs.
    bool apply(Object& net, const QString& key, const Value& value);

private:
    enum class Rail : std::uint8_t { None, Line, Plane };

    [[nodiscard]] std::vector<glm::dvec3> directions() const;

    std::span<const Knot> m_knots;
    bool m_canSlide = false;
    Rail m_rail = Rail::None;
    glm::dvec3 m_axis{1, 0, 0}; ///< along the line, or at right angles to the plane
    bool m_canRide;
    bool m_isRing = false;
    double m_friction = 0;
};

} // namespace knotwork
