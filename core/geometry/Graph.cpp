#include "core/geometry/Graph.h"

#include "core/geometry/Bounds.h"
#include "core/geometry/Random.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace knotwork {

void Graph::finish()
{
    bounds = {};
    hash = 0;
    const auto mix = [&](std::uint64_t part) { hash = Random(hash ^ part).bits(); };
    for (const glm::dvec3& knot : knots) {
        bounds.include(knot);
        for (int axis = 0; axis < 3; ++axis)
            mix(std::bit_cast<std::uint64_t>(knot[axis] + 0.0));
    }

    std::vector<double> spans;
    for (const Thread& thread : threads) {
        mix(std::uint64_t{thread.a} << 32 | thread.b);
        if (const double span = glm::distance(knots[thread.a], knots[thread.b]); span > 0)
            spans.push_back(span);
    }
    const auto middle = spans.begin() + std::ssize(spans) / 2;
    std::ranges::nth_element(spans, middle);
    spacing = spans.empty() ? 1 : *middle;
}

Adjacency::Adjacency(std::size_t knotCount, std::span<const Thread> threads)
    : m_threads(threads), m_starts(knotCount + 2), m_threadsAtKnots(2 * threads.size())
{
    for (const Thread& thread : threads) {
        ++m_starts[thread.a + 2];
        ++m_starts[thread.b + 2];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (ThreadNumber number = 0; number < threads.size(); ++number) {
        m_threadsAtKnots[m_starts[threads[number].a + 1]++] = number;
        m_threadsAtKnots[m_starts[threads[number].b + 1]++] = number;
    }
}

ThreadNumber Adjacency::between(const Thread& ends) const
{
    const Knot quieter = at(ends.a).size() <= at(ends.b).size() ? ends.a : ends.b;
    for (const ThreadNumber number : at(quieter))
        if (m_threads[number].other(quieter) == ends.other(quieter))
            return number;
    return missing;
}

std::vector<Knot> Adjacency::spread(Knot start, std::vector<bool>& marked) const
{
    std::vector<Knot> reached{start};
    marked[start] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const ThreadNumber number : at(reached[next])) {
            if (const Knot other = m_threads[number].other(reached[next]); !marked[other]) {
                marked[other] = true;
                reached.push_back(other);
            }
        }
    }
    return reached;
}

std::vector<Continuation> continuations(std::span<const glm::dvec3> knots, std::span<const Thread> threads,
                                        double degrees, std::span<const std::uint32_t> kinds)
{
    constexpr std::size_t mostThreads = 64; // past that a knot is a hub, where ropes end
    const double straightEnough = -std::cos(glm::radians(degrees));
    const Adjacency adjacency(knots.size(), threads);
    std::vector<Continuation> found;
    std::array<glm::dvec3, mostThreads> directions{};
    std::vector<std::tuple<double, std::size_t, std::size_t>> pairs;
    for (Knot knot = 0; knot < knots.size(); ++knot) {
        const std::span<const ThreadNumber> here = adjacency.at(knot);
        if (here.size() > mostThreads)
            continue;
        pairs.clear();
        for (std::size_t i = 0; i < here.size(); ++i) {
            directions[i] = glm::normalize(knots[threads[here[i]].other(knot)] - knots[knot]);
            for (std::size_t j = 0; j < i; ++j)
                if (const double cosine = glm::dot(directions[i], directions[j]);
                    cosine < straightEnough && (kinds.empty() || kinds[here[i]] == kinds[here[j]]))
                    pairs.emplace_back(cosine, j, i);
        }
        std::ranges::sort(pairs);
        std::uint64_t taken = 0;
        for (const auto& [cosine, i, j] : pairs) {
            if (const std::uint64_t both = std::uint64_t{1} << i | std::uint64_t{1} << j;
                (taken & both) == 0) {
                taken |= both;
                found.push_back({knot, here[i], here[j]});
            }
        }
    }
    return found;
}

} // namespace knotwork
