#include "core/physics/contact/NetPairs.h"

#include "core/physics/contact/PairKernel.h"

#include <bit>
#include <tbb/parallel_for.h>

namespace knotwork {
namespace {

// Threads and other contacts may take a knot further than it is going by itself.
constexpr float spareClearance = 0.4F;
constexpr float spareMove = 0.5F; ///< of its move, or at most of its thickness

constexpr float longestMove =
    3; ///< spacings; a net that is flying apart would pair everything with everything
constexpr std::size_t branchesPerTask = 24;

/// Collects pairs of one kind, and measures them a block at a time.
class PairQueue {
public:
    PairQueue(const SweptKnots& knots, PairKind kind, std::vector<Contact<4>>& contacts)
        : m_knots(knots), m_kind(kind), m_contacts(contacts)
    {
    }

    void add(const std::array<Knot, 4>& knots, bool areNeighbours)
    {
        for (std::size_t i = 0; i < knots.size(); ++i)
            m_pairs[i][m_count] = SweptKnots::stride * knots[i];
        m_neighbours |= (areNeighbours ? 1U : 0U) << m_count;
        if (++m_count == blockSize)
            flush();
    }

    void flush()
    {
        if (m_count == 0)
            return;
        PairMeasures measures;
        unsigned found =
            measurePairs(m_knots, m_kind, m_pairs, m_neighbours, measures) & ((1U << m_count) - 1);
        for (; found != 0; found &= found - 1) {
            const int lane = std::countr_zero(found);
            Contact<4>& contact = m_contacts.emplace_back(Contact<4>{
                .normal = {measures.normal[0][lane], measures.normal[1][lane], measures.normal[2][lane]},
                .gap = measures.gap[lane],
                .clearance = measures.clearance[lane]});
            for (std::size_t i = 0; i < contact.knots.size(); ++i) {
                contact.knots[i] = m_pairs[i][lane] / SweptKnots::stride;
                contact.weights[i] = measures.weights[i][lane];
            }
        }
        m_count = m_neighbours = 0;
    }

private:
    SweptKnots m_knots;
    PairKind m_kind;
    std::vector<Contact<4>>& m_contacts;
    std::array<KnotOffsets, 4> m_pairs{};
    unsigned m_count = 0;
    unsigned m_neighbours = 0;
};

/// Adds those of one element's own knots that are no corners of the other.
void pairKnots(const Shell::Element& own, const Shell::Element& face, bool areNeighbours, PairQueue& queue)
{
    const auto [a, b, c] = face.knots;
    for (unsigned owned = face.isTriangle() ? own.ownedKnots : 0; owned != 0; owned &= owned - 1)
        if (const Knot knot = own.knots[std::countr_zero(owned)]; knot != a && knot != b && knot != c)
            queue.add({knot, a, b, c}, areNeighbours);
}

/// Adds their own sides that share no knot.
void pairSides(const Shell::Element& one, const Shell::Element& other, bool areNeighbours, PairQueue& queue)
{
    for (unsigned own = one.ownedSides; own != 0; own &= own - 1) {
        const auto [a, b] = one.side(std::countr_zero(own));
        for (unsigned theirs = other.ownedSides; theirs != 0; theirs &= theirs - 1)
            if (const auto [c, d] = other.side(std::countr_zero(theirs));
                a != c && a != d && b != c && b != d)
                queue.add({a, b, c, d}, areNeighbours);
    }
}

void findBetween(std::span<const PartPair> pairs, const PatchTree& tree, const SweptKnots& knots,
                 std::vector<Contact<4>>& contacts)
{
    PairQueue onFaces(knots, PairKind::KnotOnFace, contacts);
    PairQueue onSides(knots, PairKind::SideOnSide, contacts);
    PairQueue onThreads(knots, PairKind::ThreadOnEdge, contacts);
    std::array<KnotOffsets, 6> corners{};
    for (std::size_t first = 0; first < pairs.size(); first += blockSize) {
        const std::span block = pairs.subspan(first, std::min(blockSize, pairs.size() - first));
        for (std::size_t lane = 0; lane < block.size(); ++lane) {
            for (std::size_t i = 0; i < 3; ++i) {
                corners[i][lane] = SweptKnots::stride * tree.element(block[lane].one).knots[i];
                corners[3 + i][lane] = SweptKnots::stride * tree.element(block[lane].other).knots[i];
            }
        }
        for (unsigned near = sieveElements(knots, corners) & ((1U << block.size()) - 1); near != 0;
             near &= near - 1) {
            const PartPair& pair = block[std::countr_zero(near)];
            const Shell::Element& one = tree.element(pair.one);
            const Shell::Element& other = tree.element(pair.other);
            pairKnots(one, other, pair.areNeighbours, onFaces);
            pairKnots(other, one, pair.areNeighbours, onFaces);
            pairSides(one, other, pair.areNeighbours,
                      one.isTriangle() && other.isTriangle() ? onSides : onThreads);
        }
    }
    for (PairQueue* queue : {&onFaces, &onSides, &onThreads})
        queue->flush();
}

} // namespace

NetPairs::NetPairs(const Shell& shell)
    : m_shell(shell), m_tree(shell), m_from(shell.built.size()), m_to(m_from), m_built(m_from)
{
    std::ranges::transform(shell.built, m_built.begin(),
                           [](const glm::vec3& place) { return glm::vec4(place, 0); });
}

void NetPairs::sweep(const Motion& motion)
{
    for (const Shell::Span& span : m_shell.spans) {
        for (Knot knot = span.first; knot < span.end; ++knot) {
            const float clearance = span.featureShare * m_shell.clearances[knot];
            const float step = glm::length(motion.move[knot]);
            const float most = longestMove * span.spacing;
            m_from[knot] = {motion.at[knot], clearance};
            m_to[knot] = {motion.at[knot] + (step > most ? most / step : 1) * motion.move[knot],
                          (1 + spareClearance) * clearance + spareMove * std::min(step, span.thickness)};
        }
    }
}

void NetPairs::find(const Motion& motion, std::vector<Contact<4>>& contacts)
{
    sweep(motion);
    const SweptKnots knots{&m_from[0].x, &m_to[0].x, &m_built[0].x};
    m_tree.fit(knots);
    // The search is cut into the same tasks for any number of workers, so the contacts come in one order.
    const std::vector<PatchTree::Branches> meeting = m_tree.meetingBranches();
    const std::size_t tasks = (meeting.size() + branchesPerTask - 1) / branchesPerTask;
    m_found.resize(std::max(m_found.size(), tasks));
    tbb::parallel_for(std::size_t{0}, tasks, [&](std::size_t task) {
        const std::span rest = std::span(meeting).subspan(task * branchesPerTask);
        m_found[task].clear();
        findBetween(m_tree.pairElements(rest.first(std::min(rest.size(), branchesPerTask)), knots), m_tree,
                    knots, m_found[task]);
    });
    for (const std::vector<Contact<4>>& found : std::span(m_found).first(tasks))
        contacts.insert(contacts.end(), found.begin(), found.end());
}

} // namespace knotwork
