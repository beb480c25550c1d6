#include "core/base/Text.h"
#include "core/results/Exports.h"
#include "core/results/ResultTables.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <numeric>

namespace knotwork {
namespace {

/// Sets lines down the pages. Lengths are in points.
class Pages {
public:
    explicit Pages(QPdfWriter& writer) : m_writer(writer), m_painter(&writer) {}

    void paragraph(const QString& text, int size = 9, bool bold = false)
    {
        setFont(size, bold);
        const QRectF area =
            m_painter.boundingRect(QRectF(0, 0, m_writer.width(), 1e4), Qt::TextWordWrap, text);
        m_painter.drawText(take(area.height() + size / 2.0), Qt::TextWordWrap, text);
    }

    void picture(const QImage& image)
    {
        if (!image.isNull())
            m_painter.drawImage(take(static_cast<double>(m_writer.width()) * image.height() / image.width()),
                                image);
    }

    void table(const ResultTable& table)
    {
        if (table.rows.empty())
            return;
        take(12);
        turnPageUnless(5 * rowHeight);
        paragraph(table.title, 12, true);
        const QVariantList headings(table.headings.begin(), table.headings.end());
        const std::vector<double> widths = columnWidths(table);
        for (const ResultTable::Row& each : table.rows) {
            if (turnPageUnless(rowHeight) || &each == table.rows.data())
                row(headings, each.cells, widths, true);
            row(each.cells, each.cells, widths, false);
        }
    }

private:
    static constexpr double rowHeight = 14;
    static constexpr double padding = 5;

    void setFont(int size, bool bold)
    {
        QFont font;
        font.setPixelSize(size);
        font.setBold(bold);
        m_painter.setFont(font);
    }

    bool turnPageUnless(double room)
    {
        if (m_top + room <= m_writer.height())
            return false;
        m_top = 0;
        return m_writer.newPage();
    }

    QRectF take(double height)
    {
        turnPageUnless(height);
        return {0, std::exchange(m_top, m_top + height), static_cast<double>(m_writer.width()), height};
    }

    /// As wide as their longest cells, up to a limit, and together as wide as the page.
    std::vector<double> columnWidths(const ResultTable& table)
    {
        setFont(9, true);
        std::vector<double> widths;
        for (int column = 0; column < table.headings.size(); ++column) {
            QString longest = table.headings[column];
            for (const ResultTable::Row& each : table.rows)
                longest =
                    std::ranges::max(longest, ResultTable::format(each.cells[column]), {}, &QString::size);
            widths.push_back(std::min(m_painter.fontMetrics().horizontalAdvance(longest), 130) + 2 * padding);
        }
        const double growth = m_writer.width() / std::reduce(widths.begin(), widths.end());
        for (double& width : widths)
            width *= growth;
        return widths;
    }

    /// Each cell is aligned as the sample's is: numbers to the right.
    void row(const QVariantList& cells, const QVariantList& sample, const std::vector<double>& widths,
             bool bold)
    {
        setFont(9, bold);
        const QRectF line = take(rowHeight);
        double left = 0;
        for (int i = 0; i < cells.size(); left += widths[i++]) {
            const QRectF box(left + padding, line.top(), widths[i] - 2 * padding, rowHeight);
            const QString text = ResultTable::format(cells[i]);
            if (sample[i].typeId() == QMetaType::Double) // a number is never cut short
                m_painter.drawText(box, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, text);
            else
                m_painter.drawText(
                    box, Qt::AlignVCenter,
                    m_painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(box.width() + padding)));
        }
        m_painter.fillRect(QRectF(0, line.bottom(), line.width(), 0.4), bold ? Qt::black : Qt::lightGray);
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    double m_top = 0;
};

} // namespace

QByteArray pdfReport(const Results& results, const QString& title, const ExportOptions& options)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Knotwork");
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {50, 50, 50, 50}});
    {
        Pages pages(writer);
        pages.paragraph(title, 18, true);
        pages.picture(options.picture);
        pages.paragraph(results.settlement.verdict().join('\n'));
        pages.paragraph(summaryOf(results, options.units), 10);
        pages.paragraph(Text::tr(
            "These are the forces at rest, with no safety factor. Knot slip, creep and impact are left out."));
        pages.table(stockTable(results, options.units));
        pages.table(anchorTable(results, options.units));
        pages.table(ropeTable(results, options.units));
    }
    return buffer.data();
}

} // namespace knotwork
