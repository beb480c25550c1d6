#include "core/base/Error.h"
#include "core/base/Text.h"
#include "core/io/Drawing.h"

#include <QRegularExpression>
#include <csv.h>

namespace knotwork {
namespace {

using Rows = std::vector<QStringList>;

Rows splitRows(const QByteArray& text, char separator)
{
    Rows rows(1);
    const auto onCell = [](void* cell, std::size_t size, void* all) {
        static_cast<Rows*>(all)->back()
            << QString::fromUtf8(static_cast<char*>(cell), static_cast<qsizetype>(size)).trimmed();
    };
    const auto onRow = [](int /*ending*/, void* all) { static_cast<Rows*>(all)->emplace_back(); };
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, separator);
    csv_parse(&parser, text.constData(), text.size(), onCell, onRow, &rows);
    csv_fini(&parser, onCell, onRow, &rows);
    csv_free(&parser);
    std::erase_if(rows, [](const QStringList& row) { return row.join("").isEmpty(); });
    return rows;
}

/// The column headed by this letter, perhaps with a unit after it.
qsizetype columnOf(const QStringList& header, QChar axis)
{
    return header.indexOf(QRegularExpression(axis + QString(R"(\s*([(\[].*[)\]])?)"),
                                             QRegularExpression::CaseInsensitiveOption));
}

std::optional<double> unitIn(const QStringList& header)
{
    const QMap<QString, double> metres{{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"ft", 0.3048}, {"in", 0.0254}};
    QSet<QString> units;
    for (const QChar axis : QString("xyz"))
        units << header[columnOf(header, axis)].mid(1).remove(QRegularExpression(R"([\s()\[\]])")).toLower();
    units &= QSet(metres.keyBegin(), metres.keyEnd());
    if (units.size() > 1)
        throw Error(header.join(' '), Text::tr("The columns x, y and z must have the same unit."));
    return units.isEmpty() ? std::nullopt : std::optional(metres[*units.begin()]);
}

std::vector<NamedPoint> readRows(std::span<const QStringList> rows, const QStringList& header)
{
    const std::array columns{columnOf(header, 'x'), columnOf(header, 'y'), columnOf(header, 'z')};
    qsizetype names = header.indexOf(
        QRegularExpression("id|name|label|anchor|point", QRegularExpression::CaseInsensitiveOption));
    if (names < 0 && std::ranges::min(columns) > 0)
        names = std::ranges::min(columns) - 1;

    std::vector<NamedPoint> anchors;
    QSet<QChar> marks;
    const QRegularExpression summary("^((sub|grand )?totals?|sum|average|mean):?$",
                                     QRegularExpression::CaseInsensitiveOption);
    for (const QStringList& row : rows) {
        if (row == header || row.first().startsWith('#') || row.value(names).contains(summary))
            continue;
        NamedPoint& anchor = anchors.emplace_back(NamedPoint{row.value(names)});
        for (int axis = 0; axis < 3; ++axis) {
            const QString cell = row.value(columns.at(axis));
            bool isNumber = false;
            anchor.point[axis] =
                QString(cell).replace(',', '.').replace(QChar(0x2212), '-').toDouble(&isNumber);
            if (!isNumber || !std::isfinite(anchor.point[axis]))
                throw Error(
                    row.join(' ').trimmed(),
                    Text::tr("Expected a number without separators between thousands, but found \"%1\".")
                        .arg(cell));
            if (const qsizetype at = cell.indexOf(QRegularExpression("[.,]")); at >= 0)
                marks << cell[at];
            if (marks.size() > 1)
                throw Error(
                    row.join(' ').trimmed(),
                    Text::tr("Some numbers have a point and some a comma, so \"%1\" could mean two things.")
                        .arg(cell));
        }
    }
    return anchors;
}

} // namespace

AnchorTable readAnchorTable(const QString& text)
{
    const auto isHeader = [](const QStringList& row) {
        return std::ranges::all_of(QString("xyz"), [&](QChar axis) { return columnOf(row, axis) >= 0; });
    };
    for (const char separator : {',', ';', '\t', '|'}) {
        const Rows rows = splitRows(text.normalized(QString::NormalizationForm_KC).toUtf8(), separator);
        if (const auto header = std::ranges::find_if(rows, isHeader); header != rows.end())
            return {readRows({header + 1, rows.end()}, *header), unitIn(*header)};
    }
    throw Error(Text::tr("No row names the columns x, y and z."));
}

} // namespace knotwork
