// A thin plate of rigidity B stores B |S|^2 / 2 in each square metre, where S is its change of curvature
// (Timoshenko and Woinowsky-Krieger, "Theory of Plates and Shells", with no Poisson's ratio). In a weave,
// hinges along the threads have the diagonal of S, and twists the rest. On other meshes, plates have all of
// it.
#pragma once

#include "core/geometry/Topology.h"

namespace knotwork {

/// Keeps a quad flat. Its energy is stiffness |offset|^2 / 2.
struct Twist {
    std::array<Knot, 4> knots; ///< in order round it
    float stiffness;           // N/m

    template <class Place>
    [[nodiscard]] double energy(const Place& at) const
    {
        const glm::dvec3 offset = at(knots[0]) - at(knots[1]) + at(knots[2]) - at(knots[3]);
        return stiffness * glm::dot(offset, offset) / 2;
    }
};

/// A triangle, whose curvature follows from the angles to its three neighbours (Grinspun and others,
/// "Computing discrete shape operators on general meshes", 2006). Each angle shows as the offset of the
/// neighbour's far knot from where the triangle would carry it as built (Garg and others, "Cubic shells",
/// 2007). The energy is offsets' K offsets / 2.
struct Plate {
    /// Its own three, and then the one beyond the side opposite each. Beyond a free side, that is its first
    /// again.
    std::array<Knot, 6> knots;
    std::array<std::uint32_t, 4> faces; ///< its own, and those of the three; a cut through any frees it
    /// Each far knot as built, from the first: in the sides to the second and the third, and in their cross
    /// product.
    std::array<glm::vec3, 3> beyond{};
    glm::mat3 stiffness{0}; ///< K, in N/m

    template <class Place>
    [[nodiscard]] double energy(const Place& at) const
    {
        const auto from = [&](std::size_t i) { return at(knots[i]) - at(knots[0]); };
        const glm::dmat3 frame(from(1), from(2), glm::cross(from(1), from(2)));
        const glm::dmat3 offsets = glm::dmat3(from(3), from(4), from(5)) -
                                   frame * glm::dmat3(glm::mat3(beyond[0], beyond[1], beyond[2]));
        const glm::dmat3 moments = offsets * glm::dmat3(stiffness);
        return (glm::dot(offsets[0], moments[0]) + glm::dot(offsets[1], moments[1]) +
                glm::dot(offsets[2], moments[2])) /
               2;
    }
    /// See Structure::bendingRates().
    void addRates(std::span<double> rates) const;
};

/// `rest` has the knots where the fabric is unstressed, and `rigidity` is in N m.
std::vector<Twist> twistsOf(const Topology& topology, std::span<const glm::dvec3> rest, double rigidity);
/// The same. `masses` of the knots show where a sliver would be too stiff to step.
std::vector<Plate> platesOf(const Topology& topology, std::span<const glm::dvec3> rest, double rigidity,
                            std::span<const double> masses);

} // namespace knotwork
