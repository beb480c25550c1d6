#include "core/physics/live/LiveLayout.h"

#include <algorithm>
#include <bit>
#include <bitset>
#include <numeric>
#include <ranges>
#include <utility>

namespace knotwork {
namespace {

/// A row is cut into 16 strips, one to a lane. So neighbours in any direction lie in the same lane of another
/// block, or, between two strips, in the next lane. A stage is a row.
void placeWoven(const Shape& shape, LiveLayout& layout)
{
    const auto stripWidth = static_cast<std::uint32_t>((shape.columns + blockSize - 1) / blockSize);
    layout.slotsPerStage = stripWidth * blockSize;
    for (Knot knot = 0; knot < layout.slotOf.size(); ++knot) {
        const std::uint32_t column = knot % shape.columns;
        layout.slotOf[knot] = knot / shape.columns * layout.slotsPerStage + column % stripWidth * blockSize +
                              column / stripWidth;
    }
}

/// Numbers the knots breadth first from a far end, so that neighbours get slots near each other.
/// The last slot of each stage stays empty, for the lanes that have nothing to do.
void placeGathered(const Topology& topology, LiveLayout& layout)
{
    const std::size_t count = layout.slotOf.size();
    layout.slotsPerStage = std::min<std::size_t>(768, (count / blockSize + 1) * blockSize);
    const Adjacency adjacency(count, topology.threads);
    std::vector<bool> seen(count);
    std::vector<bool> placed(count);
    std::uint32_t slot = 0;
    for (Knot start = 0; start < count; ++start) {
        if (seen[start])
            continue;
        for (const Knot knot : adjacency.spread(adjacency.spread(start, seen).back(), placed)) {
            slot += (slot + 1) % layout.slotsPerStage == 0 ? 1 : 0;
            layout.slotOf[knot] = slot++;
        }
    }
}

/// Packs things that join N knots into blocks, one stage after another.
template <std::size_t N>
class Packer {
public:
    using Slots = std::array<std::uint32_t, N>;

    Packer(LiveLayout& layout, LiveLayout::Blocks& blocks, std::vector<Slots> items)
        : m_layout(layout),
          m_blocks(blocks),
          m_items(std::move(items)),
          m_colours(layout.stages.size() * layout.slotsPerStage)
    {
    }

    /// Each item goes `lag` stages after that of its last knot.
    void pack(std::uint32_t Stage::* firstBlock, int lag)
    {
        m_blocks.laneOf.resize(m_items.size());
        std::vector<std::vector<std::uint32_t>> byStage(m_layout.stages.size());
        for (std::uint32_t item = 0; item < m_items.size(); ++item) {
            const auto [low, high] = std::ranges::minmax(m_items[item]);
            m_layout.reach = std::max(m_layout.reach, m_layout.stageOf(high) + lag - m_layout.stageOf(low));
            byStage[m_layout.stageOf(high) + lag].push_back(item);
        }
        for (std::size_t stage = 0; stage < byStage.size(); ++stage) {
            m_layout.stages[stage].*firstBlock = m_count;
            if (m_layout.woven)
                packRuns(byStage[stage]);
            else
                packGathered(byStage[stage], (stage + 1 - lag) * m_layout.slotsPerStage - 1);
        }
    }

private:
    /// Shares out the numbers from 0 to before `count`, so that no two in a group have a slot in common.
    template <class SlotsOf>
    std::vector<std::vector<std::uint32_t>> colour(std::size_t count, const SlotsOf& slotsOf)
    {
        std::vector<std::vector<std::uint32_t>> groups;
        auto pending = std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(count)) |
                       std::ranges::to<std::vector>();
        while (!pending.empty()) { // again only for a knot with more than 64 threads
            const std::size_t first = groups.size();
            for (const std::uint32_t number : pending)
                for (const std::uint32_t slot : slotsOf(number))
                    m_colours[slot] = 0;
            std::vector<std::uint32_t> left;
            for (const std::uint32_t number : pending) {
                std::uint64_t taken = 0;
                for (const std::uint32_t slot : slotsOf(number))
                    taken |= m_colours[slot];
                const int free = std::countr_one(taken);
                if (free == 64) {
                    left.push_back(number);
                    continue;
                }
                for (const std::uint32_t slot : slotsOf(number))
                    m_colours[slot] |= std::uint64_t{1} << free;
                groups.resize(std::max(groups.size(), first + free + 1));
                groups[first + free].push_back(number);
            }
            pending.swap(left);
        }
        return groups;
    }

    void packGathered(const std::vector<std::uint32_t>& items, std::uint32_t emptySlot)
    {
        for (const auto& group : colour(items.size(), [&](std::uint32_t i) { return m_items[items[i]]; })) {
            for (std::size_t i = 0; i < group.size(); ++i) {
                const std::size_t lane = i % blockSize;
                if (lane == 0)
                    m_blocks.ends.resize(++m_count * N * blockSize, m_layout.offset(emptySlot, 0));
                m_blocks.laneOf[items[group[i]]] = (m_count - 1) * blockSize + lane;
                for (std::size_t end = 0; end < N; ++end)
                    m_blocks.ends[((m_count - 1) * N + end) * blockSize + lane] =
                        m_layout.offset(m_items[items[group[i]]][end], 0);
            }
            if (N == 2 && m_count % 2 == 1) // springs are projected two blocks at a time
                m_blocks.ends.resize(++m_count * N * blockSize, m_layout.offset(emptySlot, 0));
        }
    }

    /// Items that are the same but for their lane make a block. Colouring keeps blocks that wait on each
    /// other apart, so that the processor can overlap them.
    void packRuns(const std::vector<std::uint32_t>& items)
    {
        std::vector<Slots> runs;
        std::vector<std::bitset<blockSize>> taken; // a sewn rope joins the same knots as the cloth under it
        std::vector<std::vector<std::uint32_t>> runsFrom(m_layout.slotsPerStage / blockSize);
        std::vector<std::uint32_t> places; // run x blockSize + lane
        for (const std::uint32_t item : items) {
            Slots starts = m_items[item];
            const std::uint32_t lane = std::min(starts.front() % blockSize, starts.back() % blockSize);
            for (std::uint32_t& slot : starts)
                slot -= lane;
            std::vector<std::uint32_t>& known = runsFrom[starts[0] % m_layout.slotsPerStage / blockSize];
            auto run = std::ranges::find_if(
                known, [&](std::uint32_t number) { return runs[number] == starts && !taken[number][lane]; });
            if (run == known.end()) {
                run = known.insert(run, runs.size());
                runs.push_back(starts);
                taken.emplace_back();
            }
            taken[*run].set(lane);
            places.push_back(*run * blockSize + lane);
        }

        std::vector<std::uint32_t> blockOf(runs.size());
        const auto wholeBlocks = [&](std::uint32_t run) {
            Slots blocks = runs[run];
            for (std::uint32_t& slot : blocks)
                slot /= blockSize;
            return blocks;
        };
        for (const auto& group : colour(runs.size(), wholeBlocks)) {
            for (const std::uint32_t run : group) {
                blockOf[run] = m_count++;
                for (const std::uint32_t slot : runs[run])
                    m_blocks.ends.push_back(m_layout.offset(slot, 0));
            }
        }
        for (std::size_t i = 0; i < items.size(); ++i)
            m_blocks.laneOf[items[i]] = blockOf[places[i] / blockSize] * blockSize + places[i] % blockSize;
    }

    LiveLayout& m_layout;
    LiveLayout::Blocks& m_blocks;
    std::vector<Slots> m_items;
    std::vector<std::uint64_t> m_colours;
    std::uint32_t m_count = 0;
};

/// Raises `lag` to the most stages that one of them spans.
template <class Element>
auto slotsOf(const std::vector<Element>& elements, const LiveLayout& layout, int& lag)
{
    std::vector<decltype(Element::knots)> all(elements.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        std::ranges::transform(elements[i].knots, all[i].begin(),
                               [&](Knot knot) { return layout.slotOf[knot]; });
        const auto [low, high] = std::ranges::minmax(all[i]);
        lag = std::max(lag, layout.stageOf(high) - layout.stageOf(low));
    }
    return all;
}

} // namespace

LiveLayout::LiveLayout(const Structure& structure)
    : woven(isWoven(structure.topology->shape)), slotOf(structure.masses.size())
{
    if (woven)
        placeWoven(structure.topology->shape, *this);
    else
        placeGathered(*structure.topology, *this);

    // A knot must have all of its forces of bending before any of its springs is projected. Otherwise each
    // row amplifies the noise of the one before, and fine cloth crumples by itself.
    int lag = 0;
    auto ofHinges = slotsOf(structure.hinges, *this, lag);
    auto ofTwists = slotsOf(structure.twists, *this, lag);
    auto ofPlates = slotsOf(structure.plates, *this, lag);
    const std::size_t knotStages = stageOf(std::ranges::max(slotOf)) + 1;
    stages.resize(knotStages + lag + 1);
    for (std::size_t stage = 0; stage < stages.size(); ++stage)
        stages[stage].knotBlock = std::min(stage, knotStages) * slotsPerStage / blockSize;
    Packer<3>(*this, hinges, std::move(ofHinges)).pack(&Stage::hingeBlock, 0);
    if (!ofTwists.empty())
        Packer<4>(*this, faces, std::move(ofTwists)).pack(&Stage::faceBlock, 0);
    else if (!ofPlates.empty())
        Packer<6>(*this, faces, std::move(ofPlates)).pack(&Stage::faceBlock, 0);

    std::vector<Packer<2>::Slots> pairs(structure.springs.size());
    std::ranges::transform(structure.springs, pairs.begin(), [&](const Spring& spring) {
        return std::array{slotOf[spring.ends.a], slotOf[spring.ends.b]};
    });
    Packer<2>(*this, springs, std::move(pairs)).pack(&Stage::springBlock, lag);
}

} // namespace knotwork
