#include "ui/viewport/AxisMarker.h"

#include <QPainter>

namespace knotwork {

Overlay axisMarker(const View& view, QSize eye, double pixelRatio)
{
    constexpr int side = 80;
    constexpr double armLength = 27;
    QImage image(QSize(side, side) * pixelRatio, QImage::Format_RGBA8888_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixelRatio, pixelRatio);
    painter.translate(side / 2.0, side / 2.0);
    QFont font;
    font.setPixelSize(10);
    font.setBold(true);
    painter.setFont(font);

    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(view.rotation));
    std::array order{0, 1, 2};
    std::ranges::sort(order, {}, [&](int axis) { return axes[axis].z; });
    for (const int axis : order) {
        const QColor colour(std::array{0xd9574f, 0x4fa356, 0x4a86e8}.at(axis));
        const QPointF tip(armLength * axes[axis].x, -armLength * axes[axis].y);
        painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(colour);
        painter.drawLine(QPointF(), tip);
        painter.drawEllipse(tip, 6.5, 6.5);
        painter.setPen(Qt::white);
        painter.drawText(QRectF(tip - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, QChar('X' + axis));
    }
    painter.end();
    return {image, {0, eye.height() - image.height()}};
}

} // namespace knotwork
