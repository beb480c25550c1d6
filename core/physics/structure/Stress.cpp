// A face's stress is the sum over its springs of tension x length x d d' / area, where d is the spring's
// direction (Love's formula for a lattice). The faces at a thread share its tension. A knot's stress is that
// of its faces together, so that a sliver counts only for its area.
#include "core/physics/structure/Stress.h"

namespace knotwork {
namespace {

/// Of a tensor that lies in a plane.
double largestPrincipal(const glm::dmat3& tensor)
{
    const double trace = tensor[0][0] + tensor[1][1] + tensor[2][2];
    const double squared =
        glm::dot(tensor[0], tensor[0]) + glm::dot(tensor[1], tensor[1]) + glm::dot(tensor[2], tensor[2]);
    return trace / 2 + std::sqrt(std::max(squared / 2 - trace * trace / 4, 0.0));
}

} // namespace

std::vector<float> stressesOf(const Structure& fabric, std::span<const ThreadNumber> severed,
                              std::span<const glm::vec3> places, std::span<const float> tensions)
{
    const Topology& topology = *fabric.topology;
    const Adjacency adjacency(places.size(), topology.threads);
    const std::vector<bool> isWhole = topology.intactFaces(severed);
    const auto spanOf = [&](const Thread& ends) { return glm::dvec3(places[ends.b] - places[ends.a]); };
    const auto tensionOf = [&](const Spring& spring) {
        const double strain = glm::length(spanOf(spring.ends)) / spring.unstressed - 1;
        return spring.stiffness * std::max(strain, spring.pushing * strain);
    };
    const auto momentOf = [&](const Thread& ends, double tension) {
        return glm::outerProduct(spanOf(ends), spanOf(ends)) *
               (tension / std::max(glm::length(spanOf(ends)), 1e-30));
    };
    std::vector<double> pulls(tensions.begin(), tensions.end());
    for (std::size_t i = 0; i < fabric.sewn.size(); ++i)
        pulls[fabric.sewn[i]] = tensionOf(fabric.springs[fabric.clothUnder(i)]);
    std::vector<std::array<ThreadNumber, 4>> sides(isWhole.size());
    std::vector<int> facesAt(pulls.size());
    for (std::size_t number = 0; number < sides.size(); ++number) {
        sides[number].fill(Adjacency::missing);
        for (int i = 0; i < topology.faces[number].size() && isWhole[number]; ++i)
            sides[number].at(i) = adjacency.between(topology.faces[number].side(i));
        for (const ThreadNumber side : sides[number])
            if (side != Adjacency::missing)
                ++facesAt[side];
    }

    std::vector<glm::dmat3> moments(places.size(), glm::dmat3(0));
    std::vector<double> areas(places.size());
    auto diagonal = fabric.springs.begin() + std::ssize(pulls);
    for (std::size_t number = 0; number < sides.size(); ++number) {
        const Face& face = topology.faces[number];
        glm::dmat3 sum(0);
        for (int i = 0; i < 2 && face.size() == 4; ++i, ++diagonal)
            sum += momentOf(diagonal->ends, tensionOf(*diagonal));
        for (const ThreadNumber side : sides[number])
            if (side != Adjacency::missing)
                sum += momentOf(topology.threads[side], pulls[side] / facesAt[side]);
        const double area = glm::length(face.areaVector([&](Knot knot) { return glm::dvec3(places[knot]); }));
        for (int i = 0; i < face.size() && isWhole[number]; ++i) {
            moments[face.knots[i]] += sum;
            areas[face.knots[i]] += area;
        }
    }
    const auto stressAt = [&](Knot knot) {
        return areas[knot] > 0 ? std::max(largestPrincipal(moments[knot]), 0.0) / areas[knot] : 0;
    };
    std::vector<float> stresses(pulls.size());
    for (ThreadNumber thread = 0; thread < stresses.size(); ++thread)
        if (const auto [a, b] = topology.threads[thread]; facesAt[thread] > 0)
            stresses[thread] = static_cast<float>((stressAt(a) + stressAt(b)) / 2);
    return stresses;
}

} // namespace knotwork
