#include "ui/workbench/Theme.h"

#include "core/base/Files.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyle>
#include <QStyleOption>
#include <QSvgRenderer>

namespace knotwork {
namespace {

QPalette makePalette(QColor window, QColor base, QColor button, QColor text, QColor faint)
{
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, QColor(0x3574e0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x4c8cf5));
    palette.setColor(QPalette::PlaceholderText, faint);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    return palette;
}

/// Fusion outlines a tick box in a darker shade of the window, which a dark theme swallows.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QByteArray svg) : m_svg(std::move(svg)) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1()))
            .render(painter, area);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(m_svg); }

private:
    QByteArray m_svg;
};

} // namespace

void useTheme(Theme theme)
{
    static const QString systemStyle = QApplication::style()->name();
    if (theme != Theme::System) // native styles ignore palettes
        QApplication::setStyle(new OutlinedFusion);
    else if (QApplication::style()->name() != systemStyle)
        QApplication::setStyle(systemStyle);
    if (theme == Theme::Light)
        QApplication::setPalette(makePalette(0xf1f2f5, 0xffffff, 0xf1f2f5, 0x1d2128, 0x878d99));
    else if (theme == Theme::Dark)
        QApplication::setPalette(makePalette(0x2b2f38, 0x1e2128, 0x3b414d, 0xe4e7ed, 0x8b92a1));
    else
        QApplication::setPalette(QPalette());
}

QIcon themedIcon(const QString& name)
{
    return QIcon(new ThemedIconEngine(readFile(":/icons/" + name + ".svg", INT_MAX)));
}

} // namespace knotwork
