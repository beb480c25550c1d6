#pragma once

#include "core/physics/structure/Structure.h"

namespace knotwork {

struct Fabric {
    double massPerArea = 150; // g/m^2
    double stretch = 4000;    // N/m
    double shear = 40;        // N/m
    double bending = 1.2e-5;  // N m
    double strength = 8000;   // N/m
    double loss = 0.5;
    std::optional<double> weftStretch; ///< in N/m, where it differs from the warp's

    bool operator==(const Fabric&) const = default;
};

/// Turns figures per metre of width into springs and elements of bending, so that the resolution does not
/// matter.
Structure fabricStructure(const std::shared_ptr<const Topology>& topology, const Fabric& fabric,
                          double slack);

} // namespace knotwork
