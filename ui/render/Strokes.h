#pragma once

#include "core/stereo/View.h"

namespace knotwork {

/// Lines in the world that are drawn over everything, such as arrows and handles.
struct Strokes {
    Colour colour;
    std::vector<glm::dvec3> ends; ///< in pairs

    /// Its barbs face the viewer.
    void addArrow(const glm::dvec3& start, const glm::dvec3& shaft, const View& view)
    {
        const glm::dvec3 tip = start + shaft;
        const glm::dvec3 barb =
            0.07 * glm::cross(shaft, glm::conjugate(glm::normalize(view.rotation)) * glm::dvec3(0, 0, 1));
        ends.insert(ends.end(), {start, tip, tip, tip - 0.18 * shaft + barb, tip, tip - 0.18 * shaft - barb});
    }
};

} // namespace knotwork
