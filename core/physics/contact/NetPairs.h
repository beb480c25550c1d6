#pragma once

#include "core/physics/contact/Contact.h"
#include "core/physics/contact/PatchTree.h"

namespace knotwork {

/// Finds where nets may touch themselves and each other during a slice: a knot on a triangle, or an edge on
/// an edge. It keeps nothing from one slice to the next but its memory.
class NetPairs {
public:
    explicit NetPairs(const Shell& shell);

    void find(const Motion& motion, std::vector<Contact<4>>& contacts);

private:
    void sweep(const Motion& motion);

    const Shell& m_shell;
    PatchTree m_tree;
    std::vector<glm::vec4> m_from, m_to, m_built; ///< see SweptKnots
    std::vector<std::vector<Contact<4>>> m_found; ///< by each task
};

} // namespace knotwork
