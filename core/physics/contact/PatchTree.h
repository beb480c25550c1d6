#pragma once

#include "core/physics/contact/PatchKernel.h"
#include "core/physics/contact/Shell.h"

namespace knotwork {

/// The elements of a Shell in leaves of 16, those in branches of 16, and so on. Each net has a tree, all of
/// one depth, and they keep the form in which the nets were built.
class PatchTree {
public:
    /// Two nodes of leaves.
    struct Branches {
        std::uint32_t one, other;
        bool ofOneNet;
    };

    explicit PatchTree(const Shell& shell);

    void fit(const SweptKnots& knots);
    /// Those that may touch, in an order that depends on nothing else.
    [[nodiscard]] std::vector<Branches> meetingBranches() const;
    /// Their elements that may touch. An element that is a thread is also paired with itself.
    [[nodiscard]] std::vector<PartPair> pairElements(std::span<const Branches> meeting,
                                                     const SweptKnots& knots) const;
    [[nodiscard]] const Shell::Element& element(std::uint32_t number) const { return m_elements[number]; }

private:
    struct Level {
        std::vector<PatchNode> nodes;
        std::vector<std::uint32_t> firsts; ///< of each net's nodes, and one more
    };

    /// A node of elements. Bounding them again when they are needed takes less time than fetching the bounds.
    struct Leaf {
        ElementBlock elements;
        std::array<Lanes, 3> built;
        float extent;
        std::uint32_t first;
        unsigned used;
    };

    static Level levelOver(std::span<const Patch> parts, std::span<const std::uint32_t> firsts);
    void fitBranch(PatchNode& branch, const SweptKnots& knots) const;
    void unfold(const PatchNode& branch, std::uint32_t leaf, const SweptKnots& knots, PatchNode& node) const;

    const Shell& m_shell;
    std::vector<Shell::Element> m_elements;
    std::vector<Leaf> m_leaves;
    std::vector<Level> m_levels; ///< the branches, which are nodes of leaves, and so on to the roots
};

} // namespace knotwork
