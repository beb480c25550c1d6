#include "core/drawings/TableWords.h"

#include <QRegularExpression>

namespace knotwork {
namespace {

/// Whether the pattern fits the whole of the text.
bool fits(const QString& pattern, const QString& text)
{
    thread_local QHash<QString, QRegularExpression> compiled;
    if (!compiled.contains(pattern))
        compiled[pattern].setPattern(QRegularExpression::anchoredPattern(pattern));
    return compiled[pattern].match(text).hasMatch();
}

QStringList wordsOf(QString text)
{
    static const QRegularExpression humps(
        "(?<=[a-z])(?=[XYZ])|(?<=^[xyzXYZ])(?=[Cc]oord|[Pp]os|[^\\x00-\\x7f])");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}'"′]+)");
    return text.replace(humps, " ").toLower().split(gaps, Qt::SkipEmptyParts);
}

} // namespace

std::optional<AxisHeading> axisHeading(const QString& cell)
{
    QStringList words = wordsOf(cell);
    words.removeIf([](const QString& word) {
        return fits(
            "[ck]oord(s|inates?|enada|onnée)?|pos(ition)?|loc(ation)?|point|anchor|axis|value|up|wert|座標|좌표",
            word);
    });
    // From the surest name to the least sure. Beside an elevation, a height is a pole's and a level a storey.
    const QString none = "(?!)";
    const std::array<std::array<QString, 3>, 5> names{
        {{"x", "y", "z"},
         {"east(ings?)?|este|rechts(wert)?|ost", "north(ings?)?|norte|hoch(wert)?|nord",
          "elev(ation)?|alt(itude)?|cota|elevación|標高|표고|el|rl"},
         {none, none, "height|altura|h(ö|oe)he|高さ|높이"},
         {none, none, "level"},
         {"e", "n", "ht?"}}};
    for (int doubt = 0; doubt < std::ssize(names); ++doubt) {
        for (int axis = 0; axis < 3; ++axis) {
            if (!fits(names.at(doubt).at(axis), words.value(0)))
                continue;
            words.removeFirst();
            words.removeIf([&](const QString& word) { // "Easting (X)"
                return std::ranges::any_of(names, [&](const auto& row) { return fits(row.at(axis), word); });
            });
            if (words.size() > 1 && fits("in|en", words[0]))
                words.removeFirst();
            const QString unit = words.join(' ');
            return AxisHeading{
                axis, unit,
                doubt + (unit.isEmpty() || metresIn(unit) ? 0 : AxisHeading::doubtOfAnUnknownUnit)};
        }
    }
    return std::nullopt;
}

bool isNameHeading(const QString& cell)
{
    return fits(
        "(id|name|label|anchor|point|pt|pin|station|no|nr|number|punkt|nombre|punto|名前|点名|이름| )+",
        wordsOf(cell).join(' '));
}

std::optional<double> metresIn(const QString& unit)
{
    const QString metre = "(m|met(er|re|ro)[sn]?|mètres?|メートル|미터)";
    const std::array<std::pair<QString, double>, 9> spellings{
        {{metre + "|mtrs?|m ?asl|m ?aod", 1},
         {"(m|mill?i|milí|ミリ|밀리)" + metre, 0.001},
         {"(c|[cz]enti|centí|センチ|센티)" + metre, 0.01},
         {"(d|de[cz]i)" + metre, 0.1},
         {"(k|kilo)" + metre, 1000},
         {"(int(l|ernational)? ?|i)?(ft|feet|foot)|pies?|['′]", 0.3048},
         {"(us ?|u s |us survey |survey |s)(ft|feet|foot)|ft ?us", 1200.0 / 3937},
         {"ins?|inch(es)?|zoll|pulgadas?|\"|′′|''", 0.0254},
         {"yds?|yards?", 0.9144}}};
    const QString plain = wordsOf(unit).join(' ');
    for (const auto& [pattern, metres] : spellings)
        if (fits(pattern, plain))
            return metres;
    return std::nullopt;
}

QString unitMentionedIn(const QString& title)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QString word = R"(((?:us (?:survey )?)?\p{L}+)\b(?![-']))";
    static const QRegularExpression stated(R"(^\W*units?\s*[:=]\s*)" + word, anyCase);
    static const QRegularExpression mentioned(
        R"((?:^\W*in|\b(?:units?|dim(?:ension)?s?|coord(?:inate)?s?|measurements?|anchors?|points?|positions?|values?|survey)\b))"
        R"((?:\W+(?:are|given|all|in)\b(?=\W+\p{L}))*\W+(?=)" +
            word + ')',
        anyCase);
    if (const QRegularExpressionMatch match = stated.match(title); match.hasMatch())
        return match.captured(1);
    for (const QRegularExpressionMatch& match : mentioned.globalMatch(title))
        if (const QString unit = match.captured(1); metresIn(unit) && unit != "yard")
            return unit;
    return {};
}

std::optional<double> numberWith(QChar decimalMark, const QString& cell)
{
    const QString between = QString("[%1 '’]").arg(decimalMark == '.' ? ',' : '.');
    QString text = QString(cell).replace(QChar(0x2212), '-');
    if (!fits(QString(R"([+-]?([1-9]\d{0,2}(%1\d{2,3})*%1\d{3}|\d*)([%2]\d*)?([eE][+-]?\d+)?)")
                  .arg(between, decimalMark),
              text))
        return std::nullopt;
    text.removeIf([&](QChar letter) { return between.contains(letter); });
    bool isNumber = false;
    const double number = text.replace(decimalMark, '.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace knotwork
