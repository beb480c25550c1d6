#pragma once

#include "core/assets/ModelData.h"
#include "core/drawings/Drawing.h"
#include "core/shapes/Crossings.h"

#include <QWidget>

namespace knotwork {

/// What a file would bring, in metres with Y up. Of a large one it has only some of the lines.
struct Wireframe {
    std::vector<Segment> lines;
    std::vector<glm::dvec3> pins;
    Bounds bounds;
    QStringList notes;

    static Wireframe of(const Drawing& drawing, const std::vector<bool>& layers, const DrawingFrame& frame);
    static Wireframe of(const ModelData& model, const glm::dmat4& transform);
};

/// Draws an outline from above and one side, over a grid that shows which way is level.
class ImportPreview : public QWidget {
public:
    void setOutline(Wireframe outline);
    [[nodiscard]] QSize sizeHint() const override { return {440, 330}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint() / 2; }

private:
    void paintEvent(QPaintEvent* event) override;

    Wireframe m_outline;
};

} // namespace knotwork
