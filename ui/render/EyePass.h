#pragma once

#include "core/base/Progress.h"
#include "core/stereo/Camera.h"
#include "ui/render/Program.h"

namespace knotwork {

/// What every drawer needs to know while one eye's picture is made.
struct EyePass {
    Programs& programs;
    const Progress& progress;
    const View& view;
    Camera camera;
    glm::dmat4 projection;
    glm::vec2 size;                 // pixels
    double pixelRatio;              ///< pixels to a logical one
    bool draft;                     ///< something is moving, so speed matters more than smooth edges
    std::optional<int> litMaterial; ///< of the object being drawn
    bool outlinesRopes = false;     ///< in the background's colour, so that they show against any site

    [[nodiscard]] glm::dmat4 modelView(const glm::dvec3& origin) const
    {
        glm::dmat4 matrix = camera.worldToView();
        matrix[3] = matrix * glm::dvec4(origin, 1);
        return matrix;
    }

    /// How many pixels a length covers at the point of the bounds that is nearest the viewer.
    [[nodiscard]] double largestPixels(double metres, const Bounds& bounds) const
    {
        return metres *
               camera.pixelsPerMetre(std::max(-bounds.transformed(camera.worldToView()).max.z, 1e-3));
    }

    /// A colour for lines that stands out from the background.
    [[nodiscard]] Colour ink() const { return {view.background.isLight() ? 0x39414fU : 0xd5dbe6U}; }
};

} // namespace knotwork
