#include "core/base/Limits.h"
#include "core/drawings/AnchorTable.h"
#include "core/drawings/TableWords.h"

#include <QRegularExpression>
#include <csv.h>

namespace knotwork {
namespace {

constexpr std::size_t mostTitleRows = 200;

/// All of them, so that each has the number that a spreadsheet shows.
std::vector<QStringList> splitRows(const QByteArray& text, char separator)
{
    std::vector<QStringList> rows(1);
    const auto onCell = [](void* cell, std::size_t size, void* all) {
        static_cast<decltype(rows)*>(all)->back()
            << QString::fromUtf8(static_cast<char*>(cell), static_cast<qsizetype>(size)).trimmed();
    };
    const auto onRow = [](int /*ending*/, void* all) { static_cast<decltype(rows)*>(all)->emplace_back(); };
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_parse(&parser, text.constData(), text.size(), onCell, onRow, &rows);
    csv_fini(&parser, onCell, onRow, &rows);
    csv_free(&parser);
    for (QStringList& row : rows)
        while (!row.isEmpty() && row.last().isEmpty())
            row.removeLast();
    return rows;
}

/// Full-width digits and fixed spaces become ordinary ones. Names are left as they are.
QString plainCell(const QString& cell)
{
    return cell.normalized(QString::NormalizationForm_KC);
}

/// A length such as 20'-6 1/2" as decimal feet. Other cells are left as they are.
QString inDecimalFeet(const QString& cell)
{
    static const QRegularExpression form(
        R"(^(-?)(\d+) ?(?:['′’]|ft)[ -]*(\d\d?(?:\.\d+)?)(?:[ -](\d+)/([1-9]\d*))? ?(?:["″”]|''|in)?$)");
    const QRegularExpressionMatch match = form.match(cell);
    if (!match.hasMatch())
        return cell;
    const auto part = [&](int number) { return match.captured(number).toDouble(); };
    const double inches = part(3) + (match.hasCaptured(5) ? part(4) / part(5) : 0);
    return match.captured(1) + QString::number(part(2) + inches / 12, 'f', 9) + " ft";
}

using AxisColumns = std::array<qsizetype, 3>;

std::optional<AxisColumns> axisColumns(const QStringList& row)
{
    AxisColumns columns{-1, -1, -1};
    std::array doubts{INT_MAX, INT_MAX, INT_MAX};
    qsizetype twin = -1;
    for (qsizetype column = 0; column < row.size(); ++column) {
        const std::optional<AxisHeading> heading = axisHeading(plainCell(row[column]));
        if (heading && heading->doubt < doubts.at(heading->axis)) {
            doubts.at(heading->axis) = heading->doubt;
            columns.at(heading->axis) = column;
        } else if (heading && row[column].compare(row[columns.at(heading->axis)], Qt::CaseInsensitive) == 0) {
            twin = column;
        }
    }
    if (std::ranges::min(columns) < 0)
        return std::nullopt;
    if (twin >= 0)
        throw Error(Text::tr("Two columns are headed \"%1\".").arg(row[twin]));
    return columns;
}

class TableReader {
public:
    TableReader(const std::vector<QStringList>& rows, std::size_t header, const AxisColumns& columns,
                char separator)
        : m_rows(rows), m_header(rows[header]), m_columns(columns), m_separator(separator)
    {
        m_names = std::ranges::find_if(m_header, isNameHeading) - m_header.begin();
        if (m_names == m_header.size())
            m_names = std::ranges::min(columns) - 1;
        for (std::size_t row = 0; row < header; ++row)
            noteRemark(row);
        for (int axis = 0; axis < 3; ++axis)
            noteUnit(axisHeading(plainCell(m_header[columns.at(axis)]))->unit, placeOf(header, axis), axis);
        for (std::size_t row = header + 1; row < rows.size(); ++row)
            sortRow(row);
    }

    AnchorTable read(std::optional<double> chosenMetres) const
    {
        const std::optional<glm::dvec3> stated = chosenMetres ? glm::dvec3(*chosenMetres) : statedMetres();
        const glm::dvec3 metres = stated.value_or(glm::dvec3(1));
        AnchorTable table{.metresPerUnit = stated ? std::optional(metres.x) : std::nullopt};
        const QChar mark = decimalMark(std::min({metres.x, metres.y, metres.z}));
        for (const Entry& entry : m_entries) {
            // Knotwork's own tables have an apostrophe before a name that a spreadsheet would take for more.
            static const QRegularExpression guard(R"(^'(?=[\s=+\-@\d.,]))");
            NamedPoint& anchor =
                table.anchors.emplace_back(NamedPoint{m_rows[entry.row].value(m_names).remove(guard)});
            for (int axis = 0; axis < 3; ++axis)
                anchor.point[axis] = *numberWith(mark, entry.numbers.at(axis)) * (metres[axis] / metres.x);
            table.isZUp = cellUnder("up.?axis", entry.row).toLower() != "y";
        }
        if (!m_skipped.isEmpty())
            table.omissions.push_back(
                {QT_TRANSLATE_NOOP("Text", "Rows left out, which are not anchors: %1 (%2)"), m_skipped.size(),
                 listed(m_skipped)});
        if (const QStringList rivals = rivalColumns(); !rivals.isEmpty())
            table.omissions.push_back(
                {QT_TRANSLATE_NOOP("Text", "Columns left out: %1 (%2)"), rivals.size(), listed(rivals)});
        return table;
    }

private:
    struct Entry {
        std::size_t row;
        std::array<QString, 3> numbers;
    };

    struct StatedUnit {
        QString word;
        QString place;
        std::optional<int> axis; ///< if it is one column's
    };

    [[nodiscard]] QString placeOf(std::size_t row, int axis) const
    {
        return Text::tr("Row %1, column \"%2\"").arg(row + 1).arg(m_header[m_columns.at(axis)]);
    }

    [[nodiscard]] QString cellUnder(const QString& heading, std::size_t row) const
    {
        return m_rows[row].value(
            m_header.indexOf(QRegularExpression(heading, QRegularExpression::CaseInsensitiveOption)));
    }

    void noteUnit(const QString& word, const QString& place, std::optional<int> axis = std::nullopt)
    {
        static const QRegularExpression dash(R"(^[-–—()\[\]]*$)");
        if (!word.contains(dash))
            m_units.push_back({word, place, axis});
    }

    void noteRemark(std::size_t row)
    {
        if (const QString unit = unitMentionedIn(m_rows[row].join(' ')); !unit.isEmpty())
            m_remarkedUnits.push_back({unit, Text::tr("Row %1").arg(row + 1)});
    }

    /// Whether a row without a name, under rows that have one, is their sum.
    [[nodiscard]] bool isBareSum(const Entry& last) const
    {
        const auto nameOf = [&](const Entry& entry) { return m_rows[entry.row].value(m_names); };
        const auto pointOf = [](const Entry& entry) {
            const auto number = [&](int axis) {
                return numberWith('.', entry.numbers.at(axis))
                    .value_or(numberWith(',', entry.numbers.at(axis)).value_or(NAN));
            };
            return glm::dvec3(number(0), number(1), number(2));
        };
        if (m_entries.size() < 2 || !nameOf(last).isEmpty() || nameOf(m_entries.back()).isEmpty())
            return false;
        glm::dvec3 sum(0);
        for (const Entry& entry : m_entries)
            sum += pointOf(entry);
        return glm::distance(sum, pointOf(last)) <= 1e-4 * glm::length(sum);
    }

    /// The columns that could have been taken for an axis too.
    [[nodiscard]] QStringList rivalColumns() const
    {
        QStringList rivals;
        for (qsizetype column = 0; column < m_header.size(); ++column)
            if (const auto heading = axisHeading(plainCell(m_header[column]));
                heading && heading->doubt < AxisHeading::doubtOfALetter &&
                m_columns.at(heading->axis) != column)
                rivals << m_header[column];
        return rivals;
    }

    /// Into an anchor, units, or something to leave out.
    void sortRow(std::size_t row)
    {
        static const QRegularExpression summary(
            "^((sub|grand )?totals?|sum|average|mean|max(imum)?|min(imum)?):?$",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression figure(R"(^(.*[\d.,])\s*([^\d.,]*)$)");
        const QStringList& cells = m_rows[row];
        static const QRegularExpression meaning(R"([\p{L}\p{N}'"′])"); // which a rule or an empty row lacks
        if (!cells.join("").contains(meaning) || cells == m_header)
            return;
        Entry entry{row};
        std::array<QString, 3> units;
        int numbers = 0;
        for (int axis = 0; axis < 3; ++axis) {
            const QString cell = plainCell(inDecimalFeet(cells.value(m_columns.at(axis))));
            const QRegularExpressionMatch match = figure.match(cell);
            const bool hasUnit = match.hasMatch() && metresIn(match.captured(2));
            entry.numbers.at(axis) = hasUnit ? match.captured(1) : cell;
            units.at(axis) = hasUnit ? match.captured(2) : QString();
            numbers += isNumber(entry.numbers.at(axis)) ? 1 : 0;
        }
        const bool isRemark =
            cells[0].startsWith('#') ||
            (cells.size() == 1 && !isNumber(cells[0]) &&
             (m_rows[row - 1].size() <= 1 || cells[0].count(' ') > 1 || cells[0].contains(':')));
        if ((numbers < 3 && isRemark) || cells.value(m_names).contains(summary) ||
            cells[0].contains(summary) || isBareSum(entry)) {
            noteRemark(row);
            const QString name = cells[0].isEmpty() ? cells.value(m_names) : cells[0];
            m_skipped << (name.isEmpty() ? Text::tr("Row %1").arg(row + 1) : name.left(40));
            return;
        }
        const bool isUnitRow = m_entries.empty() && numbers == 0 && !entry.numbers[0].isEmpty();
        for (int axis = 0; axis < 3; ++axis) {
            const QString& cell = entry.numbers.at(axis);
            noteUnit(isUnitRow ? cell : units.at(axis), placeOf(row, axis), axis);
            if (!isUnitRow && !isNumber(cell))
                throw Error(placeOf(row, axis),
                            cell.isEmpty() ? Text::tr("Expected a number, but the cell is empty.")
                                           : Text::tr("Expected a number, but found \"%1\".").arg(cell));
        }
        if (isUnitRow)
            return;
        if (cells.size() > m_header.size())
            throw Error(
                Text::tr("Row %1").arg(row + 1),
                Text::tr(
                    "It has %1 cells under %2 headings. Put a number that has a comma in quotes, and give every column a heading.")
                    .arg(cells.size())
                    .arg(m_header.size()));
        if (m_entries.size() == limits::anchors)
            throw Error(Text::tr("A table can have at most %L1 anchors.").arg(limits::anchors));
        // Unless it follows the coordinates, it may be the unit of something else.
        const QString unit = cellUnder("units?|uom", row);
        if (metresIn(unit) || cells.value(std::ranges::max(m_columns) + 1) == unit)
            noteUnit(unit, Text::tr("Row %1").arg(row + 1));
        m_entries.push_back(entry);
    }

    static bool isNumber(const QString& cell) { return numberWith('.', cell) || numberWith(',', cell); }

    /// For each axis. One unit holds for all, unless each column has its own.
    [[nodiscard]] std::optional<glm::dvec3> statedMetres() const
    {
        const bool areApart = std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
            return std::ranges::count(m_units, axis, &StatedUnit::axis) > 0;
        });
        glm::dvec3 metres(0);
        for (const auto& [word, place, column] : m_units.empty() ? m_remarkedUnits : m_units) {
            const std::optional<double> own = metresIn(word);
            if (!own)
                throw Error(place,
                            Text::tr("The unit \"%1\" is not known. Write m, cm, mm, ft or in.").arg(word));
            for (int axis = 0; axis < 3; ++axis) {
                if (areApart && column.value_or(axis) != axis)
                    continue;
                if (metres[axis] != 0 && metres[axis] != *own)
                    throw Error(
                        place,
                        Text::tr(
                            "The table gives two units. Give one for all of it, or one in each heading."));
                metres[axis] = *own;
            }
        }
        return metres.x == 0 ? std::nullopt : std::optional(metres);
    }

    /// One mark holds for the whole table. Only "6,000" and "6.000" are numbers with either.
    [[nodiscard]] QChar decimalMark(double metresPerUnit) const
    {
        std::optional<QChar> sure;
        std::optional<std::pair<QString, QString>> doubtful; // its place and its cell
        QSet<QChar> doubtfulMarks;
        bool showsThousands = false;
        bool hasBareHundreds = false; // beside 990, "1,010" is hardly a number with three decimals
        const auto twoMeanings = [](const QString& place, const QString& cell) {
            return Error(
                place,
                Text::tr(
                    "\"%1\" could mean two things: its mark may be a decimal one, or stand between thousands. Write all numbers with one decimal mark, and nothing between thousands.")
                    .arg(cell));
        };
        for (const Entry& entry : m_entries) {
            for (int axis = 0; axis < 3; ++axis) {
                const QString& cell = entry.numbers.at(axis);
                const std::optional<double> withPoint = numberWith('.', cell);
                const std::optional<double> withComma = numberWith(',', cell);
                if (withPoint && withComma && (cell.contains('.') || cell.contains(','))) {
                    doubtfulMarks << (cell.contains('.') ? '.' : ',');
                    doubtful = doubtful.value_or(std::pair{placeOf(entry.row, axis), cell});
                } else if (!withPoint || !withComma) {
                    const QChar mark = withPoint ? '.' : ',';
                    if (std::exchange(sure, mark).value_or(mark) != mark)
                        throw twoMeanings(placeOf(entry.row, axis), cell);
                    showsThousands = showsThousands || cell.contains(withPoint ? ',' : '.');
                } else {
                    hasBareHundreds = hasBareHundreds || std::abs(*withPoint) >= 100;
                }
            }
        }
        if (!doubtful)
            return sure.value_or('.');
        // Nobody gives millimetres to three decimals, nor metres in thousands, without more signs of it.
        const bool isSmallUnit = metresPerUnit <= 0.01;
        if (sure && (isSmallUnit || showsThousands || doubtfulMarks == QSet{*sure}))
            return *sure;
        if (!sure && doubtfulMarks == QSet<QChar>{'.'} && !isSmallUnit)
            return '.';
        if (!sure && doubtfulMarks == QSet<QChar>{','}) {
            if (m_separator == ',' &&
                (metresPerUnit != 1 || hasBareHundreds)) // a decimal comma brings semicolons
                return '.';
            if (!isSmallUnit && !hasBareHundreds)
                return ',';
        }
        throw twoMeanings(doubtful->first, doubtful->second);
    }

    const std::vector<QStringList>& m_rows;
    const QStringList& m_header;
    AxisColumns m_columns;
    char m_separator;
    qsizetype m_names = -1;
    std::vector<StatedUnit> m_remarkedUnits; ///< in titles and notes
    std::vector<StatedUnit> m_units;
    std::vector<Entry> m_entries;
    QStringList m_skipped;
};

} // namespace

AnchorTable readAnchorTable(const QString& text, std::optional<double> chosenMetres)
{
    const QByteArray bytes = text.toUtf8().replace("\r\n", "\n");
    for (const char separator : {';', '\t', '|', ','}) {
        const std::vector<QStringList> rows = splitRows(bytes, separator);
        for (std::size_t row = 0; row < std::min(rows.size(), mostTitleRows); ++row)
            if (const std::optional<AxisColumns> columns =
                    rows[row].size() < 3 ? std::nullopt : axisColumns(rows[row]))
                return TableReader(rows, row, *columns, separator).read(chosenMetres);
    }
    throw Error(Text::tr(
        "No row names all three columns x, y and z, or easting, northing and elevation. Put such headings above the numbers."));
}

} // namespace knotwork
