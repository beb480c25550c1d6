#include "core/shapes/Crossings.h"

#include "core/base/Limits.h"
#include "core/geometry/Bounds.h"

#include <algorithm>
#include <atomic>
#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

namespace knotwork {
namespace {

/// Boxes within boxes. Unlike a grid, it does not mind a stray line far from the rest.
class SegmentTree {
public:
    SegmentTree(std::span<const Segment> segments, double margin)
        : m_segments(segments.begin(), segments.end()),
          m_boxes(4 * segments.size() / leafSize + 2),
          m_margin(margin)
    {
        build(1, m_segments);
    }

    /// Visits at least the segments that come within the margin of this one.
    template <class Visit>
    void forEachNear(const Segment& segment, const Visit& visit) const
    {
        const glm::dvec3 perStep =
            1.0 / (segment[1] - segment[0]); // infinite along an axis that it does not move on
        const auto search = [&](const auto& self, std::size_t node, std::span<const Segment> branch) -> void {
            double entry = 0;
            double exit = 1;
            for (int axis = 0; axis < 3; ++axis) {
                const double low = (m_boxes[node].min[axis] - segment[0][axis]) * perStep[axis];
                const double high = (m_boxes[node].max[axis] - segment[0][axis]) * perStep[axis];
                entry = std::max(entry, std::min(low, high));
                exit = std::min(exit, std::max(low, high));
            }
            if (entry > exit)
                return;
            if (branch.size() <= leafSize) {
                std::ranges::for_each(branch, visit);
                return;
            }
            self(self, 2 * node, branch.first(branch.size() / 2));
            self(self, 2 * node + 1, branch.subspan(branch.size() / 2));
        };
        search(search, 1, m_segments);
    }

private:
    static constexpr std::size_t leafSize = 8;

    void build(std::size_t node, std::span<Segment> branch)
    {
        Bounds middles;
        for (const auto& [a, b] : branch) {
            middles.include(a + b);
            m_boxes[node].include({glm::min(a, b) - m_margin, glm::max(a, b) + m_margin});
        }
        if (branch.size() <= leafSize)
            return;
        const int axis = middles.longestAxis();
        std::ranges::nth_element(branch, branch.begin() + std::ssize(branch) / 2, {},
                                 [&](const Segment& each) { return each[0][axis] + each[1][axis]; });
        const auto first = [&] { build(2 * node, branch.first(branch.size() / 2)); };
        const auto second = [&] { build(2 * node + 1, branch.subspan(branch.size() / 2)); };
        if (branch.size() > 10'000) {
            tbb::parallel_invoke(first, second);
        } else {
            first();
            second();
        }
    }

    std::vector<Segment> m_segments;
    std::vector<Bounds> m_boxes; ///< the root is 1, and the children of n are 2n and 2n + 1
    double m_margin;
};

/// Adds the places along `own` at which the other crosses it, or ends on it.
void addMeetings(const Segment& own, const Segment& other, double tolerance, std::vector<double>& places)
{
    const glm::dvec3 u = own[1] - own[0];
    const auto meets = [&](double s, const glm::dvec3& point) {
        const bool touches = s > 1e-12 && s < 1 - 1e-12 && glm::distance(own[0] + s * u, point) <= tolerance;
        if (touches)
            places.push_back(s);
        return touches;
    };
    const glm::dvec3 v = other[1] - other[0];
    const glm::dvec3 w = other[0] - own[0];
    const glm::dvec3 normal = glm::cross(u, v);
    std::optional<glm::dvec3> crossing;
    if (const double skew = glm::dot(normal, normal); skew > 1e-12 * glm::dot(u, u) * glm::dot(v, v)) {
        const glm::dvec3 point =
            other[0] + std::clamp(glm::dot(glm::cross(w, u), normal) / skew, 0.0, 1.0) * v;
        if (meets(glm::dot(glm::cross(w, v), normal) / skew, point))
            crossing = point;
    }
    for (const glm::dvec3& end : other)
        if (!crossing || glm::distance(*crossing, end) > 10 * tolerance) // else it only overshoots
            meets(glm::dot(end - own[0], u) / glm::dot(u, u), end);
}

} // namespace

std::vector<std::vector<double>> crossings(std::span<const Segment> segments, std::span<const Segment> others,
                                           double tolerance, const Progress& progress)
{
    std::vector<std::vector<double>> places(segments.size());
    if (others.empty())
        return places;
    const SegmentTree tree(others, tolerance);
    std::atomic<std::size_t> count = 0;
    tbb::parallel_for(std::size_t{0}, segments.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        std::vector<double> found;
        tree.forEachNear(segments[i],
                         [&](const Segment& other) { addMeetings(segments[i], other, tolerance, found); });
        if (found.empty())
            return;
        std::ranges::sort(found);
        places[i].assign(found.begin(), std::ranges::unique(found, [](double a, double b) {
                                            return b - a < 1e-12;
                                        }).begin());
        count += places[i].size();
        if (count > 3 * limits::knots) // in a mesh of triangles, three lines share a knot
            throw Error(Text::tr("The lines cross in more places than the %L1 knots that a scene can hold.")
                            .arg(limits::knots));
    });
    return places;
}

} // namespace knotwork
