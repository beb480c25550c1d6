#include "core/results/Measures.h"

#include "core/base/Figures.h"

#include <QLocale>

namespace knotwork {
namespace {

constexpr double metresPerFoot = 0.3048;
constexpr double kilogramsPerPound = 0.45359237;
constexpr double newtonsPerPound = kilogramsPerPound * 9.80665;

Measure chosenBy(Units units, const std::array<Measure, 3>& measures)
{
    return measures.at(static_cast<std::size_t>(units));
}

} // namespace

QString formatDecimals(double number, int decimals)
{
    return QLocale().toString(std::abs(number) < 0.5 * std::pow(10.0, -decimals) ? 0 : number, 'f', decimals);
}

QString Measure::figure(double value) const
{
    constexpr double noise = 1e-7;
    return decimals ? formatDecimals(factor * value, *decimals)
                    : formatFigure(std::abs(value) < noise ? 0 : factor * value);
}

Measure lengthsIn(Units units)
{
    return chosenBy(units, {{{"m", 1, 3}, {"mm", 1000, 0}, {"ft", 1 / metresPerFoot, 3}}});
}

Measure forcesIn(Units units)
{
    return chosenBy(units, {{{"N", 1}, {"kN", 0.001}, {"lbf", 1 / newtonsPerPound}}});
}

Measure lineLoadsIn(Units units)
{
    return chosenBy(units, {{{"N/m", 1}, {"kN/m", 0.001}, {"lbf/ft", metresPerFoot / newtonsPerPound}}});
}

Measure massesIn(Units units)
{
    return units == Units::Feet ? Measure{"lb", 1 / kilogramsPerPound} : Measure{"kg", 1};
}

Measure lineMassesIn(Units units)
{
    return units == Units::Feet ? Measure{"lb/ft", metresPerFoot / kilogramsPerPound} : Measure{"kg/m", 1};
}

Measure percentages()
{
    return {"%", 100};
}

Measure measureOfColours(const View& view)
{
    if (view.colouring == Colouring::Strain)
        return percentages();
    return view.colouring == Colouring::Stress ? lineLoadsIn(view.units) : forcesIn(view.units);
}

double scaleTopFor(const View& view, double largest)
{
    if (largest < 1e-12)
        return 1;
    const Measure measure = measureOfColours(view);
    const double decade = std::pow(10.0, std::floor(std::log10(measure(largest)))) / measure.factor;
    for (const double step : {1, 2, 4})
        if (step * decade >= largest)
            return step * decade;
    return 10 * decade;
}

QString formatLength(double metres, Units units)
{
    return lengthsIn(units).format(metres);
}

QString formatForce(double newtons, Units units)
{
    return forcesIn(units).format(newtons);
}

} // namespace knotwork
