#include "core/base/Figures.h"

#include <QLocale>
#include <cmath>

namespace knotwork {

QString formatFigure(double value, int digits)
{
    const double rounded =
        std::abs(value) >= std::pow(10.0, digits) ? std::round(value) : roundedTo(digits, value);
    return QLocale().toString(rounded + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString formatSize(const glm::dvec3& size, int digits)
{
    const double noise = 1e-6 * std::max({size.x, size.y, size.z});
    QStringList sides;
    for (int axis = 0; axis < 3; ++axis)
        sides << formatFigure(size[axis] < noise ? 0 : size[axis], digits);
    return sides.join(" × ");
}

double roundedTo(int digits, double value)
{
    return QString::number(value, 'g', digits).toDouble();
}

} // namespace knotwork
