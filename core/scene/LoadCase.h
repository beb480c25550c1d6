#pragma once

#include "core/scene/Net.h"

namespace knotwork {

/// A rigid ball that falls into nets at rest.
struct Drop {
    double mass = 100;              // kg
    double diameter = 0.5;          // m
    double height = 2;              ///< of its underside above the net, in metres
    std::optional<glm::dvec3> spot; ///< that it falls towards, or else the middle; its height does not count
    std::optional<double> anchorRating; // N

    bool operator==(const Drop&) const = default;
};

/// All but the spot.
Parameters parametersOf(Drop& drop);
/// Without the anchors' rating, which in a load case is one of the scene's checks.
Parameters ballParameters(Drop& drop);

/// What acts on top of the nets' own loads. Each net has its part; see CaseLoads.
struct LoadCase {
    QString name;
    std::optional<glm::dvec3> wind; ///< in place of the world's, in m/s
    std::optional<Drop> drop;

    bool operator==(const LoadCase&) const = default;
};

// What a new case starts with.
constexpr glm::dvec3 usualWind{20, 0, 0}; // m/s
constexpr double usualSnow = 500;         // N/m^2
constexpr double usualPerson = 90;        // kg

Parameter windRow(glm::dvec3& wind);
/// The snow, and the roving mass with its spread.
Parameters parametersOf(CaseLoads& loads);

} // namespace knotwork
