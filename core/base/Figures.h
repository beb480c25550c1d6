#pragma once

#include <QString>

namespace knotwork {

/// For people to read: in their locale, to so many significant digits, and never with an exponent.
/// Digits before the decimal mark are all kept.
QString formatFigure(double value, int digits = 3);

/// The nearest number that has no more significant digits than this.
double roundedTo(int digits, double value);

} // namespace knotwork
