#include "ui/workbench/WrappingLabel.h"

#include <QRegularExpression>

namespace knotwork {

WrappingLabel::WrappingLabel(const QString& words)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setWords(words);
}

void WrappingLabel::setWords(const QString& words)
{
    // QLabel breaks lines only between words, so long ones get spaces without width.
    static const QRegularExpression longRun(R"(((?:(?!\s)\X){24})(?=\S))");
    setText(QString(words).replace(longRun, QString("\\1") + QChar(0x200b)));
}

} // namespace knotwork
