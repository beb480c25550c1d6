#pragma once

#include "core/stereo/View.h"

namespace knotwork {

/// A unit in which results are shown.
struct Measure {
    QString unit;
    double factor;               ///< from the SI unit
    std::optional<int> decimals; ///< or else three significant digits

    double operator()(double value) const { return factor * value; }
    /// Without the unit.
    [[nodiscard]] QString figure(double value) const;
    [[nodiscard]] QString format(double value) const { return figure(value) + ' ' + unit; }
};

/// To about a millimetre.
Measure lengthsIn(Units units);
Measure forcesIn(Units units);
Measure lineLoadsIn(Units units);
Measure massesIn(Units units);
Measure lineMassesIn(Units units);
Measure percentages();

/// Of what a view's colours show.
Measure measureOfColours(const View& view);
/// The top of a view's colour scale: at or above the largest value, and round in the view's units, so that it
/// seldom changes while a net moves.
double scaleTopFor(const View& view, double largest);

QString formatLength(double metres, Units units);
QString formatForce(double newtons, Units units);
/// In the user's locale, and never as -0.
QString formatDecimals(double number, int decimals);

} // namespace knotwork
