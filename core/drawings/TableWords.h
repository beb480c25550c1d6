#pragma once

#include <QString>
#include <optional>

// The ways in which people write headings, units and numbers in a table of coordinates.
namespace knotwork {

struct AxisHeading {
    int axis;
    QString unit; ///< whatever follows the axis's name, known or not
    int doubt;    ///< of two headings for one axis, that with less is meant

    static constexpr int doubtOfALetter = 4;        ///< "n" may number the rows
    static constexpr int doubtOfAnUnknownUnit = 10; ///< it may be another quantity, such as "x error"
};

std::optional<AxisHeading> axisHeading(const QString& cell);
bool isNameHeading(const QString& cell);

std::optional<double> metresIn(const QString& unit);
/// In a remark such as "All dimensions in mm"; otherwise empty. After "Units:" it need not be a known one.
QString unitMentionedIn(const QString& title);

/// A cell as a number with this decimal mark, a point or a comma. The other, a space or an apostrophe may
/// stand between thousands.
std::optional<double> numberWith(QChar decimalMark, const QString& cell);

} // namespace knotwork
