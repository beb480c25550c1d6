#pragma once

#include "core/geometry/Graph.h"
#include "core/parameters/Parameter.h"

namespace knotwork {

/// What the user says about a file that does not say it.
struct FileUnits {
    enum class Unit : std::uint8_t { FromFile, Metre, Centimetre, Millimetre, Foot, Inch };
    enum class Up : std::uint8_t { Usual, Y, Z };

    Unit unit = Unit::FromFile;
    Up up = Up::Usual;

    /// Nothing if its unit is none of these.
    static std::optional<FileUnits> of(const DrawingFrame& frame);
    [[nodiscard]] DrawingFrame frame(std::optional<double> statedMetres = {}, bool usuallyZUp = false) const;
    bool operator==(const FileUnits&) const = default;
};

Parameters parametersOf(FileUnits& units);

} // namespace knotwork
