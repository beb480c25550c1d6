#include "core/drawings/DxfFile.h"

#include "core/base/Encodings.h"
#include "core/base/Error.h"
#include "core/base/Text.h"

#include <QRegularExpression>
#include <QtEndian>
#include <charconv>

namespace knotwork {
namespace {

constexpr double surveyFoot = 1200.0 / 3937; // m
constexpr std::array dxfUnits{0.0254,
                              0.3048,
                              1609.344,
                              1e-3,
                              1e-2,
                              1.0,
                              1e3,
                              2.54e-8,
                              2.54e-5,
                              0.9144,
                              1e-10,
                              1e-9,
                              1e-6,
                              0.1,
                              10.0,
                              100.0,
                              1e9,
                              1.495978707e11,
                              9.4607304725808e15,
                              3.0856775814913673e16,
                              surveyFoot,
                              surveyFoot / 12,
                              3 * surveyFoot,
                              5280 * surveyFoot};

constexpr std::string_view binaryMark{"AutoCAD Binary DXF\r\n\x1a\0", 22};
constexpr int commentCode = 999;
constexpr int highestCode = 1071;

enum class Stored : std::uint8_t { String, Chunk, Real, Whole };

struct BinaryCodes {
    int last;
    Stored as;
    std::size_t size = 0;
};

/// From the DXF reference, "Group Code Value Types". Each row starts after the one before.
BinaryCodes binaryCodesOf(int code)
{
    using enum Stored;
    constexpr std::array<BinaryCodes, 25> table{
        {{9, String},     {59, Real, 8},   {79, Whole, 2},  {99, Whole, 4},  {109, String},
         {159, Real, 8},  {169, Whole, 8}, {209, Whole, 2}, {269, Real, 8},  {289, Whole, 2},
         {299, Whole, 1}, {309, String},   {319, Chunk},    {369, String},   {389, Whole, 2},
         {399, String},   {409, Whole, 2}, {419, String},   {429, Whole, 4}, {439, String},
         {459, Whole, 4}, {469, Real, 8},  {1009, String},  {1059, Real, 8}, {1070, Whole, 2}}};
    if (code == 1004)
        return {code, Chunk};
    const auto* row = std::ranges::lower_bound(table, code, {}, &BinaryCodes::last);
    return row != table.end() ? *row : BinaryCodes{code, Whole, 4};
}

std::string_view withoutBlanks(std::string_view text)
{
    while (!text.empty() && (text.front() == ' ' || text.front() == '\t'))
        text.remove_prefix(1);
    while (!text.empty() && (text.back() == ' ' || text.back() == '\t' || text.back() == '\r'))
        text.remove_suffix(1);
    return text;
}

template <class Number>
bool parseWholly(std::string_view text, Number& number)
{
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size();
}

bool isEnd(const DxfGroup& group)
{
    return group.code == 0 && group.value.starts_with("EOF");
}

Error cutShort()
{
    return Error(Text::tr("The drawing is cut short."));
}

} // namespace

std::optional<double> metresInDxfUnit(int unit)
{
    return unit >= 1 && unit <= std::ssize(dxfUnits) ? std::optional(dxfUnits.at(unit - 1)) : std::nullopt;
}

int dxfUnitOf(double metres)
{
    const auto* found =
        std::ranges::find_if(dxfUnits, [&](double unit) { return std::abs(unit / metres - 1) < 1e-7; });
    return found == dxfUnits.end() ? 0 : static_cast<int>(found - dxfUnits.begin()) + 1;
}

double DxfGroup::number() const
{
    double result = NAN;
    if (!isBinary) {
        result = parseWholly(value, result) ? result : NAN;
    } else if (binaryCodesOf(code).as == Stored::Real) {
        result = qFromLittleEndian<double>(value.data());
    } else if (value.size() == 2) {
        result = qFromLittleEndian<qint16>(value.data());
    } else if (value.size() == 4) {
        result = qFromLittleEndian<qint32>(value.data());
    }
    if (!std::isfinite(result))
        throw Error(Text::tr("The DXF group %1 should be a number, but is \"%2\".")
                        .arg(code)
                        .arg(isBinary ? "?" : QString::fromUtf8(QByteArrayView(value.substr(0, 40)))));
    return result;
}

int DxfGroup::whole() const
{
    return static_cast<int>(std::clamp<double>(number(), -INT_MAX, INT_MAX));
}

const DxfGroup* DxfRecord::find(int code) const
{
    const auto found = std::ranges::find(groups, code, &DxfGroup::code);
    return found == groups.end() ? nullptr : &*found;
}

double DxfRecord::number(int code, double absent) const
{
    const DxfGroup* group = find(code);
    return group ? group->number() : absent;
}

int DxfRecord::whole(int code, int absent) const
{
    const DxfGroup* group = find(code);
    return group ? group->whole() : absent;
}

glm::dvec3 DxfRecord::point(int code, const glm::dvec3& absent) const
{
    return {number(code, absent.x), number(code + 10, absent.y), number(code + 20, absent.z)};
}

std::vector<double> DxfRecord::numbers(int code) const
{
    std::vector<double> all;
    for (const DxfGroup& group : groups)
        if (group.code == code)
            all.push_back(group.number());
    return all;
}

std::vector<glm::dvec3> DxfRecord::points(int code) const
{
    std::vector<glm::dvec3> all;
    for (const DxfGroup& group : groups) {
        if (group.code == code)
            all.emplace_back(group.number(), 0, 0);
        else if (!all.empty() && (group.code == code + 10 || group.code == code + 20))
            all.back()[(group.code - code) / 10] = group.number();
    }
    return all;
}

DxfFile::DxfFile(const QByteArray& bytes, const QString& encoding, const Progress& progress)
    : m_bytes(bytes), m_encoding(encoding)
{
    if (bytes.startsWith("AC10"))
        throw Error(Text::tr("This is a DWG drawing. Save it as DXF."));
    if (QStringConverter::encodingForData(bytes)) { // a text editor has saved it
        m_bytes = decodedText(bytes, {}).toUtf8();
        m_encoding = "UTF-8";
    }
    if (m_bytes.startsWith(QByteArrayView(binaryMark)))
        splitBinary(progress);
    else
        splitText(progress);
    findRecords();
    if (m_encoding.isEmpty())
        m_encoding = statedEncoding();
}

void DxfFile::splitText(const Progress& progress)
{
    std::string_view rest(m_bytes.constData(), m_bytes.size());
    const char newline = m_bytes.contains('\n') ? '\n' : '\r';
    qsizetype lineNumber = 0;
    const auto nextLine = [&] {
        if (rest.empty())
            throw cutShort();
        const std::string_view line = rest.substr(0, rest.find(newline));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        ++lineNumber;
        return withoutBlanks(line);
    };
    m_groups.reserve(m_bytes.count(newline) / 2 + 1);
    while (m_groups.empty() || !isEnd(m_groups.back())) {
        progress.throwIfCancelled();
        const std::string_view line = nextLine();
        if (line.empty()) // only a value can be empty
            continue;
        // A DXF is pairs of lines, so a stray line would shift everything after it.
        DxfGroup group;
        if (!parseWholly(line, group.code) || group.code < 0 || group.code > highestCode)
            throw Error(Text::tr("Line %1").arg(lineNumber),
                        Text::tr("Expected a DXF group code, but found \"%1\".")
                            .arg(QString::fromUtf8(QByteArrayView(line.substr(0, 40)))));
        group.value = nextLine();
        if (group.code != commentCode)
            m_groups.push_back(group);
    }
}

void DxfFile::splitBinary(const Progress& progress)
{
    std::string_view rest = std::string_view(m_bytes.constData(), m_bytes.size()).substr(binaryMark.size());
    const auto take = [&](std::size_t size) {
        if (size > rest.size())
            throw cutShort();
        return std::exchange(rest, rest.substr(size)).substr(0, size);
    };
    const auto takeByte = [&] { return static_cast<std::uint8_t>(take(1)[0]); };
    // Up to R12 a code is one byte, and 255 announces a longer one.
    const bool hasShortCodes = rest.size() > 1 && rest[1] != 0;
    while (m_groups.empty() || !isEnd(m_groups.back())) {
        progress.throwIfCancelled();
        DxfGroup& group = m_groups.emplace_back(DxfGroup{.isBinary = true});
        group.code = static_cast<std::int16_t>(hasShortCodes ? takeByte() : UINT8_MAX);
        if (group.code == UINT8_MAX)
            group.code = qFromLittleEndian<qint16>(take(2).data());
        const BinaryCodes kind = binaryCodesOf(group.code);
        if (kind.as == Stored::String) {
            group.value = take(rest.find('\0'));
            take(1);
        } else {
            group.value = take(kind.as == Stored::Chunk ? takeByte() : kind.size);
        }
    }
}

void DxfFile::findRecords()
{
    std::vector<DxfRecord>* section = nullptr;
    auto start = std::ranges::find(m_groups, 0, &DxfGroup::code);
    while (!isEnd(*start)) {
        const auto end = std::ranges::find(start + 1, m_groups.end(), 0, &DxfGroup::code);
        // What follows 101 is an embedded object, whose codes are its own.
        const DxfRecord record{start->value,
                               {start + 1, std::ranges::find(start, end, 101, &DxfGroup::code)}};
        if (record.type == "SECTION") {
            section = &m_sections[record.bytes(2)];
            m_header = record.bytes(2) == "HEADER" ? record.groups : m_header;
        } else if (record.type == "ENDSEC") {
            section = nullptr;
        } else if (section) {
            section->push_back(record);
        }
        start = end;
    }
}

std::span<const DxfRecord> DxfFile::section(std::string_view name) const
{
    const auto found = m_sections.find(name);
    return found == m_sections.end() ? std::span<const DxfRecord>() : found->second;
}

const DxfGroup* DxfFile::variable(std::string_view name) const
{
    const auto found = std::ranges::find(m_header, name, &DxfGroup::value);
    return m_header.end() - found < 2 ? nullptr : &found[1];
}

QString DxfFile::statedEncoding() const
{
    const DxfGroup* version = variable("$ACADVER");
    const DxfGroup* page = variable("$DWGCODEPAGE");
    if (!page || (version && version->value >= "AC1021")) // AutoCAD 2007
        return "UTF-8";
    QString name = QString::fromLatin1(QByteArrayView(page->value)).toUpper();
    return name.replace("ANSI_", "windows-").replace("DOS", "cp").replace("UNDEFINED", "windows-1252");
}

QString DxfFile::text(std::string_view bytes) const
{
    const bool isAscii = std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
    QString decoded = decodedText(QByteArrayView(bytes), isAscii ? QString() : m_encoding);
    static const QRegularExpression escape(R"(\\(?:[Uu]\+|[Mm]\+([1235]))([0-9A-Fa-f]{4}))");
    // Older files escape two bytes of an East Asian code page, which the digit names.
    static const QHash<QString, QString> pages{
        {"1", "Shift_JIS"}, {"2", "Big5"}, {"3", "windows-949"}, {"5", "GBK"}};
    QString resolved;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(decoded)) {
        resolved += decoded.mid(done, match.capturedStart() - done);
        if (match.hasCaptured(1))
            resolved +=
                decodedText(QByteArray::fromHex(match.captured(2).toLatin1()), pages[match.captured(1)]);
        else
            resolved += QChar(match.captured(2).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return resolved + decoded.mid(done);
}

} // namespace knotwork
