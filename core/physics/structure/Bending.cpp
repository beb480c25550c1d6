#include "core/physics/structure/Bending.h"

#include <algorithm>
#include <numbers>

namespace knotwork {
namespace {

constexpr double noHeight = 1e-6; ///< of the spacing; a thinner triangle has no direction

// Plates are softened where a knot's stiffness over its mass exceeds both of these.
constexpr double mostOverMedian = 30;
constexpr double affordableRate = 4e7; ///< 1/s^2, which takes about 100 substeps

/// The side of a triangle that lies opposite one of its corners.
struct Rim {
    std::pair<Knot, Knot> ends; ///< sorted
    std::uint32_t plate, corner;

    auto operator<=>(const Rim&) const = default;
};

void findNeighbours(std::vector<Plate>& plates)
{
    std::vector<Rim> rims;
    rims.reserve(3 * plates.size());
    for (std::uint32_t plate = 0; plate < plates.size(); ++plate)
        for (std::uint32_t corner = 0; corner < 3; ++corner)
            rims.push_back(
                {std::minmax(plates[plate].knots[(corner + 1) % 3], plates[plate].knots[(corner + 2) % 3]),
                 plate, corner});
    std::ranges::sort(rims);
    const auto isSame = [&](std::size_t i, std::size_t j) {
        return j < rims.size() && rims[i].ends == rims[j].ends;
    };
    for (std::size_t i = 0; i < rims.size(); ++i) {
        if (!isSame(i, i + 1) || isSame(i, i + 2) || isSame(i, i - 1)) // where three meet, they hinge freely
            continue;
        for (const auto& [own, other] : {std::pair{rims[i], rims[i + 1]}, {rims[i + 1], rims[i]}}) {
            plates[own.plate].knots[3 + own.corner] = plates[other.plate].knots[other.corner];
            plates[own.plate].faces[1 + own.corner] = plates[other.plate].faces[0];
        }
    }
}

/// S is the sum over the sides of angle x n n' / mean height, where n is the side's normal in the plane. A
/// free side takes whatever angle leaves it without a moment.
void measure(Plate& plate, std::span<const glm::dvec3> rest, double rigidity, double spacing)
{
    const auto from = [&](std::size_t i) { return rest[plate.knots[i]] - rest[plate.knots[0]]; };
    const glm::dvec3 normal = glm::cross(from(1), from(2));
    const double area = glm::length(normal) / 2;
    if (area <= noHeight * spacing * std::max({glm::length(from(1)), glm::length(from(2)), spacing}))
        return;
    const glm::dvec3 x = glm::normalize(from(1));
    const glm::dvec3 y = glm::cross(normal, x) / (2 * area);
    const glm::dmat3 toFrame = glm::inverse(glm::dmat3(from(1), from(2), normal));
    glm::dmat3 curvatures(0); // S for a metre of each offset, as xx, yy and root 2 xy
    glm::dmat3 resisted(1);   // projects on the part of S that the free sides do not take up
    for (int side = 0; side < 3; ++side) {
        const glm::dvec3 along = from((side + 2) % 3) - from((side + 1) % 3);
        const double length = glm::length(along);
        const glm::dvec2 n = glm::dvec2(glm::dot(along, y), -glm::dot(along, x)) / length;
        const glm::dvec3 bend(n.x * n.x, n.y * n.y, std::numbers::sqrt2 * n.x * n.y);
        const double height = glm::length(glm::cross(along, from(3 + side) - from((side + 1) % 3))) / length;
        if (plate.knots[3 + side] != plate.knots[0] && height > noHeight * spacing) {
            plate.beyond[side] = toFrame * from(3 + side);
            curvatures[side] = bend / (height * (height + 2 * area / length) / 2);
        } else if (const glm::dvec3 left = resisted * bend; glm::length(left) > noHeight) {
            resisted -= glm::outerProduct(left, left) / glm::dot(left, left);
        }
    }
    plate.stiffness = rigidity * area * glm::transpose(curvatures) * resisted * curvatures;
}

void softenSlivers(std::vector<Plate>& plates, std::span<const double> masses)
{
    std::vector<double> rates(masses.size());
    for (const Plate& plate : plates)
        plate.addRates(rates);
    for (Knot knot = 0; knot < rates.size(); ++knot)
        rates[knot] = masses[knot] > 0 ? rates[knot] / masses[knot] : 0;
    std::vector<double> sorted = rates;
    const auto usual = sorted.begin() + std::ssize(sorted) / 2;
    std::ranges::nth_element(sorted, usual);
    const double most = std::max(mostOverMedian * *usual, affordableRate);
    for (Plate& plate : plates)
        if (const double worst =
                rates[std::ranges::max(plate.knots, {}, [&](Knot knot) { return rates[knot]; })];
            worst > most)
            plate.stiffness *= static_cast<float>(most / worst);
}

} // namespace

void Plate::addRates(std::span<double> rates) const
{
    const glm::vec3 second(beyond[0].x, beyond[1].x, beyond[2].x);
    const glm::vec3 third(beyond[0].y, beyond[1].y, beyond[2].y);
    const glm::mat3 far(1);
    const std::array weights{
        second + third - 1.0F, -second, -third, far[0], far[1], far[2]}; // of each knot in the offsets
    for (std::size_t i = 0; i < weights.size(); ++i)
        for (const glm::vec3& other : weights)
            rates[knots[i]] += std::abs(glm::dot(weights[i], stiffness * other)) / 2;
}

std::vector<Twist> twistsOf(const Topology& topology, std::span<const glm::dvec3> rest, double rigidity)
{
    std::vector<Twist> twists;
    twists.reserve(topology.faces.size());
    for (const Face& face :
         topology.faces) // its twist is the offset over the area, and counts twice in |S|^2
        twists.push_back(
            {face.knots, static_cast<float>(2 * rigidity / glm::length(face.areaVector([&](Knot knot) {
                                                return rest[knot];
                                            })))});
    return twists;
}

std::vector<Plate> platesOf(const Topology& topology, std::span<const glm::dvec3> rest, double rigidity,
                            std::span<const double> masses)
{
    std::vector<Plate> plates;
    for (std::uint32_t number = 0; number < topology.faces.size(); ++number) {
        const std::array<Knot, 4>& knots = topology.faces[number].knots;
        for (int last = 2; last < topology.faces[number].size(); ++last)
            plates.push_back({{knots[0], knots[last - 1], knots[last], knots[0], knots[0], knots[0]},
                              {number, number, number, number}});
    }
    findNeighbours(plates);
    for (Plate& plate : plates)
        measure(plate, rest, rigidity, topology.shape.typicalSpacing());
    softenSlivers(plates, masses);
    return plates;
}

} // namespace knotwork
