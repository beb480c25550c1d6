#include "ui/viewport/Overlays.h"

#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/results/Findings.h"
#include "core/results/Measures.h"
#include "core/simulation/Colouring.h"

#include <QFontMetrics>
#include <QPainter>

namespace knotwork {
namespace {

QImage painted(QSize logicalSize, double pixelRatio, const std::function<void(QPainter&)>& paint)
{
    QImage image((logicalSize * pixelRatio).expandedTo({1, 1}), QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelRatio, pixelRatio);
    paint(painter);
    return image;
}

} // namespace

Overlay axisMarker(const Scene& scene, QSize eye, double pixelRatio)
{
    constexpr int side = 80;
    constexpr double armLength = 27;
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(scene.view.rotation)) * scene.axes().toWorld();
    std::array order{0, 1, 2};
    std::ranges::sort(order, {}, [&](int axis) { return axes[axis].z; });
    const QImage image = painted({side, side}, pixelRatio, [&](QPainter& painter) {
        painter.translate(side / 2.0, side / 2.0);
        QFont font;
        font.setPixelSize(10);
        font.setBold(true);
        painter.setFont(font);
        for (const int axis : order) {
            const QColor colour(axisColours.at(axis).rgb);
            const QPointF tip(armLength * axes[axis].x, -armLength * axes[axis].y);
            painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
            painter.setBrush(colour);
            painter.drawLine(QPointF(), tip);
            painter.drawEllipse(tip, 6.5, 6.5);
            painter.setPen(Qt::white);
            painter.drawText(QRectF(tip - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, QChar('X' + axis));
        }
    });
    return {image, {0, eye.height() - image.height()}};
}

Overlay legend(const Scene& scene, double top, QSize eye, double pixelRatio)
{
    const View& view = scene.view;
    const bool hasBars = std::ranges::any_of(
        scene.objects, [](const Object& object) { return object.as<Net>() && object.as<Net>()->hasBars(); });
    const int room = hasBars ? 100 : 0; // on the left
    const QStringList names{{}, Text::tr("Tension"), Text::tr("Strain"), Text::tr("Stress")};
    const Measure measure = measureOfColours(view);
    const QImage image = painted({250 + room, 64}, pixelRatio, [&](QPainter& painter) {
        const QRectF bar(room + 26, 22, 190, 12);
        QLinearGradient gradient(bar.topLeft(), bar.topRight());
        for (std::size_t i = 0; i < colourScale.size(); ++i)
            gradient.setColorAt(static_cast<double>(i) / (colourScale.size() - 1),
                                QColor(colourScale[i].rgb));
        painter.fillRect(bar, gradient);
        painter.setPen(view.background.isLight() ? Qt::black : Qt::white);
        painter.drawText(bar.adjusted(0, -22, 0, -14), Qt::AlignCenter,
                         names[static_cast<int>(view.colouring)] + " (" + measure.unit + ')');
        if (hasBars) {
            painter.fillRect(QRectF(room / 2.0 - 14, bar.top(), 28, bar.height()),
                             QColor(compressionColour.rgb));
            painter.drawText(QRectF(0, 0, room, 20), Qt::AlignCenter, Text::tr("Compression"));
        }
        for (const double part : {0.0, 0.5, 1.0})
            painter.drawText(QRectF(bar.left() + part * bar.width() - 34, 36, 68, 18), Qt::AlignCenter,
                             formatFigure(measure(part * top)));
    });
    return {image, {eye.width() - image.width(), eye.height() - image.height()}};
}

Overlay caption(const QString& text, QPointF beside, QSize eye, double pixelRatio, Tone tone)
{
    const QSize size = QFontMetrics(QFont()).size(0, text) + QSize(16, 8);
    const QImage image = painted(size, pixelRatio, [&](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(tone == Tone::Alarm ? QColor(failColour.rgb) : QColor(40, 45, 56, 235));
        painter.drawRoundedRect(QRect({}, size), 4, 4);
        painter.setPen(Qt::white);
        painter.drawText(QRect({}, size).adjusted(8, 0, 0, 0), Qt::AlignVCenter, text);
    });
    const QPoint corner = (beside + QPointF(14, 14) * pixelRatio).toPoint();
    return {image,
            {std::min(corner.x(), eye.width() - image.width()),
             std::min(corner.y(), eye.height() - image.height())}};
}

Overlay subtitle(const QString& text, QSize eye, double pixelRatio)
{
    constexpr double growth = 1.6; // it is read from further off than a caption
    const double widest = eye.width() / (QFontMetrics(QFont()).size(0, text).width() + 24.0);
    const QImage image = caption(text, {}, eye, std::min(growth * pixelRatio, widest)).image;
    return {image, {(eye.width() - image.width()) / 2, eye.height() * 15 / 16 - image.height()}};
}

Overlay testCard(int side, QSize eye)
{
    const QImage image = painted(eye, 1, [&](QPainter& painter) {
        painter.fillRect(QRect({}, eye), Qt::black);
        QFont font;
        font.setPixelSize(std::max(1, std::min(eye.width(), eye.height()) / 2));
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(QRect({}, eye).translated(side * eye.width() / 5, 0), Qt::AlignCenter,
                         side < 0 ? "L" : "R");
    });
    return {.image = image, .side = side};
}

Overlay sketch(const QPainterPath& path, QSize eye, double pixelRatio)
{
    const QRect area = path.boundingRect().toAlignedRect().adjusted(-4, -4, 4, 4) & QRect({}, eye);
    return {painted(area.size(), 1,
                    [&](QPainter& painter) {
                        painter.translate(-area.topLeft());
                        painter.strokePath(path, QPen(QColor(0xffb400), 1.5 * pixelRatio));
                    }),
            area.topLeft(),
            {},
            0,
            false};
}

} // namespace knotwork
