#pragma once

#include "core/base/Spots.h"
#include "core/paper/Page.h"
#include "core/results/Measures.h"

namespace knotwork {

/// One view of a drawing, with its dimensions and labels.
class Projection {
public:
    // The room that it needs round what it shows, in millimetres.
    static constexpr double leftRoom = 17, topRoom = 11, rightRoom = 4, bottomRoom = 16;

    struct Axes {
        glm::dvec3 right, up;
    };

    /// `perMetre` is millimetres of paper.
    static QSizeF sizeFor(const Axes& axes, const Bounds& bounds, double perMetre);
    Projection(Page& page, const QString& title, const Axes& axes, const Bounds& bounds, double perMetre,
               QPointF corner);

    [[nodiscard]] QPointF at(const glm::dvec3& point) const;
    void addPath(Layer layer, std::span<const glm::dvec3> points);
    void addLevel(Layer layer, const glm::dvec3& point);
    void addSquare(Layer layer, const glm::dvec3& centre, double side);
    /// Along the bottom and the left: a chain through the points, and their whole extent.
    void addDimensions(std::span<const glm::dvec3> points, const Measure& length);

    // These return whether there was room.
    bool labelPoint(const QString& text, const glm::dvec3& point, const Lettering& lettering);
    /// On the path's first half, as near to its start as can be.
    bool labelPath(const QString& text, std::span<const glm::dvec3> points);

private:
    void addChain(std::span<const double> stops, bool isUpright, double offset, const Measure& length);

    Page& m_page;
    Axes m_axes;
    glm::dvec3 m_middle;
    double m_perMetre;
    QRectF m_box; ///< of what it shows
    Spots m_spots;
};

} // namespace knotwork
