#include "core/drawings/DxfWriter.h"

#include "core/drawings/DxfFile.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringEncoder>
#include <map>
#include <span>

namespace knotwork {
namespace {

/// A letter that the code page lacks becomes an escape.
QByteArray inCodePage(const QString& text, int page)
{
    const QByteArray name = "windows-" + QByteArray::number(page);
    QByteArray bytes;
    for (const QChar letter : text) {
        if (letter.unicode() < 0x80) {
            bytes += letter.toLatin1();
            continue;
        }
        const QByteArray own = QStringEncoder(name.constData())(QString(letter));
        const bool fits = QString(QStringDecoder(name.constData())(own)) == letter;
        bytes += fits ? own : QString::asprintf("\\U+%04X", letter.unicode()).toLatin1();
    }
    return bytes;
}

/// Not every program resolves escapes, so this finds the page that needs fewest.
int codePageFor(const std::map<QString, QByteArray>& layers, std::span<const FittedText> texts)
{
    QString letters;
    for (const FittedText& text : texts)
        for (const QChar letter : text.text)
            if (letter.unicode() >= 0x80 && !letters.contains(letter))
                letters += letter;
    for (const auto& [name, bytes] : layers)
        letters += QString(name).removeIf([](QChar letter) { return letter.unicode() < 0x80; });
    return std::ranges::min({1252, 1250, 1251, 1253, 1254, 1257, 1255, 1256, 874, 932, 936, 949, 950}, {},
                            [&](int page) { return inCodePage(letters, page).count("\\U+"); });
}

QByteArray dxfPoint(const glm::dvec3& point, int code = 10)
{
    QByteArray groups;
    for (int axis = 0; axis < 3; ++axis)
        groups += QByteArray::number(code + 10 * axis) + '\n' +
                  QByteArray::number(point[axis] + 0.0, 'g', 15) + '\n';
    return groups;
}

QByteArray dxfPath(const QByteArray& layer, const std::vector<glm::dvec3>& points)
{
    const auto start = [&](const char* type) {
        return QByteArray("0\n" + QByteArray(type) + "\n8\n" + layer + '\n');
    };
    QByteArray entities;
    if (points.size() == 2 || layer.contains("\\U+")) { // ezdxf 0.18 refuses a polyline in such a layer
        for (std::size_t i = 1; i < points.size(); ++i)
            entities += start("LINE") + dxfPoint(points[i - 1]) + dxfPoint(points[i], 11);
        return entities;
    }
    entities = start("POLYLINE") + "66\n1\n" + dxfPoint(glm::dvec3(0)) + "70\n8\n";
    for (const glm::dvec3& point : points)
        entities += start("VERTEX") + dxfPoint(point) + "70\n32\n";
    return entities + start("SEQEND");
}

/// A CAD program would take a backslash, a caret, or two percent signs for the start of a command.
QByteArray dxfText(const QByteArray& layer, const FittedText& text, int page)
{
    static const QRegularExpression controls(R"([\x00-\x1f\x7f])");
    static const QRegularExpression doubledPercent("%(?=%)|(?<=%)%");
    QString plain = text.text;
    plain.replace(controls, " ").replace('\\', "\\U+005C").replace('^', "^ ").replace(doubledPercent, "%%%");
    return "0\nTEXT\n8\n" + layer + '\n' + dxfPoint(text.from) + "40\n" + QByteArray::number(text.height) +
           "\n1\n" + inCodePage(plain, page) + "\n50\n" + (text.from.x == text.to.x ? "90" : "0") +
           "\n72\n5\n" + dxfPoint(text.to, 11);
}

QByteArray dxfSection(const QByteArray& name, const QByteArray& body)
{
    return "0\nSECTION\n2\n" + name + '\n' + body + "0\nENDSEC\n";
}

} // namespace

QByteArray writeDxf(const std::vector<NamedPath>& paths, double metresPerUnit,
                    const std::vector<FittedText>& texts, const std::map<QString, int>& colours)
{
    std::map<QString, QByteArray> layers;
    for (const NamedPath& path : paths)
        layers[path.layer];
    for (const FittedText& text : texts)
        layers[text.layer];
    const int page = codePageFor(layers, texts);
    QByteArray table = "0\nTABLE\n2\nLAYER\n70\n" + QByteArray::number(qulonglong{layers.size()}) + '\n';
    QSet<QString> taken; // names ignore case
    for (auto& [name, bytes] : layers) {
        QString unique = name;
        for (int number = 2; taken.contains(unique.toCaseFolded()); ++number)
            unique = name + ' ' + QString::number(number);
        taken << unique.toCaseFolded();
        bytes = inCodePage(unique, page);
        table += "0\nLAYER\n2\n" + bytes + "\n70\n0\n62\n" +
                 QByteArray::number(colours.contains(name) ? colours.at(name) : 7) + "\n6\nCONTINUOUS\n";
    }
    QByteArray entities;
    for (const NamedPath& path : paths)
        entities += dxfPath(layers[path.layer], path.points);
    for (const FittedText& text : texts)
        entities += dxfText(layers[text.layer], text, page);
    const QString header =
        QString("9\n$ACADVER\n1\nAC1009\n9\n$DWGCODEPAGE\n3\nANSI_%1\n9\n$INSUNITS\n70\n%2\n")
            .arg(page)
            .arg(dxfUnitOf(metresPerUnit));
    return dxfSection("HEADER", header.toLatin1()) + dxfSection("TABLES", table + "0\nENDTAB\n") +
           dxfSection("ENTITIES", entities) + "0\nEOF\n";
}

} // namespace knotwork
