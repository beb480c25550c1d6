#include "core/physics/statics/Dissection.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace knotwork {
namespace {

using Rank = Dissection::Rank;

constexpr Rank largestUncut = 8;  ///< knots; a smaller part costs more to look after than it saves
constexpr Rank leastShared = 500; ///< knots, from which two workers take the halves
constexpr double leastHalf = 0.2; ///< of a part, so that the tree stays shallow
constexpr std::uint32_t unreached = UINT32_MAX;
constexpr std::uint32_t taken = UINT32_MAX - 1; ///< the level of a knot that is held, or in a cut

/// Two halves have no link between them, so workers share these lists without touching the same entry.
class Cutter {
public:
    Cutter(Dissection& dissection, std::span<const Thread> links)
        : m_order(dissection.order),
          m_rankOf(dissection.rankOf),
          m_starts(m_rankOf.size() + 1),
          m_levels(m_rankOf.size(), taken),
          m_queue(m_order.size())
    {
        const Adjacency adjacency(m_rankOf.size(), links);
        m_neighbours.reserve(2 * links.size());
        for (Knot knot = 0; knot < m_rankOf.size(); ++knot) {
            for (const ThreadNumber link : adjacency.at(knot))
                m_neighbours.push_back(links[link].other(knot));
            m_starts[knot + 1] = m_neighbours.size();
        }
    }

    void dissect(Dissection::Part& part)
    {
        const auto [middle, cut] = part.end - part.first > largestUncut ? split(part.first, part.end)
                                                                        : std::pair(part.first, part.first);
        part.cut = cut;
        for (Rank rank = cut; rank < part.end; ++rank) {
            m_rankOf[m_order[rank]] = rank;
            m_levels[m_order[rank]] = taken;
        }
        if (cut > part.first)
            part.halves = {{.first = part.first, .end = middle}, {.first = middle, .end = cut}};
        if (part.end - part.first >= leastShared)
            tbb::parallel_for(std::size_t{0}, part.halves.size(),
                              [&](std::size_t i) { dissect(part.halves[i]); });
        else
            std::ranges::for_each(part.halves, [&](Dissection::Part& half) { dissect(half); });
        findBorder(part);
    }

private:
    [[nodiscard]] std::span<const Knot> neighboursOf(Knot knot) const
    {
        return {m_neighbours.data() + m_starts[knot], m_starts[knot + 1] - m_starts[knot]};
    }

    void forget(Rank first, Rank end)
    {
        for (Rank rank = first; rank < end; ++rank)
            m_levels[m_order[rank]] = unreached;
    }

    /// Queues what can be reached from the knot, nearest first, from `next` on. Returns where that ends.
    Rank spread(Knot start, Rank next)
    {
        Rank end = next;
        m_queue[end++] = start;
        m_levels[start] = 0;
        for (; next < end; ++next) {
            for (const Knot other : neighboursOf(m_queue[next])) {
                if (m_levels[other] == unreached) {
                    m_levels[other] = m_levels[m_queue[next]] + 1;
                    m_queue[end++] = other;
                }
            }
        }
        return end;
    }

    /// Sorts the knots into two halves and a cut. Returns where the second half and the cut begin.
    std::pair<Rank, Rank> split(Rank first, Rank end)
    {
        forget(first, end);
        Rank reached = first;
        Rank middle = first;
        const auto imbalance = [&](Rank at) { return std::max(at - first, end - at); };
        for (Rank rank = first; reached < end; ++rank) {
            if (m_levels[m_order[rank]] != unreached)
                continue;
            middle = imbalance(reached) < imbalance(middle) ? reached : middle;
            reached = spread(m_order[rank], reached);
        }
        if (middle > first) { // it is in pieces already
            std::copy(&m_queue[first], &m_queue[end - 1] + 1, &m_order[first]);
            return {middle, end};
        }
        forget(first, end);
        spread(m_queue[end - 1], first);
        return m_levels[m_queue[end - 1]] < 2 ? std::pair(first, first)
                                              : cutAt(bestLevel(first, end), first, end);
    }

    /// The one with the fewest knots for the halves that it leaves.
    [[nodiscard]] std::uint32_t bestLevel(Rank first, Rank end) const
    {
        std::uint32_t best =
            std::clamp(m_levels[m_queue[(first + end) / 2]], 1U, m_levels[m_queue[end - 1]] - 1);
        double least = INFINITY;
        for (Rank from = first, to = first; from < end; from = to) {
            while (to < end && m_levels[m_queue[to]] == m_levels[m_queue[from]])
                ++to;
            const double before = from - first;
            const double after = end - to;
            if (std::min(before, after) >= leastHalf * (end - first) &&
                (to - from) / (before * after) < least) {
                least = (to - from) / (before * after);
                best = m_levels[m_queue[from]];
            }
        }
        return best;
    }

    std::pair<Rank, Rank> cutAt(std::uint32_t level, Rank first, Rank end)
    {
        const auto leadsOn = [&](Knot knot) {
            return std::ranges::any_of(neighboursOf(knot),
                                       [&](Knot other) { return m_levels[other] == level + 1; });
        };
        Rank filled = first;
        Rank middle = first;
        Rank cut = end;
        for (Rank rank = first; rank < end; ++rank) {
            const Knot knot = m_queue[rank];
            m_order[m_levels[knot] == level && leadsOn(knot) ? --cut : filled++] = knot;
            middle = m_levels[knot] <= level ? filled : middle;
        }
        return {middle, cut};
    }

    void findBorder(Dissection::Part& part) const
    {
        const auto add = [&](Rank rank) {
            if (rank >= part.end && rank != Dissection::none)
                part.border.push_back(rank);
        };
        for (const Dissection::Part& half : part.halves)
            std::ranges::for_each(half.border, add);
        for (Rank rank = part.cut; rank < part.end; ++rank)
            for (const Knot other : neighboursOf(m_order[rank]))
                add(m_rankOf[other]);
        std::ranges::sort(part.border);
        part.border.erase(std::unique(part.border.begin(), part.border.end()), part.border.end());
    }

    std::vector<Knot>& m_order;
    std::vector<Rank>& m_rankOf;
    std::vector<std::size_t> m_starts;
    std::vector<Knot> m_neighbours;
    std::vector<std::uint32_t> m_levels; ///< how many links each knot is from where the search began
    std::vector<Knot> m_queue;
};

} // namespace

Dissection::Dissection(const std::vector<bool>& isFree, std::span<const Thread> links)
    : rankOf(isFree.size(), none)
{
    for (Knot knot = 0; knot < isFree.size(); ++knot)
        if (isFree[knot])
            order.push_back(knot);
    whole.end = order.size();
    Cutter(*this, links).dissect(whole);
}

} // namespace knotwork
