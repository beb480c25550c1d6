#include "core/paper/Page.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace knotwork {

QFont Lettering::font() const
{
    QFont font;
    font.setPixelSize(fontPixels);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double Lettering::widthOf(const QString& text) const
{
    return QFontMetricsF(font()).horizontalAdvance(text) * size / fontPixels;
}

QStringList Lettering::wrap(const QString& text, double width) const
{
    const QString plain = text.simplified();
    if (widthOf(plain) <= width)
        return {plain};
    QTextLayout layout(plain, font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width * fontPixels / size);
        lines << plain.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

QLineF Page::Words::baseline() const
{
    const double belowMiddle = 0.36 * lettering.size; // half the height of a capital
    if (isUpright)
        return QLineF(box.center().x(), box.bottom(), box.center().x(), box.top()).translated(belowMiddle, 0);
    return QLineF(box.left(), box.center().y(), box.right(), box.center().y()).translated(0, belowMiddle);
}

void Page::addWords(Layer layer, const QString& text, const Lettering& lettering, QPointF corner)
{
    if (!text.isEmpty())
        words.push_back(
            {layer, text, lettering, {corner, QSizeF(lettering.widthOf(text), lettering.lineHeight())}});
}

} // namespace knotwork
