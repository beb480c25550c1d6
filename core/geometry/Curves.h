#pragma once

#include <glm/glm.hpp>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace knotwork {

struct Curve {
    std::function<glm::dvec3(double)> at;
    /// Rising values for `at`, from its start to its end, between which it bends little and one way.
    std::vector<double> steps;

    [[nodiscard]] glm::dvec3 start() const { return at(steps.front()); }
    [[nodiscard]] glm::dvec3 end() const { return at(steps.back()); }
};

/// centre + u cos(t) + v sin(t), in radians, going up from `from` by at most a whole turn.
Curve ellipticArc(const glm::dvec3& centre, const glm::dvec3& u, const glm::dvec3& v, double from, double to);

/// A circular arc about the z axis. `bulge` is the tangent of a quarter of its angle, positive anticlockwise.
Curve bulgingArc(const glm::dvec3& from, const glm::dvec3& to, double bulge);

/// A rational B-spline. Each point's w is its weight. Nothing if the three do not fit together.
std::optional<Curve> nurbs(int degree, std::vector<glm::dvec4> points, std::vector<double> knots);

/// The cubic spline through points, by chord length. An end whose direction is zero is left unbent.
/// Nothing if there are not two different points.
std::optional<Curve> splineThrough(std::vector<glm::dvec3> points, const glm::dvec3& startDirection,
                                   const glm::dvec3& endDirection, bool closed);

Curve transformed(Curve curve, const glm::dmat4& matrix);

/// How closely chords follow a curve.
struct Closeness {
    double gap;      ///< the most between a chord and the curve
    double mostTurn; ///< radians along one chord

    /// However large the curve, no chord need turn by less than this share of `mostTurn`.
    static constexpr double leastTurn = 0.05;
};

/// Points on the curve, with both ends. Chords are not made shorter than `shortest` to meet the closeness.
std::vector<glm::dvec3> sampled(const Curve& curve, const Closeness& closeness, double shortest);

/// An evenly spread few of the inner points, which with the two ends meet the closeness. The points must be
/// four times as dense as that needs.
std::vector<glm::dvec3> thinned(std::span<const glm::dvec3> points, const Closeness& closeness);

} // namespace knotwork
