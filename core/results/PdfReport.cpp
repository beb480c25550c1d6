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
        const Columns columns = fitColumns(table);
        for (const ResultTable::Row& each : table.rows) {
            if (turnPageUnless(rowHeight) || &each == table.rows.data())
                row(table, each, columns, true);
            row(table, each, columns, false);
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

    struct Columns {
        std::vector<double> widths;
        int fontSize;
    };

    /// In the largest type with which the longest cells fit, and together as wide as the page.
    Columns fitColumns(const ResultTable& table)
    {
        QStringList longest;
        for (int column = 0; column < std::ssize(table.columns); ++column) {
            longest << table.columns[column].heading;
            for (const ResultTable::Row& each : table.rows)
                longest.last() =
                    std::ranges::max(longest.last(), table.text(each, column).left(24), {}, &QString::size);
        }
        for (int size = 9;; --size) {
            setFont(size, true);
            std::vector<double> widths;
            for (const QString& text : longest)
                widths.push_back(m_painter.fontMetrics().horizontalAdvance(text) + 2 * padding);
            const double growth = m_writer.width() / std::reduce(widths.begin(), widths.end());
            for (double& width : widths)
                width *= growth;
            if (growth >= 1 || size == 5)
                return {widths, size};
        }
    }

    /// A row, or the headings aligned as its cells are: numbers to the right.
    void row(const ResultTable& table, const ResultTable::Row& each, const Columns& columns, bool headings)
    {
        setFont(columns.fontSize, headings);
        const QRectF line = take(rowHeight);
        double left = 0;
        for (int i = 0; i < each.cells.size(); left += columns.widths[i++]) {
            const QRectF box(left + padding, line.top(), columns.widths[i] - 2 * padding, rowHeight);
            const QString text = headings ? table.columns[i].heading : table.text(each, i);
            constexpr int flags = Qt::AlignVCenter | Qt::TextDontClip;
            if (each.cells[i].typeId() == QMetaType::Double) // a number is never cut short
                m_painter.drawText(box, flags | Qt::AlignRight, text);
            else
                m_painter.drawText(
                    box, flags,
                    m_painter.fontMetrics().elidedText(text, Qt::ElideMiddle, qRound(box.width() + padding)));
        }
        m_painter.fillRect(QRectF(0, line.bottom(), line.width(), 0.4), headings ? Qt::black : Qt::lightGray);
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
        pages.table(barTable(results, options.units));
        pages.table(anchorTable(results, options.units));
        pages.table(ropeTable(results, options.units));
    }
    return buffer.data();
}

} // namespace knotwork
