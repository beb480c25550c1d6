#include "core/base/Text.h"
#include "ui/panels/Panels.h"
#include "ui/workbench/Workbench.h"

#include <QPainter>

namespace knotwork {
namespace {

/// The scene's disparity as a bar, over the comfortable range as a band.
class ComfortMeter : public QWidget {
public:
    explicit ComfortMeter(Display& display) : m_display(display)
    {
        setObjectName("comfort");
        setAccessibleName(Text::tr("Comfort"));
        setToolTip(Text::tr(
            "How far apart the two eyes' pictures of the scene lie on this screen. The green band is comfortable."));
        setFixedHeight(2 * fontMetrics().height() + 20);
        connect(&display, &Display::changed, this, &ComfortMeter::refresh);
        connect(&display, &Display::disparityChanged, this, &ComfortMeter::refresh);
        refresh();
    }

private:
    [[nodiscard]] bool isComfortable() const
    {
        const Range limits = m_display.viewing(1).comfortable();
        return limits.contains(m_display.disparity().min) && limits.contains(m_display.disparity().max);
    }

    void refresh()
    {
        setHidden(!m_display.stereo().hasTwoEyes());
        const auto millimetres = [](double metres) { return QLocale().toString(1000 * metres, 'f', 1); };
        setAccessibleDescription(
            (isComfortable() ? Text::tr("Comfortable: %1 to %2 mm") : Text::tr("Too deep: %1 to %2 mm"))
                .arg(millimetres(m_display.disparity().min), millimetres(m_display.disparity().max)));
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, accessibleDescription());
        const Range limits = m_display.viewing(1).comfortable();
        const auto bar = [&](const Range& range, double inset, const QColor& colour) {
            const auto place = [&](double metres) {
                return width() * std::clamp(0.5 - 0.28 * metres / limits.min, 0.0, 1.0);
            };
            QPainterPath path;
            path.addRoundedRect(QRectF(QPointF(place(range.min) - 1, fontMetrics().height() + 3 + inset),
                                       QPointF(place(range.max) + 1, fontMetrics().height() + 19 - inset)),
                                2, 2);
            painter.fillPath(path, colour);
        };
        bar({-1e9, 1e9}, 0, palette().color(QPalette::Mid));
        bar(limits, 0, QColor(0x7cc48a));
        bar(m_display.disparity(), 4, QColor(isComfortable() ? 0x1d5c33 : 0xd93a2b));
        bar({0, 0}, -1, palette().color(QPalette::WindowText));
        painter.setPen(palette().color(QPalette::PlaceholderText));
        for (const auto& [side, text] : {std::pair{Qt::AlignLeft, Text::tr("In front")},
                                         {Qt::AlignHCenter, Text::tr("Screen")},
                                         {Qt::AlignRight, Text::tr("Behind")}})
            painter.drawText(rect(), Qt::AlignBottom | side, text);
    }

    Display& m_display;
};

} // namespace

QWidget* createComfortMeter(Workbench& workbench)
{
    return new ComfortMeter(workbench.display());
}

} // namespace knotwork
