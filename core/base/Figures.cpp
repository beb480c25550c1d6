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

double roundedTo(int digits, double value)
{
    return QString::number(value, 'g', digits).toDouble();
}

} // namespace knotwork
