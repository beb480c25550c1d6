#pragma once

#include "core/geometry/Topology.h"
#include "core/physics/structure/Bending.h"

namespace knotwork {

/// Tension = stiffness x (length - unstressed) / unstressed.
struct Spring {
    Thread ends;
    double unstressed;  // m
    double stiffness;   // N
    float strength;     // N
    float diameter;     // m, as the air and colliders meet it
    float relaxing;     ///< see Loss.h
    float buckling = 0; ///< Euler's load of a bar, in newtons; 0 for rope
    float pushing = 0;  ///< its stiffness in compression over that in tension: 0 for rope, and 1 for a bar

    /// A bar pushes as well as pulls.
    [[nodiscard]] bool isBar() const { return buckling > 0; }
    /// The share of its breaking or buckling load that this tension is.
    [[nodiscard]] double usage(double tension) const
    {
        return std::abs(tension) / (tension < 0 && isBar() ? std::min(buckling, strength) : strength);
    }
};

/// Resists bending where two threads run on through a knot. Its energy is stiffness |offset|^2 / 2,
/// where the offset leads from the middle knot to its place on the line between the other two.
struct Hinge {
    /// Of two of these springs. `rigidity` is EI, in N m^2.
    static Hinge of(const std::array<Knot, 3>& knots, const std::array<ThreadNumber, 2>& threads,
                    std::span<const Spring> springs, double rigidity);

    std::array<Knot, 3> knots;
    std::array<ThreadNumber, 2> threads;
    float share;     ///< of the first knot in that place; the last knot has the rest
    float stiffness; // N/m

    template <class Place>
    [[nodiscard]] glm::dvec3 offset(const Place& at) const
    {
        const glm::dvec3 last = at(knots[2]);
        return last - at(knots[1]) + double{share} * (at(knots[0]) - last);
    }
    /// The offset is the sum of the knots' places times these.
    [[nodiscard]] std::array<double, 3> weights() const { return {share, -1, 1 - double{share}}; }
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

/// A knot that rides along the rope of a thread; see Way.h.
struct Ring {
    Knot knot = 0;
    ThreadNumber thread = 0;
    double friction = 0;

    bool operator==(const Ring&) const = default;
};

/// A net of cord or fabric in real units, as the live and the static solver both see it.
struct Structure {
    std::shared_ptr<const Topology> topology;
    bool isFabric = false; ///< fabric catches the wind on its faces
    /// The threads in their order. Fabric then has two diagonals for each quad, and the cloth under each sewn
    /// thread.
    std::vector<Spring> springs;
    std::vector<ThreadNumber> sewn; ///< threads of fabric that are rope or bar
    std::vector<Hinge> hinges;
    std::vector<Twist> twists;  ///< one for each face of woven fabric
    std::vector<Plate> plates;  ///< one for each triangle of other fabric
    double pressure = 0;        ///< along the normals of a fabric's faces, in Pa
    double retardation = 0;     ///< bending resists the shape that it will have so many seconds on
    std::vector<double> masses; ///< of each knot with what it carries, in kilograms
    std::vector<Load> loads;
    std::vector<CarriedMass> carried;
    std::vector<Ring> rings;
    std::vector<double> massesPerLength; ///< of each thread of cord, in kg/m

    [[nodiscard]] bool hasBars() const;
    [[nodiscard]] bool bends() const { return !hinges.empty() || !twists.empty() || !plates.empty(); }
    /// For each knot, in N/m: half the sum of the sizes in its row of the stiffness matrix of bending.
    [[nodiscard]] std::vector<double> bendingRates() const;
    /// The number of the spring that is the cloth under `sewn[number]`.
    [[nodiscard]] std::size_t clothUnder(std::size_t number) const
    {
        return springs.size() - sewn.size() + number;
    }
    /// Puts a rope or a bar along a thread of fabric. `mass` is its own, in kilograms.
    void sew(ThreadNumber thread, const Spring& rope, double mass);
    /// Whether it has bars or rings, which quick stepping cannot follow.
    [[nodiscard]] bool isRigged() const { return !rings.empty() || hasBars(); }
    /// Gives a thread of cord another unstressed length, and its knots the mass of that.
    void recut(ThreadNumber thread, double length);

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
