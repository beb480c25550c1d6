#include "core/paper/Projection.h"

namespace knotwork {
namespace {

constexpr double labelSize = 2.3;
constexpr std::array chainOffsets{8.0, 13.5}; // from what is shown
constexpr std::size_t mostStops = 9;
constexpr double sameStop = 0.3; // mm

QSizeF shownSize(const Projection::Axes& axes, const Bounds& bounds, double perMetre)
{
    return perMetre *
           QSizeF(glm::dot(glm::abs(axes.right), bounds.size()), glm::dot(glm::abs(axes.up), bounds.size()));
}

QRectF boxAround(QPointF middle, QSizeF size)
{
    return {middle - QPointF(size.width(), size.height()) / 2, size};
}

} // namespace

QSizeF Projection::sizeFor(const Axes& axes, const Bounds& bounds, double perMetre)
{
    return shownSize(axes, bounds, perMetre) + QSizeF(leftRoom + rightRoom, topRoom + bottomRoom);
}

Projection::Projection(Page& page, const QString& title, const Axes& axes, const Bounds& bounds,
                       double perMetre, QPointF corner)
    : m_page(page),
      m_axes(axes),
      m_middle(bounds.centre()),
      m_perMetre(perMetre),
      m_box(corner + QPointF(leftRoom, topRoom), shownSize(axes, bounds, perMetre)),
      m_spots({corner, sizeFor(axes, bounds, perMetre)})
{
    page.addWords(Layer::Notes, title, {2.9, true}, corner);
    m_spots.block(page.words.back().box);
}

QPointF Projection::at(const glm::dvec3& point) const
{
    return m_box.center() + m_perMetre * QPointF(glm::dot(point - m_middle, m_axes.right),
                                                 -glm::dot(point - m_middle, m_axes.up));
}

void Projection::addPath(Layer layer, std::span<const glm::dvec3> points)
{
    QPolygonF path;
    for (const glm::dvec3& point : points)
        path << at(point);
    m_page.lines.push_back({layer, std::move(path)});
}

void Projection::addLevel(Layer layer, const glm::dvec3& point)
{
    constexpr double overhang = 3;
    m_page.addLine(layer, {m_box.left() - overhang, at(point).y()},
                   {m_box.right() + overhang, at(point).y()});
}

void Projection::addSquare(Layer layer, const glm::dvec3& centre, double side)
{
    const QRectF square = boxAround(at(centre), {side, side});
    m_page.lines.push_back({layer, square});
    m_spots.block(square);
}

void Projection::addChain(std::span<const double> stops, bool isUpright, double offset, const Measure& length)
{
    constexpr double tick = 0.8;
    const auto place = [&](double along, double away) {
        return isUpright ? QPointF(m_box.left() - away, along) : QPointF(along, m_box.bottom() + away);
    };
    m_page.addLine(Layer::Dimensions, place(stops.front(), offset), place(stops.back(), offset));
    for (const double stop : stops) {
        m_page.addLine(Layer::Dimensions, place(stop, chainOffsets[0] - 3), place(stop, offset + 1));
        m_page.addLine(Layer::Dimensions, place(stop - tick, offset + tick),
                       place(stop + tick, offset - tick));
    }
    const Lettering lettering{labelSize};
    const double away = offset + (isUpright ? 1 : -1) * lettering.lineHeight() / 2;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        const QString text = length.figure((stops[i] - stops[i - 1]) / m_perMetre);
        const QSizeF size(lettering.widthOf(text), lettering.lineHeight());
        // A figure that is too long for its part stands beside the chain's end.
        std::vector<double> middles;
        const double beyond = size.width() / 2 + 2 * tick;
        if (size.width() + tick < stops[i] - stops[i - 1])
            middles.push_back((stops[i - 1] + stops[i]) / 2);
        if (i + 1 == stops.size())
            middles.push_back(stops[i] + beyond);
        if (i == 1)
            middles.push_back(stops[0] - beyond);
        std::vector<QRectF> choices;
        choices.reserve(middles.size());
        for (const double middle : middles)
            choices.push_back(boxAround(place(middle, away), isUpright ? size.transposed() : size));
        if (const std::optional<QRectF> box = m_spots.take(choices))
            m_page.words.push_back({Layer::Dimensions, text, lettering, *box, isUpright});
    }
}

void Projection::addDimensions(std::span<const glm::dvec3> points, const Measure& length)
{
    for (const bool isUpright : {false, true}) {
        std::vector<double> all;
        for (const glm::dvec3& point : points)
            all.push_back(isUpright ? at(point).y() : at(point).x());
        std::ranges::sort(all);
        std::vector<double> stops;
        for (const double stop : all)
            if (stops.empty() || stop > stops.back() + sameStop)
                stops.push_back(stop);
        if (stops.size() < 2)
            continue;
        stops.back() = all.back();
        const bool hasChain = stops.size() > 2 && stops.size() <= mostStops;
        addChain(std::array{stops.front(), stops.back()}, isUpright, chainOffsets.at(hasChain ? 1 : 0),
                 length);
        if (hasChain)
            addChain(stops, isUpright, chainOffsets[0], length);
    }
}

bool Projection::labelPoint(const QString& text, const glm::dvec3& point, const Lettering& lettering)
{
    constexpr int longest = 32; // letters; the table has the whole name
    const QString shown =
        text.size() > longest ? text.simplified().left(longest - 1) + "…" : text.simplified();
    const std::optional<QRectF> box =
        m_spots.takeBeside(at(point), {lettering.widthOf(shown), lettering.lineHeight()}, 1.1);
    if (box)
        m_page.words.push_back({Layer::Labels, shown, lettering, *box});
    return box.has_value();
}

bool Projection::labelPath(const QString& text, std::span<const glm::dvec3> points)
{
    constexpr double stride = 1; // mm
    constexpr double breathing = 0.5;
    const Lettering lettering{labelSize};
    const QSizeF size(lettering.widthOf(text), labelSize);
    double real = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        real += glm::distance(points[i - 1], points[i]);
    double whole = 0;
    double firstHalf = 0; // of its real length, as long as that looks here
    double toMiddle = real / 2;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double seen = QLineF(at(points[i - 1]), at(points[i])).length();
        const double length = glm::distance(points[i - 1], points[i]);
        whole += seen;
        firstHalf += toMiddle >= length ? seen : seen * std::max(toMiddle, 0.0) / length;
        toMiddle -= length;
    }
    double along = std::min(size.width() / 2 + 2 * stride, whole / 3);
    double passed = 0;
    for (std::size_t i = 1; i < points.size() && whole > size.width(); ++i) {
        const QLineF piece(at(points[i - 1]), at(points[i]));
        const bool isUpright = std::abs(piece.dy()) > std::abs(piece.dx());
        while (along < std::min({passed + piece.length(), firstHalf, whole / 2})) {
            const QRectF box = boxAround(piece.pointAt((along - passed) / piece.length()),
                                         isUpright ? size.transposed() : size);
            if (m_spots.take(std::array{box.adjusted(-breathing, -breathing, breathing, breathing)})) {
                m_page.words.push_back({Layer::Labels, text, lettering, box, isUpright});
                return true;
            }
            along += stride;
        }
        passed += piece.length();
    }
    return false;
}

} // namespace knotwork
