#pragma once

#include "core/results/Results.h"

#include <QVariant>

namespace knotwork {

/// The results in words and numbers, in the view's units, for the panel and the report.
struct ResultTable {
    struct Row {
        QVariantList cells; ///< text and doubles
        ObjectId net;
        std::vector<Knot> knots; ///< that it stands for; sorted
    };

    struct Column {
        QString heading;
        int decimals = 1; ///< at least
    };

    QString title;
    std::vector<Column> columns;
    std::vector<Row> rows;

    [[nodiscard]] QString text(const Row& row, int column) const;
};

/// A line for each figure.
QString summaryOf(const Results& results, Units units);
ResultTable stockTable(const Results& results, Units units);
ResultTable ropeTable(const Results& results, Units units);
ResultTable barTable(const Results& results, Units units);
/// In the axes that the net came in with.
ResultTable anchorTable(const Results& results, Units units);

QString formatLength(double metres, Units units);
QString formatForce(double newtons, Units units);

} // namespace knotwork
