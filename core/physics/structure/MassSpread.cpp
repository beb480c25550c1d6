// Over a simplex of n corners c whose sum is s, the mean of x x' is (s s' + sum of c c') / (n (n + 1)).
// See Blow and Binstock, "How to find the inertia tensor", 2004.

#include "core/physics/structure/MassSpread.h"

#include "core/geometry/Bounds.h"

namespace knotwork {
namespace {

struct Moments {
    double measure = 0; ///< area or volume
    glm::dvec3 first{0};
    glm::dmat3 second{0};

    /// A fourth corner, if there is one, lies at the origin.
    void add(const glm::dmat3& corners, double count, double size)
    {
        const glm::dvec3 sum = corners * glm::dvec3(1);
        measure += size;
        first += size / count * sum;
        second +=
            size / (count * (count + 1)) * (glm::outerProduct(sum, sum) + corners * glm::transpose(corners));
    }
};

} // namespace

MassSpread MassSpread::of(std::span<const glm::vec3> positions, std::span<const glm::uvec3> triangles)
{
    const Bounds bounds = Bounds::of(positions);
    const glm::dvec3 middle = bounds.centre();
    Moments shell;
    Moments filled;
    glm::dvec3 opening(0);
    for (const glm::uvec3& t : triangles) {
        const glm::dmat3 corners =
            glm::dmat3(positions[t.x], positions[t.y], positions[t.z]) - glm::dmat3(middle, middle, middle);
        const glm::dvec3 area = glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0;
        opening += area;
        shell.add(corners, 3, glm::length(area));
        filled.add(corners, 4, glm::dot(area, corners[0]) / 3);
    }
    const double size = std::max(bounds.diagonal(), 1e-9);
    if (shell.measure == 0)
        return {middle, glm::dmat3(size * size)};

    const auto spreadOf = [&](const Moments& moments) {
        const glm::dvec3 centre = moments.first / moments.measure;
        const glm::dmat3 spread = moments.second / moments.measure - glm::outerProduct(centre, centre);
        const double least = 1e-8 * size * size; // so that a needle can be inverted
        return MassSpread{middle + centre,
                          glm::dmat3(spread[0][0] + spread[1][1] + spread[2][2] + least) - spread,
                          shell.measure};
    };
    constexpr double negligible = 1e-4;
    if (glm::length(opening) > negligible * shell.measure ||
        std::abs(filled.measure) < negligible * shell.measure * size)
        return spreadOf(shell);
    // Faces that are wound both ways give a volume that no body has.
    const MassSpread solid = spreadOf(filled);
    const bool isSound = solid.inertia[0][0] > 0 && glm::determinant(glm::dmat2(solid.inertia)) > 0 &&
                         glm::determinant(solid.inertia) > 0 &&
                         glm::distance(solid.centre, middle) < size / 2;
    return isSound ? solid : spreadOf(shell);
}

} // namespace knotwork
