#include "core/assets/ObjRewriter.h"

namespace knotwork {

std::optional<QByteArray> plainObj(QByteArrayView text)
{
    QByteArray plain;
    qsizetype copied = text.startsWith("\xef\xbb\xbf") ? 3 : 0;
    const qsizetype first = copied;
    for (qsizetype at = first + 1; at < text.size(); ++at) {
        if (text[at] != '.' || (text[at - 1] >= '0' && text[at - 1] <= '9'))
            continue;
        const QByteArrayView line = text.sliced(std::max(first, text.first(at).lastIndexOf('\n') + 1));
        if (line.startsWith('v')) {
            plain.append(text.sliced(copied, at - copied)).append('0');
            copied = at;
        }
    }
    if (copied == 0)
        return std::nullopt;
    return plain.append(text.sliced(copied));
}

} // namespace knotwork
