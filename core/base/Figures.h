#pragma once

#include <QString>
#include <glm/glm.hpp>

namespace knotwork {

/// For people to read: in their locale, to so many significant digits, and never with an exponent.
/// Digits before the decimal mark are all kept.
QString formatFigure(double value, int digits = 3);

/// As "4 × 2 × 0". What is next to nothing beside the longest side is rounding, and shows as 0.
QString formatSize(const glm::dvec3& size, int digits = 3);

/// The nearest number that has no more significant digits than this.
double roundedTo(int digits, double value);

} // namespace knotwork
