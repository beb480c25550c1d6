#pragma once

#include "core/geometry/Topology.h"

namespace knotwork {

/// Tension = stiffness x (length - unstressed) / unstressed.
struct Spring {
    Thread ends;
    double unstressed; // m
    double stiffness;  // N
    float strength;    // N
    float diameter;    // m, as the wind meets it
};

/// Resists bending where two threads run on through a knot. Its energy is stiffness |offset|^2 / 2,
/// where the offset leads from the middle knot to its place on the line between the other two.
struct Hinge {
    std::array<Knot, 3> knots;
    std::array<ThreadNumber, 2> threads;
    float share;     ///< of the first knot in that place; the last knot has the rest
    float stiffness; // N/m
};

struct Load {
    Knot knot;
    glm::dvec3 force; // N

    bool operator==(const Load&) const = default;
};

/// A net of cord or fabric in real units, as the live and the static solver both see it.
struct Structure {
    std::shared_ptr<const Topology> topology;
    bool isFabric = false;       ///< fabric resists compression and catches the wind on its faces
    std::vector<Spring> springs; ///< the threads in their order, then two diagonals for each quad of a fabric
    std::vector<Hinge> hinges;
    std::vector<double> masses; // kg
    std::vector<Load> loads;

    /// For each spring, whether it is left once these threads are severed.
    [[nodiscard]] std::vector<bool> intactSprings(std::span<const ThreadNumber> severed) const;
};

struct Fabric {
    double massPerArea = 150; // g/m^2
    double stretch = 4000;    // N/m
    double shear = 40;        // N/m
    double bending = 1.2e-5;  // N m
    double strength = 8000;   // N/m

    bool operator==(const Fabric&) const = default;
};

/// Turns figures per metre of width into springs and hinges, so that the resolution does not matter.
Structure fabricStructure(const std::shared_ptr<const Topology>& topology, const Fabric& fabric,
                          double slack);

} // namespace knotwork
