// The multifrontal method (Liu, SIAM Review 34, 1992). Each part of the dissection factorises its own knots
// in a dense panel, and hands what that does to its border up to the part that it is half of.
#include "core/physics/statics/StiffnessMatrix.h"

#include "core/physics/statics/Dissection.h"
#include "core/physics/statics/FrontKernel.h"

#include <hwy/aligned_allocator.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <sys/mman.h>

namespace knotwork {

struct Front {
    /// A link's block in the panel.
    struct Entry {
        std::uint32_t link;
        std::uint32_t row, column; ///< slots
        bool isTransposed;
    };

    /// A row of knots: the pivots, the gap that fills their last strip, and the border.
    [[nodiscard]] std::size_t borderSlot() const { return panel.pivotStrips() * Panel::stripKnots; }
    [[nodiscard]] std::uint32_t slotOf(Dissection::Rank rank) const
    {
        return rank < part->end
                   ? rank - part->cut
                   : borderSlot() + (std::ranges::lower_bound(part->border, rank) - part->border.begin());
    }
    [[nodiscard]] std::size_t inPanel(std::size_t slot) const
    {
        return slot / Panel::stripKnots * panel.pivots * Panel::knotColumns + 3 * (slot % Panel::stripKnots);
    }
    [[nodiscard]] std::size_t triangleSize() const
    {
        return Panel::inTriangle(Panel::stripsFor(panel.border));
    }

    const Dissection::Part* part = nullptr;
    Panel panel;
    double* triangle = nullptr; ///< what is handed up
    double* rows = nullptr;     ///< of a solve
    bool isShared = false;
    std::vector<Entry> entries;
    std::vector<std::uint32_t> slotsAbove; ///< of its border
    std::vector<Front> halves;
};

namespace {

constexpr std::size_t leastSharedKnots = 150; ///< of a part whose halves go to two workers
constexpr std::size_t sharedParts = 32;       ///< at most about, since each needs memory of its own
constexpr std::size_t leastSharedStrips = 16; ///< of a border that several workers reduce

/// Touching fresh memory in small pages takes a quarter of a short solve. The system is free to decline.
void askForHugePages(void* memory, std::size_t bytes)
{
    constexpr std::size_t hugePage = 2 << 20;
    if (std::align(hugePage, hugePage, memory, bytes))
        madvise(memory, bytes / hugePage * hugePage, MADV_HUGEPAGE);
}

std::size_t inTriangle(std::size_t row)
{
    return Panel::inTriangle(row / Panel::stripKnots) + 3 * (row % Panel::stripKnots);
}

void addBlock(double* to, const double* from, std::size_t fromStride)
{
    for (std::size_t column = 0; column < 3; ++column) {
        const double* source = from + column * fromStride;
        double* target = to + column * Panel::stripRows;
        const glm::dvec3 sum =
            glm::dvec3(target[0], target[1], target[2]) + glm::dvec3(source[0], source[1], source[2]);
        target[0] = sum.x;
        target[1] = sum.y;
        target[2] = sum.z;
    }
}

template <class Visit>
void forEachNumber(std::size_t first, std::size_t end, bool isShared, const Visit& visit)
{
    if (isShared)
        tbb::parallel_for(first, end, visit);
    for (std::size_t i = first; i < end && !isShared; ++i)
        visit(i);
}

template <class Visit>
void forEachHalf(Front& front, const Visit& visit)
{
    forEachNumber(0, front.halves.size(), front.isShared, [&](std::size_t i) { visit(front.halves[i]); });
}

/// Adds a half's triangle to the front: the columns of the front's pivots, or else those of its border.
void takeOver(const Front& front, const Front& half, bool ofPivots)
{
    const std::vector<std::uint32_t>& slots = half.slotsAbove;
    const std::size_t border = front.borderSlot();
    const std::size_t pivots = std::ranges::lower_bound(slots, border) - slots.begin();
    const std::size_t first = ofPivots ? 0 : pivots;
    const std::size_t shift = ofPivots ? 0 : border;
    forEachNumber(first, slots.size(), Panel::stripsFor(slots.size()) >= 2 * leastSharedStrips,
                  [&](std::size_t row) {
                      double* to = ofPivots ? front.panel.values + front.inPanel(slots[row])
                                            : front.triangle + inTriangle(slots[row] - border);
                      const double* from = half.triangle + inTriangle(row);
                      const std::size_t end = ofPivots ? std::min(pivots, row + 1) : row + 1;
                      for (std::size_t column = first; column < end; ++column)
                          addBlock(to + (slots[column] - shift) * Panel::knotColumns,
                                   from + column * Panel::knotColumns, Panel::stripRows);
                  });
}

} // namespace

class StiffnessMatrix::Factor {
public:
    Factor(const std::vector<bool>& isFree, std::span<const Thread> links) : m_dissection(isFree, links)
    {
        analyse(m_whole, m_dissection.whole, Adjacency(isFree.size(), links), links);
        Sizes sizes;
        const std::size_t triangles = place(m_whole, sizes, 0);
        const std::size_t count = sizes.panels + sizes.rows + triangles + 1;
        m_memory = hwy::AllocateAligned<double>(count);
        if (!m_memory)
            throw std::bad_alloc();
        askForHugePages(m_memory.get(), count * sizeof(double));
        Sizes next{0, sizes.panels};
        place(m_whole, next, sizes.panels + sizes.rows);
    }

    bool factorise(const StiffnessMatrix& matrix)
    {
        m_isDefinite = true;
        factorise(m_whole, matrix);
        return m_isDefinite;
    }

    void solve(std::span<const glm::dvec3> forces, std::span<glm::dvec3> moves)
    {
        goForwards(m_whole, forces);
        goBackwards(m_whole, moves);
    }

private:
    struct Sizes {
        std::size_t panels = 0, rows = 0;
    };

    void analyse(Front& front, const Dissection::Part& part, const Adjacency& adjacency,
                 std::span<const Thread> links)
    {
        front.part = &part;
        front.panel = {.pivots = part.end - part.cut, .border = part.border.size()};
        front.isShared =
            part.end - part.first > std::max(leastSharedKnots, m_dissection.order.size() / sharedParts);
        for (Dissection::Rank rank = part.cut; rank < part.end; ++rank) {
            const Knot knot = m_dissection.order[rank];
            for (const ThreadNumber link : adjacency.at(knot))
                if (const auto other = m_dissection.rankOf[links[link].other(knot)];
                    other > rank && other != Dissection::none)
                    front.entries.push_back(
                        {link, front.slotOf(other), rank - part.cut, links[link].a == knot});
        }
        front.halves.resize(part.halves.size());
        forEachNumber(0, part.halves.size(), front.isShared, [&](std::size_t i) {
            analyse(front.halves[i], part.halves[i], adjacency, links);
            for (const Dissection::Rank rank : part.halves[i].border)
                front.halves[i].slotsAbove.push_back(front.slotOf(rank));
        });
    }

    /// Shares out the memory. Triangles lie on a stack, whose highest top is returned.
    std::size_t place(Front& front, Sizes& next, std::size_t top) const
    {
        const auto at = [&](std::size_t offset) { return m_memory ? m_memory.get() + offset : nullptr; };
        front.triangle = at(top);
        top += front.triangleSize();
        std::size_t highest = top;
        for (Front& half : front.halves) {
            highest = std::max(highest, place(half, next, top));
            top = front.isShared ? highest : top + half.triangleSize();
        }
        front.panel.values = at(next.panels);
        front.rows = at(next.rows);
        next.panels += front.panel.size();
        next.rows += front.panel.strips() * Panel::stripRows;
        return highest;
    }

    void gather(const Front& front, const StiffnessMatrix& matrix) const
    {
        const auto add = [&](std::size_t row, std::size_t column, const glm::dmat3& block) {
            addBlock(front.panel.values + front.inPanel(row) + column * Panel::knotColumns,
                     reinterpret_cast<const double*>(&block), 3);
        };
        std::fill_n(front.panel.values, front.panel.size(), 0.0);
        for (std::size_t slot = 0; slot < front.panel.pivots; ++slot)
            add(slot, slot, matrix.ofKnots[m_dissection.order[front.part->cut + slot]]);
        for (const auto& [link, row, column, isTransposed] : front.entries)
            add(row, column, isTransposed ? glm::transpose(matrix.ofLinks[link]) : matrix.ofLinks[link]);
        for (const Front& half : front.halves)
            takeOver(front, half, true);
    }

    void factorise(Front& front, const StiffnessMatrix& matrix)
    {
        forEachHalf(front, [&](Front& half) { factorise(half, matrix); });
        if (!m_isDefinite)
            return;
        gather(front, matrix);
        const Panel& panel = front.panel;
        for (std::size_t strip = 0; strip < panel.pivotStrips(); ++strip) {
            if (!factoriseStrip(panel, strip)) {
                m_isDefinite = false;
                return;
            }
        }
        const std::size_t strips = Panel::stripsFor(panel.border);
        forEachNumber(panel.pivotStrips(), panel.strips(), strips >= leastSharedStrips,
                      [&](std::size_t strip) { factoriseStrip(panel, strip); });
        forEachNumber(0, strips, strips >= leastSharedStrips,
                      [&](std::size_t strip) { reduceStrip(panel, strip, front.triangle); });
        for (const Front& half : front.halves)
            takeOver(front, half, false);
    }

    void goForwards(Front& front, std::span<const glm::dvec3> forces) const
    {
        forEachHalf(front, [&](Front& half) { goForwards(half, forces); });
        std::fill_n(front.rows, front.panel.strips() * Panel::stripRows, 0.0);
        for (std::size_t slot = 0; slot < front.panel.pivots; ++slot)
            for (int axis = 0; axis < 3; ++axis)
                front.rows[3 * slot + axis] = forces[m_dissection.order[front.part->cut + slot]][axis];
        for (const Front& half : front.halves)
            for (std::size_t i = 0; i < half.slotsAbove.size(); ++i)
                for (std::size_t axis = 0; axis < 3; ++axis)
                    front.rows[3 * std::size_t{half.slotsAbove[i]} + axis] +=
                        half.rows[3 * (half.borderSlot() + i) + axis];
        substituteForwards(front.panel, front.rows);
    }

    void goBackwards(Front& front, std::span<glm::dvec3> moves) const
    {
        for (std::size_t i = 0; i < front.panel.border; ++i)
            for (int axis = 0; axis < 3; ++axis)
                front.rows[3 * (front.borderSlot() + i) + axis] =
                    moves[m_dissection.order[front.part->border[i]]][axis];
        substituteBackwards(front.panel, front.rows);
        for (std::size_t slot = 0; slot < front.panel.pivots; ++slot)
            for (int axis = 0; axis < 3; ++axis)
                moves[m_dissection.order[front.part->cut + slot]][axis] = front.rows[3 * slot + axis];
        forEachHalf(front, [&](Front& half) { goBackwards(half, moves); });
    }

    Dissection m_dissection;
    Front m_whole;
    hwy::AlignedFreeUniquePtr<double[]> m_memory; // NOLINT(modernize-avoid-c-arrays): Highway's type
    std::atomic<bool> m_isDefinite = true;
};

StiffnessMatrix::StiffnessMatrix(const std::vector<bool>& isFree, std::vector<Thread> links)
    : ofKnots(isFree.size()),
      ofLinks(links.size()),
      m_links(std::move(links)),
      m_factor(std::make_unique<Factor>(isFree, m_links))
{
}

StiffnessMatrix::~StiffnessMatrix() = default;

bool StiffnessMatrix::factorise()
{
    for (std::size_t link = 0; link < m_links.size(); ++link) {
        if (m_links[link].a == m_links[link].b) {
            ofKnots[m_links[link].a] += ofLinks[link] + glm::transpose(ofLinks[link]);
            ofLinks[link] = glm::dmat3(0);
        }
    }
    return m_factor->factorise(*this);
}

std::vector<glm::dvec3> StiffnessMatrix::solve(std::span<const glm::dvec3> forces)
{
    std::vector<glm::dvec3> moves(forces.size(), glm::dvec3(0));
    m_factor->solve(forces, moves);
    return moves;
}

} // namespace knotwork
