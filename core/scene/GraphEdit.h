#pragma once

#include "core/scene/Scene.h"

namespace knotwork {

/// Adds knots and threads to a net, and takes them out. The net becomes a free form, and all that it keeps
/// stays where it was, both as built and as posed. Places are the world's.
class GraphEdit {
public:
    /// Where a knot is built, and where it is now.
    struct Place {
        glm::dvec3 built, posed;

        [[nodiscard]] Place towards(const Place& other, double share) const
        {
            return {glm::mix(built, other.built, share), glm::mix(posed, other.posed, share)};
        }
    };

    /// How far along a line its nearest point to this one lies, from 0 to 1.
    static double shareAlong(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec3& point)
    {
        return std::clamp(glm::dot(point - from, to - from) / (glm::dot(to - from, to - from) + 1e-300), 0.0,
                          1.0);
    }

    /// A net without a graph is taken to have no knots yet.
    explicit GraphEdit(Object& net);

    [[nodiscard]] const Graph& graph() const { return m_graph; }
    [[nodiscard]] Place placeOf(Knot knot) const
    {
        return {m_object.position + m_graph.knots[knot], m_posed[knot]};
    }
    /// A number that no rope has yet.
    [[nodiscard]] std::uint32_t newRope() const;

    Knot addKnot(const Place& place);
    ThreadNumber addThread(const Thread& ends, std::uint32_t rope);
    /// Returns the new knot, which is that share of the way along it.
    Knot split(ThreadNumber thread, double share);
    void moveEnd(ThreadNumber thread, Knot from, Knot to);
    /// Takes out these sorted knots, with their threads, pins, loads and rings. At least one must be left.
    void remove(std::span<const Knot> knots);
    /// Puts the result into the net.
    void finish();

private:
    void dropBrokenFaces();

    Object& m_object;
    Net& m_net;
    Graph m_graph;
    std::vector<glm::dvec3> m_posed;
    std::vector<ThreadNumber> m_torn;
};

} // namespace knotwork
