// Central differences are stable while omega x dt < 2, and by Gershgorin's theorem no omega^2 exceeds twice
// the sum of the stiffnesses at a knot over its mass. For a square net that is dt < length / speed of sound.

#include "core/physics/live/StepPlan.h"

#include "core/physics/live/LiveLayout.h"
#include "core/physics/structure/Loss.h"
#include "core/physics/structure/RingRun.h"

#include <numeric>

namespace knotwork {
namespace {

constexpr double courantNumber = 0.85; ///< with the springs' lead, a single rope blows up past 0.89
constexpr double fabricRoom = 0.8;     ///< of that limit's square; the rest is for the retardation of bending

// Work is counted in springs x substeps, each about a nanosecond.
constexpr double liveWork = 8e6;     ///< that a frame may take, and still leave room to draw
constexpr double restWork = 32e6;    ///< on the way to rest, where faithful stepping finds true forces sooner
constexpr double spareWork = 2e6;    ///< that a frame may take for the sake of accuracy alone
constexpr double substepWork = 100;  ///< whatever the net's size
constexpr double gatheredWork = 2.5; ///< for a spring of a net that is not woven
constexpr std::size_t plateWork = 3; ///< springs
constexpr double collidingWork = 2;  ///< times as much, for a net that meets itself

constexpr double fewestSubsteps = 32;
constexpr double usualSubsteps = 128;   ///< at which free fall is right to 0.01 % after a second
constexpr double finestSubsteps = 1000; ///< for accuracy; with more, rounding costs more than they gain
constexpr double bodySubsteps = 500;    ///< for a body, whose own frequency depends on what it meets
constexpr double finePhase = 0.01;  ///< omega x dt of a carried mass, at which the lead takes 1 % in a cycle
constexpr double dampedPhase = 0.1; ///< damping x dt; more narrows the range that is stable

// Of the island's mass: the inertia that a few light or short threads may be given.
constexpr double smallAddition = 1e-4;
constexpr double largestAddition = 0.01;

/// The free knots of an island.
class Knots {
public:
    void add(const StepPlan::Net& net)
    {
        std::vector<double> rates = stableMassRates(*net.structure);
        for (const Hold& pin : net.pins)
            rates[pin.knot] *= pin.isTied ? 1 : 0;
        for (Knot knot = 0; knot < rates.size(); ++knot)
            if (rates[knot] > 0)
                m_knots.push_back({rates[knot], net.structure->masses[knot]});
        for (const CarriedMass& carried : net.structure->carried)
            m_carriedOmega = std::max(m_carriedOmega,
                                      std::sqrt(rates[carried.knot] / net.structure->masses[carried.knot]));
    }

    [[nodiscard]] double carriedOmega() const { return m_carriedOmega; }
    /// With no inertia added.
    [[nodiscard]] double stableSubsteps() const
    {
        double squared = 0;
        for (const auto& [rate, mass] : m_knots)
            squared = std::max(squared, mass > 0 ? rate / mass : INFINITY);
        return std::ceil(std::sqrt(squared) * frameTime);
    }
    /// With at most so many kilograms added. Past the limit, it returns one more than that.
    [[nodiscard]] double stableSubsteps(double addition) const
    {
        int tooFew = 0;
        int enough = StepPlan::mostSubsteps + 1;
        while (enough - tooFew > 1) {
            const int middle = std::midpoint(tooFew, enough);
            const double squaredStep = std::pow(frameTime / middle, 2);
            double added = 0;
            for (const auto& [rate, mass] : m_knots)
                added += std::max(0.0, rate * squaredStep - mass);
            (added <= addition ? enough : tooFew) = middle;
        }
        return enough;
    }

private:
    struct Need {
        double rate, mass;
    };

    std::vector<Need> m_knots;
    double m_carriedOmega = 0;
};

double workOfSubstep(const StepPlan::Net& net)
{
    const Structure& structure = *net.structure;
    const auto elements = static_cast<double>(structure.springs.size() + structure.hinges.size() +
                                              structure.twists.size() + plateWork * structure.plates.size()) +
                          static_cast<double>(structure.masses.size()) / 2;
    return substepWork + elements * (LiveLayout::isWoven(structure.topology->shape) ? 1 : gatheredWork) *
                             (net.selfCollision ? collidingWork : 1);
}

/// A thread through n rings pulls each with up to twice its tension. Its ends then need n + 1 times their
/// usual mass, and each ring twice that, on whichever thread of the rope it comes to ride.
void addRingRates(const Structure& structure, double factor, std::vector<double>& rates)
{
    if (structure.rings.empty())
        return;
    const std::vector<glm::dvec3> built = structure.topology->shape.builtPositions<glm::dvec3>();
    for (const RingRun& run : ringRuns({.structure = structure, .places = built})) {
        double rings = 1;
        for (std::size_t first = 0; first < run.riders.size(); first = run.endOfLeg(first))
            rings = std::max(rings, static_cast<double>(run.endOfLeg(first) - first));
        double stiffest = 0;
        for (const ThreadNumber thread : run.threads) {
            const Spring& spring = structure.springs[thread];
            const double rate =
                factor * spring.stiffness / spring.unstressed * (1 + relaxingSprings * spring.relaxing);
            rates[spring.ends.a] += rings * rate;
            rates[spring.ends.b] += rings * rate;
            stiffest = std::max(stiffest, rate);
        }
        for (const RingRun::Rider& rider : run.riders)
            rates[rider.knot] += 2 * (rings + 1) * stiffest;
    }
}

/// Inertia is added only where that at least halves the work.
double substepsFor(const Knots& knots, double mass, double affordable)
{
    const double exact = knots.stableSubsteps();
    if (exact <= std::min(affordable, finestSubsteps))
        return exact;
    const double small = knots.stableSubsteps(smallAddition * mass);
    const double allowed = std::min<double>(affordable, StepPlan::mostSubsteps);
    const double eased = small <= allowed
                             ? small
                             : std::max(knots.stableSubsteps(largestAddition * mass), std::floor(allowed));
    return eased <= exact / 2 || exact > StepPlan::mostSubsteps ? eased : exact;
}

} // namespace

std::vector<double> stableMassRates(const Structure& structure)
{
    const double factor = 1 / (2 * courantNumber * courantNumber * (structure.bends() ? fabricRoom : 1));
    std::vector<double> rates = structure.bendingRates();
    for (double& rate : rates)
        rate *= factor;
    for (const Spring& spring : structure.springs) {
        const double rate =
            factor * spring.stiffness / spring.unstressed * (1 + relaxingSprings * spring.relaxing);
        rates[spring.ends.a] += rate;
        rates[spring.ends.b] += rate;
    }
    addRingRates(structure, factor, rates);
    return rates;
}

StepPlan StepPlan::of(std::span<const Net> nets, double bodyMass, const World& world, Purpose purpose)
{
    const bool isCalledFor = bodyMass > 0 || std::ranges::any_of(nets, [](const Net& net) {
                                 return net.tears || !net.structure->carried.empty();
                             });
    const bool isRigged = std::ranges::any_of(nets, [](const Net& net) { return net.structure->isRigged(); });
    const bool isQuickAsked = !world.adaptive || world.stepping == Stepping::Quick;
    if (isQuickAsked && !isRigged)
        return {isCalledFor ? Kind::QuickAsAsked : Kind::Quick, world.iterations};

    double work = substepWork;
    for (const Net& net : nets)
        work += workOfSubstep(net);
    const double affordable = (purpose == Purpose::Rest ? restWork : liveWork) / work;
    const bool mayBeQuick = world.stepping == Stepping::Auto && !isCalledFor && !isRigged;
    if (mayBeQuick && affordable < fewestSubsteps)
        return {Kind::Quick, world.iterations};

    Knots knots;
    double mass = bodyMass;
    double length = 0;
    for (const Net& net : nets) {
        knots.add(net);
        mass += net.structure->totalForce() / earthGravity;
        for (const Spring& spring : net.structure->springs)
            length += spring.unstressed;
    }
    constexpr double nominalMassPerLength =
        1; // kg/m, of which weightless cord without loads gets the small addition
    const double stable = substepsFor(knots, mass > 0 ? mass : nominalMassPerLength * length, affordable);
    if (mayBeQuick && stable > std::min<double>(affordable, mostSubsteps))
        return {Kind::Quick, world.iterations};
    if (stable > mostSubsteps && !isRigged)
        return {Kind::TooStiff, world.iterations};

    const double accurate =
        bodyMass > 0 && !nets.empty() ? bodySubsteps : knots.carriedOmega() * frameTime / finePhase;
    const double spare = std::min(
        {std::max(purpose == Purpose::Rest ? 0 : accurate, usualSubsteps), finestSubsteps, spareWork / work});
    return {isQuickAsked ? Kind::Rigged : Kind::Faithful,
            static_cast<int>(
                std::ceil(std::max({stable, spare, fewestSubsteps, world.damping * frameTime / dampedPhase,
                                    static_cast<double>(world.iterations)})))};
}

} // namespace knotwork
