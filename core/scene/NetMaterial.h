#pragma once

#include "core/parameters/Parameter.h"
#include "core/physics/structure/Fabric.h"
#include "core/scene/Cord.h"

namespace knotwork {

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

Parameters parametersOf(NetMaterial& material);
/// The figures of the kinds that are not in use, each under its kind's name.
Parameters unusedParameters(NetMaterial& material);

} // namespace knotwork
