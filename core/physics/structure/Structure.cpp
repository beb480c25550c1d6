#include "core/physics/structure/Structure.h"

#include "core/physics/World.h"

#include <numeric>

namespace knotwork {

Hinge Hinge::of(const std::array<Knot, 3>& knots, const std::array<ThreadNumber, 2>& threads,
                std::span<const Spring> springs, double rigidity)
{
    // Curvature is 2 offset / (a b), over a length (a + b) / 2.
    const double a = springs[threads[0]].unstressed;
    const double b = springs[threads[1]].unstressed;
    return {knots, threads, static_cast<float>(b / (a + b)),
            static_cast<float>(2 * rigidity * (a + b) / (a * a * b * b))};
}

std::vector<bool> Structure::intactSprings(std::span<const ThreadNumber> severed) const
{
    std::vector<bool> intact(springs.size(), true);
    for (const ThreadNumber number : severed)
        intact[number] = false;
    if (!isFabric || severed.empty())
        return intact;
    const std::vector<bool> faces = topology->intactFaces(severed);
    std::size_t diagonal = topology->threads.size();
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (topology->faces[face].size() == 4) {
            intact[diagonal] = intact[diagonal + 1] = faces[face];
            diagonal += 2;
        }
    }
    for (const ThreadNumber thread : sewn)
        intact[diagonal++] = intact[thread];
    return intact;
}

double Structure::totalForce() const
{
    double total = earthGravity * std::reduce(masses.begin(), masses.end());
    for (const Load& load : loads)
        total += glm::length(load.force);
    return total;
}

bool Structure::hasBars() const
{
    return std::ranges::any_of(springs, &Spring::isBar);
}

std::vector<double> Structure::bendingRates() const
{
    std::vector<double> rates(masses.size());
    for (const Hinge& hinge : hinges)
        for (std::size_t i = 0; i < hinge.knots.size(); ++i)
            rates[hinge.knots[i]] += hinge.stiffness * std::abs(hinge.weights()[i]);
    for (const Twist& twist : twists)
        for (const Knot knot : twist.knots)
            rates[knot] += 2 * twist.stiffness;
    for (const Plate& plate : plates)
        plate.addRates(rates);
    return rates;
}

void Structure::sew(ThreadNumber thread, const Spring& rope, double mass)
{
    springs.push_back(springs[thread]);
    springs[thread] = rope;
    sewn.push_back(thread);
    masses[rope.ends.a] += mass / 2;
    masses[rope.ends.b] += mass / 2;
}

void Structure::recut(ThreadNumber thread, double length)
{
    Spring& spring = springs[thread];
    for (const Knot end : {spring.ends.a, spring.ends.b})
        masses[end] += massesPerLength[thread] * (length - spring.unstressed) / 2;
    spring.unstressed = length;
}

} // namespace knotwork
