#include "core/assets/PlyCheck.h"

#include "core/assets/ImportNote.h"

#include <QList>

namespace knotwork {

std::optional<QByteArray> checkedPly(const QByteArray& file)
{
    const qsizetype end = file.indexOf("end_header");
    if (end < 0)
        return std::nullopt; // a fault that assimp will name
    double count = 0;
    double lines = 0;
    double bytes = 0; // at least
    for (const QByteArray& line : file.first(end).split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        const QByteArray type = words.value(words.value(1) == "list" ? 2 : 1);
        const bool isPlain =
            std::ranges::all_of(words.join(), [](char letter) { return letter > ' ' && letter <= '~'; });
        if (!isPlain && (line.contains("element") || line.contains("property")) && words[0] != "comment")
            throw ImportFailure(ImportNote::Kind::StrayCharacter,
                                QString::fromUtf8(line.left(80).toPercentEncoding(" ")));
        if (words[0] == "element")
            lines += count = words.value(2).toDouble();
        else if (words[0] == "property" && (type.endsWith("char") || type.endsWith('8')))
            bytes += count;
        else if (words[0] == "property")
            bytes += count * (type.endsWith("short") || type.endsWith("16")
                                  ? 2
                                  : (type == "double" || type.endsWith("64") ? 8 : 4));
    }
    const QByteArrayView body = QByteArrayView(file).sliced(end + 10);
    const bool isText = file.first(end).contains("format ascii");
    if (isText ? static_cast<double>(body.trimmed().count('\n') + 1) < lines
               : static_cast<double>(body.size() - 1) < bytes)
        throw ImportFailure(ImportNote::Kind::CutShort);
    return isText && !file.endsWith('\n') ? std::optional<QByteArray>(file + '\n') : std::nullopt;
}

} // namespace knotwork
