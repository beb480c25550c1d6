#include "core/geometry/Curves.h"

#include <algorithm>
#include <array>
#include <memory>
#include <numbers>

namespace knotwork {
namespace {

constexpr double wholeTurn = 2 * std::numbers::pi;
constexpr int highestDegree = 25;

/// A cubic can bend both ways within one span, which its middle alone would not show.
std::vector<double> stepsWithin(std::span<const double> knots)
{
    constexpr int perSpan = 4;
    std::vector<double> steps{knots.front()};
    for (std::size_t i = 1; i < knots.size(); ++i)
        for (int part = 1; part <= perSpan && knots[i] > knots[i - 1]; ++part)
            steps.push_back(std::lerp(knots[i - 1], knots[i], static_cast<double>(part) / perSpan));
    return steps;
}

struct BSpline {
    int degree;
    std::vector<glm::dvec4> points; ///< homogeneous
    std::vector<double> knots;

    /// De Boor's algorithm.
    glm::dvec3 operator()(double t) const
    {
        const auto first = knots.begin() + degree;
        const auto last = knots.begin() + std::ssize(points);
        const auto after =
            t < *last ? std::upper_bound(first, last, t) : std::lower_bound(first, last, *last);
        const auto offset = after - first - 1;
        std::array<glm::dvec4, highestDegree + 1> blend{};
        std::copy_n(points.begin() + offset, degree + 1, blend.begin());
        for (int level = 1; level <= degree; ++level) {
            for (int i = degree; i >= level; --i) {
                const double low = knots[offset + i];
                const double high = knots[offset + i + 1 + degree - level];
                blend[i] = glm::mix(blend[i - 1], blend[i], (t - low) / (high - low));
            }
        }
        return glm::dvec3(blend[degree]) / blend[degree].w;
    }
};

struct HermiteSpline {
    std::vector<glm::dvec3> points;
    std::vector<double> places; ///< along the chords
    std::vector<glm::dvec3> slopes;

    /// Makes the curvature continuous, by the tridiagonal algorithm.
    void findSlopes(const glm::dvec3& startDirection, const glm::dvec3& endDirection)
    {
        const std::size_t count = points.size();
        std::vector<double> upper(count);
        slopes.resize(count);
        for (std::size_t i = 0; i < count; ++i) {
            double before = i > 0 ? 1 / (places[i] - places[i - 1]) : 0;
            double after = i + 1 < count ? 1 / (places[i + 1] - places[i]) : 0;
            double diagonal = 2 * (before + after);
            glm::dvec3 right = 3 * before * before * (points[i] - points[i > 0 ? i - 1 : i]) +
                               3 * after * after * (points[std::min(i + 1, count - 1)] - points[i]);
            const glm::dvec3 given = i == 0 ? startDirection : endDirection;
            if ((i == 0 || i + 1 == count) && given != glm::dvec3(0)) {
                before = after = 0;
                diagonal = 1;
                right = glm::normalize(given);
            }
            if (i > 0) {
                diagonal -= before * upper[i - 1];
                right -= before * slopes[i - 1];
            }
            upper[i] = after / diagonal;
            slopes[i] = right / diagonal;
        }
        for (std::size_t i = count - 1; i-- > 0;)
            slopes[i] -= upper[i] * slopes[i + 1];
    }

    glm::dvec3 operator()(double t) const
    {
        const auto i = std::upper_bound(places.begin() + 1, places.end() - 1, t) - places.begin() - 1;
        const double length = places[i + 1] - places[i];
        const double s = (t - places[i]) / length;
        return glm::mix(points[i], points[i + 1], s * s * (3 - 2 * s)) +
               length * s * (1 - s) * ((1 - s) * slopes[i] - s * slopes[i + 1]);
    }
};

/// Copies of a curve then share its points.
template <class Spline>
Curve curveOf(Spline spline, std::vector<double> steps)
{
    return {[shared = std::make_shared<const Spline>(std::move(spline))](double t) { return (*shared)(t); },
            std::move(steps)};
}

} // namespace

Curve ellipticArc(const glm::dvec3& centre, const glm::dvec3& u, const glm::dvec3& v, double from, double to)
{
    constexpr double rounding = 1e-9;
    double sweep = std::fmod(to - from, wholeTurn);
    if (!(sweep > rounding))
        sweep = sweep < 0 ? sweep + wholeTurn : wholeTurn;
    if (sweep < rounding)
        sweep = wholeTurn;
    Curve arc{[=](double t) { return centre + u * std::cos(t) + v * std::sin(t); }, {}};
    const int parts = static_cast<int>(std::ceil(8 * sweep / wholeTurn));
    for (int part = 0; part <= parts; ++part)
        arc.steps.push_back(from + sweep * part / parts);
    return arc;
}

Curve bulgingArc(const glm::dvec3& from, const glm::dvec3& to, double bulge)
{
    const auto leftOf = [](const glm::dvec3& v) { return glm::dvec3(-v.y, v.x, 0); };
    const glm::dvec3 centre = (from + to) / 2.0 + leftOf(to - from) * (1 - bulge * bulge) / (4 * bulge);
    const glm::dvec3 u = from - centre;
    return ellipticArc(centre, u, bulge > 0 ? leftOf(u) : -leftOf(u), 0, 4 * std::atan(std::abs(bulge)));
}

std::optional<Curve> nurbs(int degree, std::vector<glm::dvec4> points, std::vector<double> knots)
{
    const auto count = std::ssize(points);
    if (degree < 1 || degree > highestDegree || count <= degree || std::ssize(knots) != count + degree + 1 ||
        !std::ranges::is_sorted(knots) || knots[degree] == knots[count] ||
        !std::isfinite(knots.back() - knots.front()) ||
        std::ranges::any_of(points, [](const glm::dvec4& point) { return point.w <= 0; }))
        return std::nullopt;
    for (glm::dvec4& point : points)
        point = {glm::dvec3(point) * point.w, point.w};
    std::vector<double> steps = stepsWithin(std::span(knots).subspan(degree, count - degree + 1));
    return curveOf(BSpline{degree, std::move(points), std::move(knots)}, std::move(steps));
}

std::optional<Curve> splineThrough(std::vector<glm::dvec3> points, const glm::dvec3& startDirection,
                                   const glm::dvec3& endDirection, bool closed)
{
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (closed && points.size() > 1 && points.front() == points.back())
        points.pop_back();
    if (points.size() < 2)
        return std::nullopt;

    // An end's influence falls by half or more with each point, so a loop is a spline that runs on round.
    constexpr std::size_t overrun = 30;
    const std::size_t first = closed ? overrun : 0;
    const std::size_t count = points.size() + (closed ? 1 : 0);
    HermiteSpline spline;
    for (std::size_t i = 0; i < count + 2 * first; ++i) {
        const glm::dvec3& point = points[(i + first * (points.size() - 1)) % points.size()];
        spline.places.push_back(i == 0 ? 0
                                       : spline.places.back() + glm::distance(spline.points.back(), point));
        spline.points.push_back(point);
    }
    spline.findSlopes(startDirection, endDirection);
    std::vector<double> steps = stepsWithin(std::span(spline.places).subspan(first, count));
    return curveOf(std::move(spline), std::move(steps));
}

Curve transformed(Curve curve, const glm::dmat4& matrix)
{
    if (matrix != glm::dmat4(1))
        curve.at = [at = std::move(curve.at), matrix](double t) {
            return glm::dvec3(matrix * glm::dvec4(at(t), 1));
        };
    return curve;
}

std::vector<glm::dvec3> sampled(const Curve& curve, const Closeness& closeness, double shortest)
{
    constexpr int deepest = 16;
    std::vector<glm::dvec3> points{curve.start()};
    const auto advance = [&](const auto& self, double from, double to, const glm::dvec3& end,
                             int depth) -> void {
        const glm::dvec3 chord = end - points.back();
        const glm::dvec3 middle = curve.at((from + to) / 2);
        const double length = glm::length(chord);
        const double gap = glm::length(glm::cross(middle - points.back(), chord)) / length;
        const double widest = length * closeness.mostTurn / 8; // the gap under an arc that turns so far
        if (depth < deepest && length > 2 * shortest &&
            gap > std::clamp(closeness.gap, Closeness::leastTurn * widest, widest)) {
            self(self, from, (from + to) / 2, middle, depth + 1);
            self(self, (from + to) / 2, to, end, depth + 1);
        } else {
            points.push_back(end);
        }
    };
    for (std::size_t i = 1; i < curve.steps.size(); ++i)
        advance(advance, curve.steps[i - 1], curve.steps[i], curve.at(curve.steps[i]), 0);
    return points;
}

std::vector<glm::dvec3> thinned(std::span<const glm::dvec3> points, const Closeness& closeness)
{
    // How many chords the bend at each point calls for.
    std::vector<double> needs;
    double total = 0;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const glm::dvec3 in = points[i] - points[i - 1];
        const glm::dvec3 out = points[i + 1] - points[i];
        const double turn = std::atan2(glm::length(glm::cross(in, out)), glm::dot(in, out));
        const double forTurn = turn / closeness.mostTurn;
        const double forGap = std::sqrt(turn * (glm::length(in) + glm::length(out)) / (16 * closeness.gap));
        total += needs.emplace_back(std::clamp(forGap, forTurn, forTurn / Closeness::leastTurn));
    }
    constexpr double margin = 1.35; // since a chord can end only at a point
    const double share = total / std::ceil(margin * total);
    std::vector<glm::dvec3> kept;
    double reached = 0;
    double next = share;
    for (std::size_t i = 0; i < needs.size(); ++i) {
        reached += needs[i];
        if (reached >= next && next < total - share / 2) {
            kept.push_back(points[i + 1]);
            next = share * (std::floor(reached / share + 1e-9) + 1);
        }
    }
    return kept;
}

} // namespace knotwork
