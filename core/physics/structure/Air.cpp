#include "core/physics/structure/Air.h"

namespace knotwork {

std::vector<glm::mat3> airDrag(const Structure& structure, std::span<const ThreadNumber> severed,
                               std::span<const glm::vec3> positions, std::span<const glm::vec3> velocities,
                               const World& world)
{
    const auto halfDensity = static_cast<float>(world.air / 2);
    const glm::vec3 wind = world.wind;
    constexpr auto broadside = static_cast<float>(broadsideDrag);
    constexpr float skinFriction = 0.02F;
    const auto airAt = [&](Knot knot) { return velocities.empty() ? wind : wind - velocities[knot]; };
    std::vector<glm::mat3> drag(positions.size(), glm::mat3(0));

    if (structure.isFabric) {
        const std::vector<bool> intact = structure.topology->intactFaces(severed);
        for (std::size_t number = 0; number < intact.size(); ++number) {
            const Face& face = structure.topology->faces[number];
            const glm::vec3 vector = face.areaVector([&](Knot knot) { return positions[knot]; });
            const float area = glm::length(vector);
            if (!intact[number] || area == 0)
                continue;
            const glm::vec3 normal = vector / area;
            const glm::vec3 air = (airAt(face.knots[0]) + airAt(face.knots[2])) / 2.0F;
            const glm::mat3 share =
                halfDensity * area / static_cast<float>(face.size()) *
                (broadside * std::abs(glm::dot(air, normal)) * glm::outerProduct(normal, normal) +
                 glm::mat3(skinFriction * glm::length(air)));
            for (int corner = 0; corner < face.size(); ++corner)
                drag[face.knots[corner]] += share;
        }
        return drag;
    }

    for (const ThreadNumber number : structure.topology->intactThreads(severed)) {
        const auto [a, b] = structure.springs[number].ends;
        const glm::mat3 share = cordDrag(positions[b] - positions[a], structure.springs[number].diameter,
                                         (airAt(a) + airAt(b)) / 2.0F, 2 * halfDensity);
        drag[a] += share;
        drag[b] += share;
    }
    return drag;
}

std::vector<float> broadsideAreas(const Structure& structure)
{
    std::vector<float> areas(structure.masses.size());
    if (structure.isFabric) {
        const std::vector<glm::vec3> built = structure.topology->shape.builtPositions();
        for (const Face& face : structure.topology->faces) {
            const float area = glm::length(face.areaVector([&](Knot knot) { return built[knot]; }));
            for (int corner = 0; corner < face.size(); ++corner)
                areas[face.knots[corner]] += area / static_cast<float>(face.size());
        }
        return areas;
    }
    for (const Spring& spring : structure.springs)
        for (const Knot end : {spring.ends.a, spring.ends.b})
            areas[end] += spring.diameter * static_cast<float>(spring.unstressed) / 2;
    return areas;
}

glm::dmat3 cordDragChange(const glm::dvec3& span, double diameter, const glm::dvec3& air, double density)
{
    const glm::dvec3 along = span / std::max(glm::length(span), 1e-300);
    const glm::dmat3 across = glm::dmat3(1) - glm::outerProduct(along, along);
    const glm::dvec3 flow = across * air;
    const double speed = glm::length(flow);
    if (speed == 0)
        return glm::dmat3(0);
    const glm::dmat3 ofFlow =
        -glm::outerProduct(along, flow) - glm::dot(air, along) * across; // times the length
    return density * broadsideDrag / 4 * diameter *
           (speed * glm::outerProduct(flow, along) +
            (glm::dmat3(speed) + glm::outerProduct(flow, flow) / speed) * ofFlow);
}

} // namespace knotwork
