#pragma once

#include "core/results/Settlement.h"

namespace knotwork {

/// A continuous piece of rope. Lengths are unstressed, in metres.
struct Rope {
    const SettledNet* net;
    QString label;
    QString group;
    std::vector<Knot> knots;
    std::vector<Knot> way; ///< the same, with the rings that it runs through
    double length = 0;
    double cutLength = 0;      ///< with the allowances
    std::vector<double> marks; ///< of each knot, from the cut end
    double tension = 0;        ///< the largest, in newtons
    double strength = 0;
};

/// One straight bar, which may run through knots.
struct BarResult {
    const SettledNet* net;
    QString label;
    QString group;
    QString material;
    std::vector<Knot> knots;
    double length = 0;   ///< unstressed, in metres
    double tension = 0;  ///< the largest in size; negative if it is pushed
    double buckling = 0; ///< Euler's load
    double strength = 0;
    double usage = 0;
};

/// All the rope of one kind in a net.
struct Stock {
    const SettledNet* net;
    QStringList groups; ///< the net's name stands for its threads that are in none
    Cord cord;
    std::vector<Knot> knots; ///< sorted
    double length = 0;       ///< to cut
    double tension = 0;      ///< the largest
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

    /// Classic nets have none, and no mass.
    [[nodiscard]] bool hasForces() const;
    /// Of the first net that came from a file.
    [[nodiscard]] DrawingFrame drawingFrame(bool usuallyZUp) const;

    Settlement settlement;
    std::vector<Rope> ropes;
    std::vector<BarResult> bars;
    std::vector<Stock> stocks;
    std::vector<AnchorResult> anchors;
    double sag = 0; ///< of the lowest knot of a net, below its lowest pin
    double length = 0;
    double mass = 0;
    double load = 0;    ///< the sizes of all loads together
    double tension = 0; ///< the largest
    double usage = 0;   ///< the largest share of a breaking or buckling load
    int slackThreads = 0;
};

} // namespace knotwork
