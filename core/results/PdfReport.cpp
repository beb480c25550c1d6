#include "core/base/Text.h"
#include "core/results/Exports.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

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
        for (const QVariantList& cells : table.rows) {
            if (turnPageUnless(rowHeight) || &cells == table.rows.data())
                row(QVariantList(table.headings.begin(), table.headings.end()), cells, true);
            row(cells, cells, false);
        }
    }

private:
    static constexpr double rowHeight = 14;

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

    /// Each cell is aligned as the sample's is: numbers to the right.
    void row(const QVariantList& cells, const QVariantList& sample, bool bold)
    {
        setFont(9, bold);
        const QRectF line = take(rowHeight);
        const double width = line.width() / static_cast<double>(cells.size());
        for (int i = 0; i < cells.size(); ++i)
            m_painter.drawText(QRectF(i * width + 6, line.top(), width - 12, rowHeight),
                               Qt::AlignVCenter |
                                   (sample[i].typeId() == QMetaType::Double ? Qt::AlignRight : Qt::AlignLeft),
                               ResultTable::format(cells[i]));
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
        QStringList lines;
        for (const auto& [name, value] : summaryOf(results, options.units))
            lines << name + ": " + value;
        pages.paragraph(lines.join('\n'), 10);
        pages.paragraph(Text::tr(
            "These are the forces at rest, with no safety factor. Knot slip, creep and impact are left out."));
        pages.table(anchorTable(results, options.units));
        pages.table(ropeTable(results, options.units));
    }
    return buffer.data();
}

} // namespace knotwork
