#pragma once

#include "core/parameters/Parameter.h"

namespace knotwork {

/// Carries tension only. The defaults are those of 4 mm nylon.
struct Cord {
    double stiffness = 16'000;      // N: EA
    double massPerLength = 0.01;    // kg/m
    double strength = 3200;         // N
    std::optional<double> diameter; // m
    double loss = 0.3;
    /// As a data sheet gives it: the strain at a share of the breaking load. The stiffness then follows.
    std::optional<double> stretch;
    double stretchAt = 0.1;
    QString name;

    /// The diameter, or else that of a fibre rope of this mass.
    [[nodiscard]] double thickness() const;
    /// In newtons: a pretension to start from.
    [[nodiscard]] double usualTension() const;
    bool operator==(const Cord&) const = default;
};

enum class RopeFibre : std::uint8_t { Nylon, Polyester, Hmpe, Wire };

/// The catalogue's rope of this diameter, in metres.
Cord catalogueRope(RopeFibre fibre, double diameter);

Parameters parametersOf(Cord& cord);
/// Those of them that a bar has too. `then` is called once the diameter is set.
Parameters figureRows(Cord& cord, const std::function<void()>& then);
/// Its own name, or else its preset's, translated.
QString nameOf(const Cord& cord);

} // namespace knotwork
