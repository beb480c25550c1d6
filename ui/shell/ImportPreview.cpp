#include "ui/shell/ImportPreview.h"

#include "core/scene/Scene.h"

#include <QPainter>

namespace knotwork {
namespace {

constexpr std::size_t mostPreviewLines = 30'000;

/// Odd, so that it does not fall in step with the rows of a mesh.
std::size_t strideFor(std::size_t count)
{
    return count / mostPreviewLines | 1;
}

std::vector<Segment> gridUnder(const Bounds& bounds)
{
    constexpr int squares = 8;
    const double half = 0.55 * std::max({bounds.size().x, bounds.size().z, bounds.size().y / 2});
    const glm::dvec3 middle(bounds.centre().x, bounds.min.y, bounds.centre().z);
    std::vector<Segment> lines;
    for (int i = 0; i <= squares; ++i) {
        const double along = half * (2.0 * i / squares - 1);
        lines.push_back({middle + glm::dvec3(along, 0, -half), middle + glm::dvec3(along, 0, half)});
        lines.push_back({middle + glm::dvec3(-half, 0, along), middle + glm::dvec3(half, 0, along)});
    }
    return lines;
}

} // namespace

Wireframe Wireframe::of(const Drawing& drawing, const std::vector<bool>& layers, const DrawingFrame& frame)
{
    Wireframe outline;
    std::size_t count = 0;
    for (const Drawing::Line& line : drawing.lines)
        count += layers[line.layer] ? line.points.size() - 1 : 0;
    std::size_t number = 0;
    for (const Drawing::Line& line : drawing.lines) {
        const std::vector<glm::dvec3> points =
            layers[line.layer] ? flattened(line) : std::vector<glm::dvec3>();
        for (std::size_t i = 0; i < points.size(); ++i) {
            outline.bounds.include(frame.toWorld(points[i]));
            if (i > 0 && ++number % strideFor(count) == 0 && outline.lines.size() < 10 * mostPreviewLines)
                outline.lines.push_back({frame.toWorld(points[i - 1]), frame.toWorld(points[i])});
        }
    }
    for (const Drawing::Mark& mark : drawing.marks)
        if (layers[mark.layer] && outline.pins.size() < mostPreviewLines)
            outline.pins.push_back(frame.toWorld(mark.place.point));
    for (const Phrase& omission : drawing.omissions)
        outline.notes << omission.text();
    return outline;
}

Wireframe Wireframe::of(const ModelData& model, const glm::dmat4& transform)
{
    Wireframe outline{.bounds = model.bounds.transformed(transform)};
    std::size_t count = 0;
    for (const Mesh& mesh : model.meshes)
        count += mesh.indices.size();
    for (const Mesh& mesh : model.meshes) {
        const auto corners = static_cast<std::size_t>(mesh.primitive);
        const auto at = [&](std::size_t i) {
            return glm::dvec3(transform * glm::dvec4(mesh.positions[mesh.indices[i]], 1));
        };
        for (std::size_t first = 0; first < mesh.indices.size(); first += corners * strideFor(count))
            for (std::size_t i = 0; i < corners; ++i)
                outline.lines.push_back({at(first + i), at(first + (i + 1) % corners)});
    }
    return outline;
}

void ImportPreview::setOutline(Wireframe outline)
{
    m_outline = std::move(outline);
    update();
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!std::isnormal(m_outline.bounds.diagonal()))
        return;
    const glm::dmat3 turn = glm::mat3_cast(View::threeQuarter());
    const auto seen = [&](const glm::dvec3& point) { return turn * (point - m_outline.bounds.centre()); };
    const std::vector<Segment> grid = gridUnder(m_outline.bounds);
    Bounds filled;
    for (const std::vector<Segment>* lines : {&grid, &std::as_const(m_outline.lines)})
        for (const Segment& line : *lines)
            for (const glm::dvec3& end : line)
                filled.include(seen(end));
    const double scale = 0.92 * std::min(width() / filled.size().x, height() / filled.size().y);
    const auto pixel = [&](const glm::dvec3& point) {
        const glm::dvec3 offset = scale * (seen(point) - filled.centre());
        return QRectF(rect()).center() + QPointF(offset.x, -offset.y);
    };

    painter.setRenderHint(QPainter::Antialiasing);
    const auto draw = [&](const std::vector<Segment>& lines, float opacity) {
        QColor ink = palette().text().color();
        ink.setAlphaF(opacity);
        painter.setPen(QPen(ink, 0));
        for (const auto& [start, end] : lines) {
            if (start == end)
                painter.drawPoint(pixel(start));
            else
                painter.drawLine(pixel(start), pixel(end));
        }
    };
    draw(grid, 0.12F);
    draw(m_outline.lines, m_outline.lines.size() > mostPreviewLines / 10 ? 0.35F : 0.9F);
    constexpr double pinSide = 7;
    for (const glm::dvec3& pin : m_outline.pins)
        painter.fillRect(QRectF(pixel(pin) - QPointF(pinSide, pinSide) / 2, QSizeF(pinSide, pinSide)),
                         palette().highlight());
}

} // namespace knotwork
