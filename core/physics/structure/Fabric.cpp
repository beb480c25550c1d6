#include "core/physics/structure/Fabric.h"

#include "core/physics/structure/Loss.h"

#include <algorithm>
#include <map>

namespace knotwork {
namespace {

constexpr double leastPushing = 0.005; ///< so that cloth without shear still keeps its size
constexpr double straightEnough = 50;  ///< degrees, by which a ribbon may turn and still resist bending
constexpr double leastArea = 0.05;     ///< of the square of a thread's length, that a sliver counts for

/// Pushed together, a weave buckles between its crossings about as easily as it skews. Without that, faces
/// that are wider than a fold would lock, and crumple like paper.
double pushingOf(const Fabric& fabric, double stretch)
{
    return std::clamp(4 * fabric.shear / stretch, leastPushing, 1.0);
}

/// For each thread, whether it is weft. A graph's first rope is, and ropes that cross are of different kinds.
std::vector<bool> weftThreads(const Topology& topology, const Adjacency& adjacency)
{
    std::vector<bool> isWeft(topology.threads.size());
    std::map<std::uint32_t, std::vector<ThreadNumber>> ropes;
    for (ThreadNumber thread = 0; thread < isWeft.size(); ++thread)
        if (topology.ropeOf(thread) != 0)
            ropes[topology.ropeOf(thread)].push_back(thread);
    std::vector<std::pair<std::vector<ThreadNumber>, bool>> open;
    const auto reach = [&](std::uint32_t rope, bool asWeft) {
        if (auto found = ropes.extract(rope))
            open.emplace_back(std::move(found.mapped()), asWeft);
    };
    while (!ropes.empty() || !open.empty()) {
        if (open.empty())
            reach(ropes.begin()->first, true);
        const auto [threads, areWeft] = std::move(open.back());
        open.pop_back();
        for (const ThreadNumber thread : threads) {
            isWeft[thread] = areWeft;
            for (const Knot end : {topology.threads[thread].a, topology.threads[thread].b})
                for (const ThreadNumber other : adjacency.at(end))
                    reach(topology.ropeOf(other), !areWeft);
        }
    }
    return isWeft;
}

class Weaver {
public:
    Weaver(const std::shared_ptr<const Topology>& topology, const Fabric& fabric, double slack)
        : structure{.topology = topology, .isFabric = true, .retardation = bendingRetardation(fabric.loss)},
          m_topology(*topology),
          m_fabric(fabric),
          m_slack(slack),
          m_rest(topology->shape.builtPositions<glm::dvec3>()),
          m_adjacency(m_rest.size(), topology->threads),
          m_areas(topology->threads.size()),
          m_moduli(topology->threads.size(), fabric.stretch),
          m_isRibbon(topology->threads.size(), true),
          m_isBraced(topology->threads.size())
    {
        for (glm::dvec3& place : m_rest)
            place *= 1 + slack;
        if (fabric.weftStretch) {
            const std::vector<bool> isWeft = weftThreads(m_topology, m_adjacency);
            for (ThreadNumber thread = 0; thread < isWeft.size(); ++thread)
                m_moduli[thread] = isWeft[thread] ? *fabric.weftStretch : fabric.stretch;
        }
        structure.masses.resize(m_rest.size());
        for (const Face& face : m_topology.faces)
            shareOut(face);
        addRibbons();
        addSprings();
        addBending();
    }

    Structure structure;

private:
    [[nodiscard]] double areaOf(const Face& face) const
    {
        return glm::length(face.areaVector([&](Knot knot) { return m_rest[knot]; }));
    }
    [[nodiscard]] double lengthOf(ThreadNumber thread) const
    {
        return m_topology.unstressedLength(thread, m_slack);
    }
    [[nodiscard]] double widthOf(ThreadNumber thread) const { return m_areas[thread] / lengthOf(thread); }
    [[nodiscard]] glm::dvec3 spanOf(const Thread& ends) const { return m_rest[ends.b] - m_rest[ends.a]; }

    /// The shares make a lattice of squares, or of equilateral triangles, exactly as stiff as the cloth.
    void shareOut(const Face& face)
    {
        const double area = areaOf(face);
        std::optional<ThreadNumber> yarn;
        std::array<ThreadNumber, 4> sides{};
        for (int i = 0; i < face.size(); ++i) {
            structure.masses[face.knots[i]] += area / face.size() * m_fabric.massPerArea / 1000;
            sides.at(i) = m_adjacency.between(face.side(i));
            if (sides.at(i) != Adjacency::missing && m_topology.ropeOf(sides.at(i)) != 0)
                yarn = sides.at(i);
        }
        for (const ThreadNumber side : std::span(sides).first(face.size())) {
            if (side == Adjacency::missing)
                continue;
            m_areas[side] += face.size() == 4 ? area / 2 : area;
            m_isRibbon[side] = false;
            if (yarn && m_topology.ropeOf(side) == 0)
                m_moduli[side] = offGrain(side, *yarn);
            else if (face.size() == 4)
                m_isBraced[side] = true;
        }
    }

    /// Where a weave is cut at an angle to its yarn, the edge stretches by skewing it (Kilby, 1963).
    [[nodiscard]] double offGrain(ThreadNumber edge, ThreadNumber yarn) const
    {
        const glm::dvec3 a = spanOf(m_topology.threads[edge]);
        const glm::dvec3 b = spanOf(m_topology.threads[yarn]);
        const double along =
            glm::dot(a, b) * glm::dot(a, b) / std::max(glm::dot(a, a) * glm::dot(b, b), 1e-300);
        const double across = 1 - along;
        const double weft = m_fabric.weftStretch.value_or(m_fabric.stretch);
        const double shear = std::max(m_fabric.shear, leastPushing * m_fabric.stretch / 4);
        return 1 / (along * along / m_moduli[yarn] +
                    across * across / (m_fabric.stretch + weft - m_moduli[yarn]) + along * across / shear);
    }

    /// A thread without faces is as wide as the net's spacing.
    void addRibbons()
    {
        for (ThreadNumber thread = 0; thread < m_areas.size(); ++thread) {
            if (m_areas[thread] > 0)
                continue;
            m_areas[thread] = lengthOf(thread) * m_topology.shape.typicalSpacing() * (1 + m_slack);
            for (const Knot end : {m_topology.threads[thread].a, m_topology.threads[thread].b})
                structure.masses[end] += m_areas[thread] / 2 * m_fabric.massPerArea / 1000;
        }
    }

    void addSprings()
    {
        const float relaxing = relaxingShare(m_fabric.loss);
        const double pushing = pushingOf(m_fabric, m_fabric.stretch);
        // A pull along the yarn stretches the diagonals too, in series with the yarn across, which they push
        // together.
        const double diagonals = 2 * m_fabric.shear / (1 + pushing);
        const double across = pushing * m_fabric.stretch;
        const double bracing = diagonals * across / (diagonals + across);
        structure.springs.reserve(m_areas.size() + 2 * m_topology.faces.size());
        for (ThreadNumber thread = 0; thread < m_areas.size(); ++thread) {
            // A thread that is far shorter than its faces are wide would otherwise be as stiff as steel.
            const double width = std::min(widthOf(thread), lengthOf(thread) / leastArea);
            const double modulus =
                std::max(m_moduli[thread] - (m_isBraced[thread] ? bracing : 0), m_moduli[thread] / 2);
            structure.springs.push_back({m_topology.threads[thread], lengthOf(thread), modulus * width,
                                         static_cast<float>(m_fabric.strength * widthOf(thread)), 0, relaxing,
                                         0, static_cast<float>(pushingOf(m_fabric, m_moduli[thread]))});
        }
        for (const Face& face : m_topology.faces) {
            for (int corner = 0; corner < 2 && face.size() == 4; ++corner) {
                const Thread ends{face.knots[corner], face.knots[corner + 2]};
                // A shear by g lengthens one diagonal l by g area / l and shortens the other, and stores
                // shear g^2 area / 2.
                const double length = std::max(glm::length(spanOf(ends)), 1e-9);
                const double perMetre = m_fabric.shear * length * length /
                                        ((1 + pushing) * std::max(areaOf(face), leastArea * length * length));
                structure.springs.push_back(
                    {ends, length, perMetre * length, INFINITY, 0, relaxing, 0, static_cast<float>(pushing)});
            }
        }
    }

    void addBending()
    {
        const bool isWoven = m_topology.shape.isWoven();
        if (isWoven)
            structure.twists = twistsOf(m_topology, m_rest, m_fabric.bending);
        else
            structure.plates = platesOf(m_topology, m_rest, m_fabric.bending, structure.masses);
        for (const auto& [knot, first, second] : continuations(m_rest, m_topology.threads, straightEnough))
            if (isWoven || m_isRibbon[first] || m_isRibbon[second])
                structure.hinges.push_back(Hinge::of(
                    {m_topology.threads[first].other(knot), knot, m_topology.threads[second].other(knot)},
                    {first, second}, structure.springs,
                    m_fabric.bending * (widthOf(first) + widthOf(second)) / 2));
    }

    const Topology& m_topology;
    const Fabric& m_fabric;
    double m_slack;
    std::vector<glm::dvec3> m_rest;
    Adjacency m_adjacency;
    // Of each thread.
    std::vector<double> m_areas;  ///< of the cloth that it answers for
    std::vector<double> m_moduli; // N/m
    std::vector<bool> m_isRibbon;
    std::vector<bool> m_isBraced; ///< by the diagonals of a quad
};

} // namespace

Structure fabricStructure(const std::shared_ptr<const Topology>& topology, const Fabric& fabric, double slack)
{
    return std::move(Weaver(topology, fabric, slack).structure);
}

} // namespace knotwork
