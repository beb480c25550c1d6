#include "ui/panels/Plot.h"

#include "core/physics/World.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>
#include <set>

namespace knotwork {
namespace {

// After Okabe and Ito, for every kind of colour vision.
constexpr std::array<QRgb, 5> lineColours{0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7, 0xd55e00};

/// The least and the greatest of each short run, so that no peak is lost and a long run draws as fast as a
/// short one.
QList<QPointF> pointsOf(const Trace::Series& series)
{
    constexpr std::size_t mostRuns = 300;
    const std::deque<double>& values = series.values;
    const std::size_t run = values.size() / mostRuns + 1;
    QList<QPointF> points;
    for (std::size_t first = 0; first < values.size(); first += run) {
        std::size_t least = first;
        std::size_t greatest = first;
        for (std::size_t i = first; i < std::min(first + run, values.size()); ++i) {
            least = values[i] < values[least] || std::isnan(values[least]) ? i : least;
            greatest = values[i] > values[greatest] || std::isnan(values[greatest]) ? i : greatest;
        }
        for (const std::size_t i : std::set{least, greatest})
            if (std::isfinite(values[i]))
                points.append({(static_cast<double>(series.firstFrame) + static_cast<double>(i)) * frameTime,
                               values[i]});
    }
    return points;
}

/// With ticks at round numbers, and only the decimals that tell them apart.
void fitAxis(QValueAxis& axis, double least, double greatest)
{
    const double span = std::max({greatest - least, 1e-4 * std::abs(greatest), 1e-6});
    const double decade = std::pow(10, std::floor(std::log10(span / 3)));
    const double step =
        decade * (span > 20 * decade ? 10 : (span > 10 * decade ? 5 : (span > 5 * decade ? 2 : 1)));
    const double bottom = step * std::floor(least / step);
    const double top = std::max(step * std::ceil(greatest / step), bottom + step);
    axis.setRange(bottom, top);
    axis.setTickCount(static_cast<int>(std::round((top - bottom) / step)) + 1);
    axis.setLabelFormat(
        QString("%.%1f").arg(std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)))));
}

} // namespace

Plot::Plot() : m_time(new QValueAxis), m_values(new QValueAxis)
{
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(11 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    chart()->addAxis(m_time, Qt::AlignBottom);
    chart()->addAxis(m_values, Qt::AlignLeft);
    chart()->setLocalizeNumbers(true);
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, 0, 0, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->hide();
}

void Plot::showLines(const std::vector<Line>& lines)
{
    while (chart()->series().size() != std::ssize(lines)) {
        if (chart()->series().size() > std::ssize(lines))
            chart()->removeAllSeries();
        if (lines.empty())
            return;
        auto* series = new QLineSeries;
        chart()->addSeries(series);
        series->attachAxis(m_time);
        series->attachAxis(m_values);
    }
    glm::dvec2 least(INFINITY);
    glm::dvec2 greatest(-INFINITY);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        auto* series = static_cast<QLineSeries*>(chart()->series().at(static_cast<qsizetype>(i)));
        const QList<QPointF> points = pointsOf(lines[i].series);
        series->setName(lines[i].name);
        series->setPen(QPen(colourOf(i), 1.6));
        series->replace(points);
        for (const QPointF& point : points) {
            least = glm::min(least, {point.x(), point.y()});
            greatest = glm::max(greatest, {point.x(), point.y()});
        }
    }
    if (least.x > greatest.x)
        return;
    fitAxis(*m_time, least.x, greatest.x);
    fitAxis(*m_values, least.y, greatest.y);
    m_time->setLabelFormat(m_time->labelFormat() + " s");

    QColor faint = palette().color(QPalette::Text);
    faint.setAlpha(45);
    for (QValueAxis* axis : {m_time, m_values}) {
        axis->setLabelsColor(palette().color(QPalette::Text));
        axis->setTruncateLabels(false);
        axis->setGridLineColor(faint);
        axis->setLinePenColor(faint);
    }
}

QColor Plot::colourOf(std::size_t line)
{
    return lineColours.at(line % lineColours.size());
}

} // namespace knotwork
