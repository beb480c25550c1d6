#pragma once

#include "core/results/Settlement.h"

namespace knotwork {

/// A continuous piece of rope. Lengths are unstressed, in metres.
struct Rope {
    const SettledNet* net;
    QString label;
    QString group;
    std::vector<Knot> knots;
    double length = 0;
    double cutLength = 0;      ///< with the allowances
    std::vector<double> marks; ///< of each knot, from the cut end
    double tension = 0;        ///< the largest, in newtons
    double strength = 0;
};

struct AnchorResult {
    const SettledNet* net;
    QString label;
    Knot knot;
    glm::dvec3 position;
    glm::dvec3 force;
};

/// What a builder needs of a converged settlement.
struct Results {
    explicit Results(Settlement converged);
    Results(const Results&) = delete; // the tables point into the settlement
    Results& operator=(const Results&) = delete;

    Settlement settlement;
    std::vector<Rope> ropes;
    std::vector<AnchorResult> anchors;
    double sag = 0; ///< of the lowest knot of a net, below its lowest pin
    double length = 0;
    double mass = 0;
    double tension = 0; ///< the largest
    double usage = 0;   ///< the largest tension over breaking load
    int slackThreads = 0;
};

/// The results in words and numbers, in the view's units, for the panel and the report.
struct ResultTable {
    QString title;
    QStringList headings;
    std::vector<QVariantList> rows; ///< of text and doubles

    [[nodiscard]] static QString format(const QVariant& cell);
};

std::vector<std::pair<QString, QString>> summaryOf(const Results& results, Units units);
ResultTable ropeTable(const Results& results, Units units);
ResultTable anchorTable(const Results& results, Units units);
QString formatLength(double metres, Units units);
QString formatForce(double newtons, Units units);

} // namespace knotwork
