#pragma once

#include "ui/render/EyePass.h"
#include "ui/render/Strokes.h"

namespace knotwork {

/// The floor is endless. What is drawn of it is a ruled patch under the view, which fades at its rim.
class Floor {
public:
    Floor(double height, const View& view);

    [[nodiscard]] Bounds bounds() const;
    void draw(const EyePass& pass) const;
    /// A line to stand for it where an orthographic view sees it edge-on, and otherwise nothing.
    [[nodiscard]] Strokes edge(const EyePass& pass) const;

private:
    glm::dvec3 m_centre;
    double m_radius;
};

} // namespace knotwork
