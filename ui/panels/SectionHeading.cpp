#include "ui/panels/SectionHeading.h"

#include "core/base/Text.h"

#include <QPainter>
#include <QSettings>

namespace knotwork {
namespace {

struct SectionInfo {
    QString key;
    QString title;
    bool isRare; ///< and so folded at first
};

SectionInfo infoOf(Section section)
{
    switch (section) {
    case Section::Shape:
        return {"shape", Text::tr("Shape and pins"), false};
    case Section::Material:
        return {"material", Text::tr("Material"), false};
    case Section::Figures:
        return {"figures", Text::tr("Material figures"), true};
    case Section::Behaviour:
        return {"behaviour", Text::tr("Behaviour"), true};
    case Section::Cutting:
        return {"cutting", Text::tr("Tension and cutting"), true};
    case Section::Look:
        return {"look", Text::tr("Look and play"), false};
    case Section::Place:
        return {"place", Text::tr("Position and angles"), true};
    case Section::Main:
        break;
    }
    return {};
}

} // namespace

SectionHeading::SectionHeading(Section section, QSettings& settings)
{
    const SectionInfo info = infoOf(section);
    const QString setting = "sections/" + info.key;
    setObjectName("section-" + info.key);
    setText(info.title);
    setCheckable(true);
    setChecked(settings.value(setting, !info.isRare).toBool());
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    connect(this, &QAbstractButton::toggled, this,
            [&settings, setting](bool open) { settings.setValue(setting, open); });
}

QSize SectionHeading::sizeHint() const
{
    return {0, fontMetrics().height() + 4};
}

void SectionHeading::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor ink = palette().color(QPalette::WindowText);
    QColor band = ink;
    band.setAlphaF(underMouse() ? 0.16F : 0.07F);
    painter.setBrush(band);
    painter.setPen(hasFocus() ? QPen(palette().color(QPalette::Highlight)) : Qt::NoPen);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);

    painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawText(rect().adjusted(height(), 0, 0, 0), Qt::AlignVCenter, text());
    painter.translate(height() / 2.0, height() / 2.0);
    painter.rotate(isChecked() ? 90 : 0);
    painter.drawPolyline(QPolygonF({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}}));
}

} // namespace knotwork
