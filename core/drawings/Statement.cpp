#include "core/drawings/Statement.h"

#include <QTextStream>

namespace knotwork {

QByteArray plainLines(const QByteArray& bytes)
{
    QByteArray text =
        QStringConverter::encodingForData(bytes) ? QTextStream(bytes).readAll().toUtf8() : bytes;
    return text.contains('\n') ? text : text.replace('\r', '\n');
}

} // namespace knotwork
