#include "core/physics/contact/PatchTree.h"

#include "core/geometry/Bounds.h"

#include <bit>
#include <tbb/parallel_for.h>
#include <utility>

namespace knotwork {
namespace {

constexpr float neighbourhood = 3;  ///< spacings; parts this close in the net touch only across a sharp fold
constexpr float crushedArea = 0.4F; ///< of a face as it is built

struct BuiltElement {
    Shell::Element element;
    glm::vec3 middle;
};

/// So that each run of 16, of 256 and so on lies close together.
void sortIntoPatches(std::span<BuiltElement> elements)
{
    if (elements.size() <= blockSize)
        return;
    std::size_t run = blockSize;
    while (run * blockSize < elements.size())
        run *= blockSize;
    const std::size_t half = (elements.size() + run - 1) / run / 2 * run;
    Bounds bounds;
    for (const BuiltElement& element : elements)
        bounds.include(element.middle);
    const int axis = bounds.longestAxis();
    std::ranges::nth_element(elements, elements.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const BuiltElement& element) { return element.middle[axis]; });
    sortIntoPatches(elements.first(half));
    sortIntoPatches(elements.subspan(half));
}

/// The number of what is in one of a node's lanes.
std::uint32_t partOf(const PatchNode& node, std::size_t lane)
{
    return node.first + std::min<std::uint32_t>(lane, std::popcount(node.used) - 1);
}

/// All but where it is built.
void setPart(PatchNode& node, std::size_t lane, const Patch& patch)
{
    for (std::size_t axis = 0; axis < 3; ++axis) {
        node.parts.low[axis][lane] = patch.low[axis];
        node.parts.high[axis][lane] = patch.high[axis];
        node.parts.normal[axis][lane] = patch.normal[axis];
    }
    node.parts.spread[lane] = patch.spread;
}

/// So much cloth may overlap itself while it faces one way, as a collar does.
void fitLarge(PatchNode& node)
{
    fitWhole(node);
    node.whole.spread = anyWay;
}

/// The ball round where they are built.
Patch patchRound(std::span<const Patch> parts)
{
    const auto builtOf = [](const Patch& part) {
        return glm::vec3(part.built[0], part.built[1], part.built[2]);
    };
    Bounds bounds;
    for (const Patch& part : parts)
        bounds.include(builtOf(part));
    const glm::vec3 middle = bounds.centre();
    Patch whole{.built = {middle.x, middle.y, middle.z}};
    for (const Patch& part : parts)
        whole.extent = std::max(whole.extent, glm::distance(middle, builtOf(part)) + part.extent);
    return whole;
}

} // namespace

PatchTree::PatchTree(const Shell& shell) : m_shell(shell)
{
    std::vector<BuiltElement> elements;
    elements.reserve(shell.elements.size());
    std::vector<std::uint32_t> firsts(shell.layers.size() + 1);
    for (const Shell::Element& element : shell.elements) {
        const auto [a, b, c] = element.knots;
        elements.push_back({element, (shell.built[a] + shell.built[b] + shell.built[c]) / 3.0F});
        firsts[shell.layerOf[a] + 1] = elements.size();
    }
    for (std::size_t layer = 0; layer < shell.layers.size(); ++layer)
        sortIntoPatches(std::span(elements).subspan(firsts[layer], firsts[layer + 1] - firsts[layer]));
    std::vector<float> extents;
    extents.reserve(shell.spans.size());
    for (const Shell::Span& span : shell.spans) { // a thick cord reaches past several of its own knots
        const float thickest =
            std::ranges::max(std::span(shell.clearances).subspan(span.first, span.end - span.first));
        extents.push_back(std::max(neighbourhood / 2 * span.spacing, span.spacing + 2 * thickest));
    }
    std::vector<Patch> parts;
    parts.reserve(elements.size());
    m_elements.reserve(elements.size());
    for (const auto& [element, middle] : elements) {
        m_elements.push_back(element);
        parts.push_back(
            {.built = {middle.x, middle.y, middle.z}, .extent = extents[shell.layerOf[element.knots[0]]]});
    }
    Level level = levelOver(parts, firsts);
    m_leaves.reserve(level.nodes.size());
    for (const PatchNode& node : level.nodes) {
        Leaf& leaf =
            m_leaves.emplace_back(Leaf{{}, node.parts.built, node.parts.extent[0], node.first, node.used});
        for (std::size_t lane = 0; lane < blockSize; ++lane) {
            const std::array<Knot, 3>& knots = m_elements[partOf(node, lane)].knots;
            for (std::size_t corner = 0; corner < 3; ++corner)
                leaf.elements.corners[corner][lane] = SweptKnots::stride * knots[corner];
            const glm::vec3 first = shell.built[knots[0]];
            const float size =
                glm::length(glm::cross(shell.built[knots[1]] - first, shell.built[knots[2]] - first));
            leaf.elements.crushedSize[lane] = size > 0 ? crushedArea * size : INFINITY;
        }
    }
    while (m_levels.empty() || level.nodes.size() > shell.layers.size()) {
        parts.resize(level.nodes.size());
        std::ranges::transform(level.nodes, parts.begin(), &PatchNode::whole);
        level = m_levels.emplace_back(levelOver(parts, level.firsts));
    }
}

PatchTree::Level PatchTree::levelOver(std::span<const Patch> parts, std::span<const std::uint32_t> firsts)
{
    Level level{.firsts = {0}};
    for (std::size_t layer = 0; layer + 1 < firsts.size(); ++layer) {
        for (std::uint32_t first = firsts[layer]; first < firsts[layer + 1]; first += blockSize) {
            const std::size_t count = std::min<std::size_t>(blockSize, firsts[layer + 1] - first);
            PatchNode& node = level.nodes.emplace_back(PatchNode{
                .whole = patchRound(parts.subspan(first, count)), .first = first, .used = (1U << count) - 1});
            for (std::size_t lane = 0; lane < blockSize; ++lane) {
                const Patch& part = parts[partOf(node, lane)];
                for (std::size_t axis = 0; axis < 3; ++axis)
                    node.parts.built[axis][lane] = part.built[axis];
                node.parts.extent[lane] = part.extent;
            }
        }
        level.firsts.push_back(level.nodes.size());
    }
    return level;
}

void PatchTree::fitBranch(PatchNode& branch, const SweptKnots& knots) const
{
    PatchNode leaf{};
    for (std::size_t lane = 0; lane < blockSize; ++lane) {
        if ((branch.used >> lane & 1) != 0) {
            fitElements(knots, m_leaves[branch.first + lane].elements, leaf);
            fitWhole(leaf);
        }
        setPart(branch, lane, leaf.whole);
    }
    fitLarge(branch);
}

void PatchTree::fit(const SweptKnots& knots)
{
    constexpr std::size_t fittedPerTask = 8;
    std::vector<PatchNode>& branches = m_levels.front().nodes;
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, branches.size(), fittedPerTask),
                      [&](const auto& range) {
                          for (PatchNode& branch : std::span(&branches[range.begin()], range.size()))
                              fitBranch(branch, knots);
                      });
    for (std::size_t level = 1; level < m_levels.size(); ++level) {
        for (PatchNode& node : m_levels[level].nodes) {
            for (std::size_t lane = 0; lane < blockSize; ++lane)
                setPart(node, lane, m_levels[level - 1].nodes[partOf(node, lane)].whole);
            fitLarge(node);
        }
    }
}

std::vector<PatchTree::Branches> PatchTree::meetingBranches() const
{
    const std::vector<Shell::Layer>& layers = m_shell.layers;
    std::vector<Branches> meeting;
    for (std::uint32_t one = 0; one < layers.size(); ++one)
        for (std::uint32_t other = one; other < layers.size(); ++other)
            if (layers[one].selfCollision || layers[other].selfCollision)
                meeting.push_back({one, other, one == other});
    std::vector<PartPair> parts;
    for (std::size_t level = m_levels.size() - 1; level > 0; --level) {
        for (const auto& [one, other, ofOneNet] : std::exchange(meeting, {})) {
            parts.clear();
            pairParts(m_levels[level].nodes[one], m_levels[level].nodes[other], ofOneNet, parts);
            for (const PartPair& pair : parts)
                meeting.push_back({pair.one, pair.other, ofOneNet});
        }
    }
    return meeting;
}

void PatchTree::unfold(const PatchNode& branch, std::uint32_t leaf, const SweptKnots& knots,
                       PatchNode& node) const
{
    const Leaf& own = m_leaves[leaf];
    fitElements(knots, own.elements, node);
    node.parts.built = own.built;
    node.parts.extent.fill(own.extent);
    node.whole = branch.part(leaf - branch.first);
    node.first = own.first;
    node.used = own.used;
    node.holdsElements = true;
}

std::vector<PartPair> PatchTree::pairElements(std::span<const Branches> meeting,
                                              const SweptKnots& knots) const
{
    // The leaves that were last unfolded in each lane of either branch.
    struct Unfolded {
        PatchNode node;
        std::uint32_t leaf = UINT32_MAX;
    };
    std::array<std::array<Unfolded, blockSize>, 2> unfolded;
    const auto nodeOf = [&](const PatchNode& branch, std::uint32_t leaf,
                            std::size_t side) -> const PatchNode& {
        Unfolded& known = unfolded[side][leaf - branch.first];
        if (known.leaf != leaf)
            unfold(branch, leaf, knots, known.node);
        known.leaf = leaf;
        return known.node;
    };
    std::vector<PartPair> leaves;
    std::vector<PartPair> elements;
    for (const Branches& branches : meeting) {
        const PatchNode& one = m_levels.front().nodes[branches.one];
        const PatchNode& other = m_levels.front().nodes[branches.other];
        leaves.clear();
        pairParts(one, other, branches.ofOneNet, leaves);
        for (const PartPair& pair : leaves)
            pairParts(nodeOf(one, pair.one, 0), nodeOf(other, pair.other, &one == &other ? 0 : 1),
                      branches.ofOneNet, elements);
    }
    return elements;
}

} // namespace knotwork
