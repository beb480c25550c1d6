#pragma once

#include "core/parameters/Parameter.h"

namespace knotwork {

/// What a design must meet in every load case. Overload and touching the site fail without any.
struct Checks {
    std::optional<double> ropeFactor, barFactor;
    std::optional<double> anchorRating;               // N
    std::optional<double> sag, deflection, clearance; // m

    bool operator==(const Checks&) const = default;
};

Parameters parametersOf(Checks& checks);

enum class Paper : std::uint8_t { A4, Letter };

/// The title block of the report and the shop drawing.
struct Project {
    QString name, author, date, revision;
    Paper paper = Paper::A4;

    bool operator==(const Project&) const = default;
};

Parameters parametersOf(Project& project);

} // namespace knotwork
