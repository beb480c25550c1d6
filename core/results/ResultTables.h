#pragma once

#include "core/results/Findings.h"
#include "core/results/Measures.h"

#include <QVariant>

namespace knotwork {

/// The results in words and numbers, in the view's units, for the panel and the report.
struct ResultTable {
    struct Row {
        QVariantList cells; ///< text and doubles
        ObjectId net{};
        std::vector<Knot> knots; ///< that it stands for; sorted
        bool fails = false;
    };

    struct Column {
        QString heading;
        std::optional<int> decimals; ///< or else as many as give its largest number three digits
    };

    static Column columnOf(const QString& name, const Measure& measure)
    {
        return {name + " (" + measure.unit + ')', measure.decimals};
    }

    ResultTable() = default;
    ResultTable(QString heading, std::vector<Column> itsColumns, std::vector<Row> itsRows);

    [[nodiscard]] QString text(const Row& row, int column) const;

    QString title;
    std::vector<Column> columns;
    std::vector<Row> rows;
};

/// A line for each figure.
QString summaryOf(const Results& results, Units units);
QString describe(const Panel& panel, Units units);
/// A row for each finding.
ResultTable checkTable(const Findings& findings);
/// A row for each case.
ResultTable caseTable(const Study& study, Units units);
ResultTable stockTable(const Results& results, Units units);
ResultTable clothTable(const Results& results, Units units);
/// Without those of panels.
ResultTable ropeTable(const Results& results, Units units);
ResultTable barTable(const Results& results, Units units);

enum class AnchorChoice : std::uint8_t { All, OutsideRegularSides };
/// In the axes that the net came in with. A row fails if a force exceeds `rating`.
ResultTable anchorTable(const Results& results, Units units, AnchorChoice which = AnchorChoice::All,
                        std::optional<double> rating = {});
ResultTable sideTable(const Results& results, Units units, std::optional<double> rating);
/// In those axes, without the unit.
QString formatPlace(const glm::dvec3& place, const Results& results, Units units);

} // namespace knotwork
