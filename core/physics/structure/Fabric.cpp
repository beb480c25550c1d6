#include "core/physics/structure/Fabric.h"

#include "core/physics/structure/Loss.h"

#include <algorithm>

namespace knotwork {
namespace {

/// The area of cloth that each thread answers for. The shares make a lattice of squares, or of equilateral
/// triangles, exactly as stiff as the cloth.
std::vector<double> threadAreas(const Topology& topology, std::span<const glm::dvec3> built,
                                std::span<double> knotAreas)
{
    const Adjacency adjacency(built.size(), topology.threads);
    std::vector<double> areas(topology.threads.size());
    for (const Face& face : topology.faces) {
        const double area = glm::length(face.areaVector([&](Knot knot) { return built[knot]; }));
        for (int i = 0; i < face.size(); ++i) {
            knotAreas[face.knots[i]] += area / face.size();
            if (const ThreadNumber side = adjacency.between(face.side(i)); side != Adjacency::missing)
                areas[side] += face.size() == 4 ? area / 2 : area;
        }
    }
    for (ThreadNumber number = 0; number < areas.size(); ++number) {
        if (areas[number] > 0)
            continue;
        // A thread without faces is a ribbon as wide as the net's spacing.
        areas[number] = topology.unstressedLength(number, 0) * topology.shape.typicalSpacing();
        knotAreas[topology.threads[number].a] += areas[number] / 2;
        knotAreas[topology.threads[number].b] += areas[number] / 2;
    }
    return areas;
}

void addDiagonals(Structure& structure, std::span<const glm::dvec3> built, double shear, double slack)
{
    for (const Face& face : structure.topology->faces) {
        if (face.size() != 4)
            continue;
        const double area = glm::length(face.areaVector([&](Knot knot) { return built[knot]; }));
        for (int corner = 0; corner < 2; ++corner) {
            const Thread ends{face.knots[corner], face.knots[corner + 2]};
            // A shear by g lengthens a diagonal l by g area / l, and stores shear g^2 area / 2 in the two.
            const double length = std::max(glm::distance(built[ends.a], built[ends.b]), 1e-9);
            const double perMetre = shear * length * length / (2 * std::max(area, 0.05 * length * length));
            structure.springs.push_back(
                {ends, length * (1 + slack), perMetre * length * (1 + slack), INFINITY, 0});
        }
    }
}

} // namespace

Structure fabricStructure(const std::shared_ptr<const Topology>& topology, const Fabric& fabric, double slack)
{
    const std::vector<glm::dvec3> built = topology->shape.builtPositions<glm::dvec3>();
    Structure structure{.topology = topology, .isFabric = true, .masses = std::vector<double>(built.size())};
    const std::vector<double> areas = threadAreas(*topology, built, structure.masses);
    for (double& mass : structure.masses)
        mass *= (1 + slack) * (1 + slack) * fabric.massPerArea / 1000;

    const auto widthOf = [&](ThreadNumber number) {
        return areas[number] / topology->unstressedLength(number, 0) * (1 + slack);
    };
    structure.springs.reserve(areas.size() + 2 * topology->faces.size());
    for (ThreadNumber number = 0; number < areas.size(); ++number)
        structure.springs.push_back({topology->threads[number], topology->unstressedLength(number, slack),
                                     fabric.stretch * widthOf(number),
                                     static_cast<float>(fabric.strength * widthOf(number)), 0});
    addDiagonals(structure, built, fabric.shear, slack);
    const float relaxing = relaxingShare(fabric.loss);
    for (Spring& spring : structure.springs)
        spring.relaxing = relaxing;
    structure.retardation = bendingRetardation(fabric.loss);

    for (const auto& [knot, first, second] : continuations(built, topology->threads, 50)) {
        const double rigidity = fabric.bending * (widthOf(first) + widthOf(second)) / 2;
        structure.hinges.push_back(
            Hinge::of({topology->threads[first].other(knot), knot, topology->threads[second].other(knot)},
                      {first, second}, structure.springs, rigidity));
    }
    return structure;
}

} // namespace knotwork
