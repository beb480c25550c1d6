#include "core/paper/Flow.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"

#include <QDate>
#include <QPageSize>
#include <numeric>

namespace knotwork {
namespace {

constexpr double pageMargin = 14;
constexpr double titleBlockHeight = 13;
constexpr double cellPadding = 1.2;
constexpr double paragraphGap = 1;
constexpr double tableSize = 2.6;

/// Units go on a line of their own.
QStringList linesOfCell(const QString& text, double width, const Lettering& lettering)
{
    QStringList lines;
    for (const QString& part : text.split('\n'))
        lines += lettering.wrap(part, width - 2 * cellPadding + 0.01);
    return lines;
}

} // namespace

struct Flow::Columns {
    /// Numbers keep their widths, and the widest words give way. Together they are as wide as the page.
    Columns(const ResultTable& table, double room)
    {
        for (int column = 0; column < std::ssize(table.columns); ++column) {
            headings << table.columns[column].heading;
            if (const qsizetype unit = headings.last().lastIndexOf(" ("); unit > 0)
                headings.last()[unit] = '\n';
            double& width = widths.emplace_back();
            for (const QString& line : headings.last().split('\n'))
                width = std::max(width, Lettering{tableSize, true}.widthOf(line));
            bool hasNumbers = false;
            for (const ResultTable::Row& row : table.rows) {
                width = std::max(width, Lettering{tableSize, row.fails}.widthOf(table.text(row, column)));
                hasNumbers = hasNumbers || row.cells[column].typeId() == QMetaType::Double;
            }
            indents.push_back(!hasNumbers && column > 0 && isNumber.back() ? 2 * cellPadding : 0);
            width += 2 * cellPadding + indents.back();
            isNumber.push_back(hasNumbers);
        }
        const auto total = [&] { return std::reduce(widths.begin(), widths.end()); };
        constexpr int narrowest = 12;
        for (auto most = static_cast<int>(room); total() > room && most > narrowest; --most)
            for (std::size_t i = 0; i < widths.size(); ++i)
                widths[i] = isNumber[i] ? widths[i] : std::min<double>(widths[i], most);
        const double growth = room / total();
        size = tableSize * std::min(growth, 1.0);
        for (double& width : widths)
            width *= growth;
    }

    QStringList headings;
    std::vector<double> widths;
    std::vector<double> indents; ///< of words that follow a number
    std::vector<bool> isNumber;
    double size;
};

Flow::Flow(Project project, const QString& fileName, QString kind)
    : m_project(std::move(project)), m_kind(std::move(kind))
{
    if (m_project.date.isEmpty())
        m_project.date = QDate::currentDate().toString(Qt::ISODate);
    m_booklet = {m_project.name.isEmpty() ? fileName : m_project.name,
                 QPageSize::size(m_project.paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter,
                                 QPageSize::Millimeter),
                 {{}}};
    m_body = QRectF({}, m_booklet.size)
                 .adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin - titleBlockHeight);
    m_top = m_body.top();
}

bool Flow::keepTogether(double height)
{
    if (height <= roomLeft() || m_top == m_body.top())
        return false;
    m_booklet.pages.emplace_back();
    m_top = m_body.top();
    return true;
}

QRectF Flow::take(double height)
{
    keepTogether(height);
    const QRectF area(m_body.left(), m_top, width(), height);
    m_top += height;
    return area;
}

void Flow::heading(const QString& text)
{
    constexpr double withFirstLines = 26;
    keepTogether(withFirstLines);
    m_top += m_top > m_body.top() ? 2.5 : 0;
    paragraph(text, {3.7, true});
}

void Flow::paragraph(const QString& text, const Lettering& lettering)
{
    for (const QString& line : lettering.wrap(text, width())) {
        const QPointF corner = take(lettering.lineHeight()).topLeft();
        page().addWords(Layer::Notes, line, lettering, corner);
    }
    m_top += paragraphGap;
}

void Flow::entry(const QString& label, const QString& text)
{
    constexpr double indent = 30;
    const Lettering plain{tableSize};
    const Lettering bold{tableSize, true};
    const QStringList labels = bold.wrap(label, indent - cellPadding);
    const QStringList lines = plain.wrap(text, width() - indent);
    for (qsizetype i = 0; i < std::max(labels.size(), lines.size()); ++i) {
        const QPointF corner = take(plain.lineHeight()).topLeft();
        page().addWords(Layer::Notes, labels.value(i), bold, corner);
        page().addWords(Layer::Notes, lines.value(i), plain, corner + QPointF(indent, 0));
    }
    m_top += paragraphGap;
}

void Flow::banner(const QStringList& lines, QColor colour)
{
    constexpr double inset = 2.5;
    const auto band = [&](double height) {
        const QRectF area = take(height);
        page().shades.push_back({area.adjusted(0, 0, 0, 0.1), colour}); // with no seam to the next
        return area;
    };
    band(inset / 2);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const Lettering lettering{i == 0 ? 4.4 : 2.9, i == 0, Qt::white};
        for (const QString& line : lettering.wrap(lines[i], width() - 2 * inset)) {
            const QPointF corner = band(lettering.lineHeight()).topLeft();
            page().addWords(Layer::Notes, line, lettering, corner + QPointF(inset, 0));
        }
    }
    band(inset / 2);
    m_top += paragraphGap;
}

void Flow::tableRow(const Columns& columns, const QStringList& texts, const Lettering& lettering, bool fails)
{
    std::vector<QStringList> cells;
    cells.reserve(texts.size());
    for (int i = 0; i < texts.size(); ++i)
        cells.push_back(linesOfCell(texts[i], columns.widths[i] - columns.indents[i], lettering));
    const double height =
        static_cast<double>(std::ranges::max(cells, {}, &QStringList::size).size()) * lettering.lineHeight() +
        cellPadding / 2;
    if (keepTogether(height) && texts != columns.headings)
        tableRow(columns, columns.headings, {columns.size, true}, false);
    const QRectF area = take(height);
    if (fails)
        page().shades.push_back({area, QColor(0xfde3e1)});
    double left = area.left();
    for (std::size_t i = 0; i < cells.size(); left += columns.widths[i++]) {
        for (int line = 0; line < cells[i].size(); ++line) {
            const double indent = columns.isNumber[i]
                                      ? columns.widths[i] - cellPadding - lettering.widthOf(cells[i][line])
                                      : cellPadding + columns.indents[i];
            page().addWords(Layer::Notes, cells[i][line], lettering,
                            {left + indent, area.top() + cellPadding / 4 + line * lettering.lineHeight()});
        }
    }
    page().addLine(texts == columns.headings ? Layer::Frame : Layer::Notes, area.bottomLeft(),
                   area.bottomRight());
}

void Flow::table(const ResultTable& table)
{
    if (table.rows.empty())
        return;
    constexpr std::size_t fewRows = 12; // which stay on one page
    constexpr double titleAndHeadings = 17;
    if (table.rows.size() <= fewRows)
        keepTogether(titleAndHeadings + static_cast<double>(table.rows.size()) *
                                            (Lettering{tableSize}.lineHeight() + cellPadding / 2));
    heading(table.title);
    const Columns columns(table, width());
    tableRow(columns, columns.headings, {columns.size, true}, false);
    for (const ResultTable::Row& row : table.rows) {
        QStringList texts;
        for (int column = 0; column < row.cells.size(); ++column)
            texts << table.text(row, column);
        tableRow(columns, texts, {columns.size, row.fails, row.fails ? QColor(failColour.rgb) : Qt::black},
                 row.fails);
    }
    m_top += paragraphGap;
}

void Flow::noteScale(double scale)
{
    m_booklet.scale = scale;
    m_scaledPage = m_booklet.pages.size() - 1;
}

void Flow::addTitleBlock(std::size_t number)
{
    struct Box {
        QString label, text;
        double share;
    };
    const std::array<Box, 6> boxes{
        {{m_kind, m_booklet.title, 0.36},
         {Text::tr("Author"), m_project.author, 0.22},
         {Text::tr("Date"), m_project.date, 0.14},
         {Text::tr("Revision"), m_project.revision, 0.10},
         {Text::tr("Scale"), number == m_scaledPage ? "1:" + formatFigure(m_booklet.scale) : "–", 0.09},
         {Text::tr("Page"), QString("%1 / %2").arg(number + 1).arg(m_booklet.pages.size()), 0.09}}};
    Page& sheet = m_booklet.pages[number];
    const Lettering small{2.1, false, Qt::darkGray};
    QRectF area(m_body.left(), m_body.bottom() + 3, 0, titleBlockHeight);
    for (const Box& box : boxes) {
        area = {area.topRight(), QSizeF(box.share * width(), area.height())};
        sheet.lines.push_back({Layer::Frame, area});
        QPointF corner = area.topLeft() + QPointF(cellPadding, cellPadding / 2);
        sheet.addWords(Layer::Frame, box.label, small, corner);
        corner.ry() += small.lineHeight();
        // Long words shrink until they fit.
        Lettering lettering{3, &box == boxes.data()};
        const auto lines = [&] { return lettering.wrap(box.text, area.width() - 2 * cellPadding); };
        while (corner.y() + static_cast<double>(lines().size()) * lettering.lineHeight() > area.bottom())
            lettering.size *= 0.9;
        for (const QString& line : lines()) {
            sheet.addWords(Layer::Frame, line, lettering, corner);
            corner.ry() += lettering.lineHeight();
        }
    }
}

Booklet Flow::finish()
{
    for (std::size_t number = 0; number < m_booklet.pages.size(); ++number)
        addTitleBlock(number);
    return std::move(m_booklet);
}

} // namespace knotwork
