#pragma once

#include <QRectF>
#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace knotwork {

/// Finds places for labels, so that none lies on another.
class Spots {
public:
    explicit Spots(const QRectF& area) : m_area(area) {}

    void block(const QRectF& box) { m_taken.push_back(box); }

    [[nodiscard]] bool isFree(const QRectF& box) const
    {
        return m_area.contains(box) &&
               std::ranges::none_of(m_taken, [&](const QRectF& taken) { return taken.intersects(box); });
    }

    /// Takes the first of the choices that is free.
    std::optional<QRectF> take(std::span<const QRectF> choices)
    {
        const auto found = std::ranges::find_if(choices, [&](const QRectF& box) { return isFree(box); });
        return found == choices.end() ? std::nullopt : std::optional(m_taken.emplace_back(*found));
    }

    /// Above a point, or else below it, beside it, or at one of its corners.
    std::optional<QRectF> takeBeside(QPointF point, QSizeF size, double gap)
    {
        std::vector<QRectF> choices;
        for (const QPointF way :
             {QPointF(0, -1), {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}) {
            choices.emplace_back(QPointF(), size);
            choices.back().moveCenter(
                point + QPointF(way.x() * (gap + size.width() / 2), way.y() * (gap + size.height() / 2)));
        }
        return take(choices);
    }

private:
    QRectF m_area;
    std::vector<QRectF> m_taken;
};

} // namespace knotwork
