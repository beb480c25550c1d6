#pragma once

#include "core/parameters/Parameter.h"
#include "core/physics/structure/Fabric.h"

namespace knotwork {

/// Carries tension only. The defaults are those of 4 mm nylon.
struct Cord {
    double stiffness = 16'000;      // N: EA
    double massPerLength = 0.01;    // kg/m
    double strength = 3200;         // N
    std::optional<double> diameter; // m
    double loss = 0.3;

    /// The diameter, or else that of a fibre rope of this mass.
    [[nodiscard]] double thickness() const;

    bool operator==(const Cord&) const = default;
};

enum class MaterialKind : std::uint8_t { Classic, Cord, Fabric };

/// It keeps the figures of each kind, so that trying another kind loses nothing.
struct NetMaterial {
    static constexpr Range weightRange{0, 1000};

    MaterialKind kind = MaterialKind::Classic;
    double weight = 0.002;  // m per pass, at 9.81 m/s^2
    bool autoWeight = true; ///< a change of shape rescales the weight
    Cord cord;
    Fabric fabric;
    bool selfCollision = kind == MaterialKind::Fabric;

    bool operator==(const NetMaterial&) const = default;
};

Parameters parametersOf(Cord& cord);
/// Translated; "Custom" if its figures are no preset's.
QString presetName(Cord cord);
Parameters parametersOf(NetMaterial& material);
/// The figures of the kinds that are not in use, each under its kind's name.
Parameters unusedParameters(NetMaterial& material);

} // namespace knotwork
