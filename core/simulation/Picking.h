#pragma once

#include "core/simulation/Frame.h"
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

/// What lies under a pointer on the output.
class Picker {
public:
    /// `size` and `pointer` are in pixels from the top left, and `pixelRatio` of those make a logical one.
    Picker(const Scene& scene, const Frame& frame, const Stereo& stereo, QSize size, QPointF pointer,
           double pixelRatio = 1);

    /// Of the knots under the pointer, the one nearest the viewer; failing that, the closest within reach.
    [[nodiscard]] std::optional<KnotHit> knot() const;
    /// The nearest object whose bounds lie under the pointer.
    [[nodiscard]] std::optional<ObjectId> object() const;

private:
    [[nodiscard]] glm::dvec2 pointerIn(const EyeArea& area) const;

    const Scene& m_scene;
    const Frame& m_frame;
    std::vector<EyeArea> m_areas;
    QPointF m_pointer;
    double m_pixelRatio;
};

} // namespace knotwork
