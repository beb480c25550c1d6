#pragma once

#include "core/geometry/Topology.h"

namespace knotwork {

/// Tension = stiffness x (length - unstressed) / unstressed.
struct Spring {
    Thread ends;
    double unstressed; // m
    double stiffness;  // N
    float strength;    // N
    float diameter;    // m, as the air and colliders meet it
    float relaxing;    ///< see Loss.h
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

struct CarriedMass {
    Knot knot;
    double mass; // kg
};

/// A net of cord or fabric in real units, as the live and the static solver both see it.
struct Structure {
    std::shared_ptr<const Topology> topology;
    bool isFabric = false;       ///< fabric resists compression and catches the wind on its faces
    std::vector<Spring> springs; ///< the threads in their order, then two diagonals for each quad of a fabric
    std::vector<Hinge> hinges;
    double retardation = 0;     ///< hinges resist the offset that they will have so many seconds on
    std::vector<double> masses; ///< of each knot with what it carries, in kilograms
    std::vector<Load> loads;
    std::vector<CarriedMass> carried;

    void carry(const CarriedMass& mass)
    {
        masses[mass.knot] += mass.mass;
        carried.push_back(mass);
    }
    /// The weight on Earth and the sizes of the loads together, in newtons.
    [[nodiscard]] double totalForce() const;

    /// For each spring, whether it is left once these threads are severed.
    [[nodiscard]] std::vector<bool> intactSprings(std::span<const ThreadNumber> severed) const;
};

} // namespace knotwork
