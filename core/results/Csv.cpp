#include "core/results/Csv.h"

#include <QRegularExpression>

namespace knotwork {

QString plainNumber(double value)
{
    QString text = QString::number(std::abs(value) < 5e-10 ? 0 : value, 'f', 9);
    while (text.endsWith('0'))
        text.chop(1);
    return text.endsWith('.') ? text.chopped(1) : text;
}

QString textCell(QString text)
{
    if (text.contains(QRegularExpression("^[\\s=+\\-@\\d.,]")))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QByteArray csvFile(const QStringList& rows)
{
    return "\xef\xbb\xbf" +
           (rows.join("\r\n") + "\r\n").toUtf8(); // the mark tells spreadsheets that it is UTF-8
}

} // namespace knotwork
