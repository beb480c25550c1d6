#pragma once

#include "core/physics/contact/Contact.h"
#include "core/physics/contact/Shell.h"

namespace knotwork {

/// Finds where nets touch themselves and each other: a knot on a triangle, or an edge on an edge.
///
/// Pairs are gathered for one slice's moves and a margin beyond, and again when a knot is about to leave
/// that. So none is missed, and a net at rest is searched once a frame.
class NetPairs {
public:
    explicit NetPairs(const Shell& shell);

    /// Forgets the pairs, so that a frame depends on nothing but the poses that it starts from.
    void beginFrame() { m_gatheredAt.clear(); }
    void find(const Motion& motion, int slicesLeft, std::vector<Contact<4>>& contacts);

private:
    struct Box {
        glm::vec3 low{INFINITY};
        glm::vec3 high{-INFINITY};

        void include(const Box& other)
        {
            low = glm::min(low, other.low);
            high = glm::max(high, other.high);
        }
        [[nodiscard]] bool meets(const Box& other) const
        {
            const glm::vec3 gap = glm::max(low - other.high, other.low - high);
            return std::max({gap.x, gap.y, gap.z}) <= 0;
        }
    };
    struct Node {
        Box swept, normals, built; ///< the last with a margin, within which parts count as neighbours
        std::uint32_t first, end;  ///< elements
        std::uint32_t second = 0;  ///< child; the first follows it. 0 for a leaf
        std::uint32_t leaf = 0;
        int layer; ///< -1 if it has several
    };
    struct Item {
        Shell::Element element;
        glm::vec3 built;
    };
    /// What is tested of each pair of a leaf's elements, laid out so that the compiler tests several at once.
    struct Leaf {
        static constexpr std::size_t size = 12;
        using Column = std::array<float, size>;
        std::array<Column, 3> low, high, normal, built;
    };
    struct Pair {
        std::array<Knot, 4> knots; ///< a knot and a triangle, or two edges
        bool edges;
        float thickness;
        float wakes; ///< it cannot touch until its knots have travelled this far
    };
    using Task = std::array<std::uint32_t, 2>;

    std::uint32_t build(std::uint32_t first, std::uint32_t end);
    void refit(const Motion& motion);
    void gather(const Motion& motion, int slicesLeft);
    template <class Visit>
    void split(const Task& task, const Visit& visit) const;
    [[nodiscard]] bool mayTouch(const Task& task) const;
    void search(const Task& task, const Motion& motion, std::vector<Pair>& pairs) const;
    void pairUp(const Item& a, const Item& b, const glm::mat3& axes, const Motion& motion,
                std::vector<Pair>& pairs) const;

    const Shell& m_shell;
    std::vector<Item> m_items;
    std::vector<Node> m_nodes;
    std::vector<glm::vec3> m_gatheredAt; ///< the knots at the end of that slice
    std::vector<Leaf> m_leaves;
    std::vector<float> m_reaches; ///< of each layer: the most clearance that any of its parts keeps
    std::vector<glm::vec3> m_lastAt;
    std::vector<float> m_margins;   ///< of each layer
    std::vector<float> m_travelled; ///< by each knot since then
    std::vector<float> m_steps;     ///< the length of each knot's move
    std::vector<std::vector<Pair>> m_pairs;
    std::vector<std::vector<Contact<4>>> m_found;
};

} // namespace knotwork
