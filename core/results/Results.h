#pragma once

#include "core/results/Products.h"
#include "core/results/Study.h"

namespace knotwork {

/// One straight bar, which may run through knots.
struct BarResult {
    const SettledNet* net;
    QString label;
    QString group;
    QString material;
    std::vector<Knot> knots;
    std::vector<ThreadNumber> threads;
    double length = 0;   ///< unstressed, in metres
    double tension = 0;  ///< the largest in size; negative if it is pushed
    double buckling = 0; ///< Euler's load
    double strength = 0;
    double usage = 0;
};

/// All the rope of one kind in a net, or one panel of netting.
struct Stock {
    const SettledNet* net;
    QStringList groups; ///< the net's name stands for its threads that are in none
    Cord cord;
    std::vector<Knot> knots; ///< sorted
    double length = 0;       ///< to cut
    double tension = 0;      ///< the largest
    std::optional<Panel> panel;
};

struct AnchorResult {
    const SettledNet* net;
    QString label;
    Knot knot;
    glm::dvec3 position;
    glm::dvec3 force;
    QString loadCase; ///< in which it has that
    bool isInSide = false;
};

struct SideResult {
    QString label;
    std::vector<const AnchorResult*> anchors; ///< in order along it
    bool isRegular;
    double length;
    double mean, peak;         ///< in N/m
    const AnchorResult* worst; ///< with the largest force
};

/// What a builder needs of a converged settlement.
struct Results {
    explicit Results(Settlement converged);
    /// Of one case that has converged. For null: the shape under the own loads, with the worst forces of all.
    Results(const Study& study, const CaseResult* shown);
    Results(const Results&) = delete; // the tables point into the settlement
    Results& operator=(const Results&) = delete;

    /// Classic nets have none, and no mass.
    [[nodiscard]] bool hasForces() const;
    /// Of the first net that came from a file.
    [[nodiscard]] DrawingFrame drawingFrame(bool usuallyZUp) const;

    Settlement settlement;
    std::vector<Rope> ropes;
    std::vector<RopeType> types;
    std::vector<BarResult> bars;
    std::vector<Stock> stocks;
    std::vector<AnchorResult> anchors;
    std::vector<SideResult> sides;
    double sag = 0;
    double deflection = 0;
    std::optional<double> clearance;
    double length = 0; ///< to cut, without panels
    double mass = 0;
    double load = 0;              ///< the sizes of all loads together
    double tension = 0;           ///< the largest
    double usage = 0;             ///< the largest share of a breaking or buckling load
    std::optional<double> stress; ///< the largest of any fabric, in N/m
    int slackThreads = 0;

private:
    void add(const SettledNet& net, const NetEnvelope& worst);
    void addRopes(const SettledNet& settled, std::span<const double> usages);
    void addStocks(std::size_t firstRope);
    void addSides(const SettledNet& net, const NetEnvelope& worst, std::size_t firstAnchor);
    void addAll(const Envelope& envelope);

    RopeSorter m_sorter{types};
};

} // namespace knotwork
