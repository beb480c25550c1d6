#pragma once

#include <QStringList>

namespace knotwork {

/// With a point and no exponent.
QString plainNumber(double value);
/// An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date.
QString textCell(QString text);
QByteArray csvFile(const QStringList& rows);

} // namespace knotwork
