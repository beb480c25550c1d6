#pragma once

#include "core/scene/Cord.h"

namespace knotwork {

enum class BarMaterial : std::uint8_t { Steel, Aluminium, Timber };

/// Pushes as well as pulls.
struct Bar {
    /// A round tube, or a rod if it has no wall. Sizes are in metres. The default is a scaffold's tube.
    static Bar of(BarMaterial material = BarMaterial::Steel, double diameter = 0.0483,
                  std::optional<double> wall = 0.0032);

    Cord figures;
    double bending = 0; // N m^2: EI
    std::optional<double> wall;

    bool operator==(const Bar&) const = default;
};

Parameters parametersOf(Bar& bar);
/// Its own name, or else its material and size, translated.
QString nameOf(const Bar& bar);

} // namespace knotwork
