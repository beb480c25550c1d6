#include "core/physics/statics/Freedom.h"

namespace knotwork {

Freedom::Freedom(const StaticProblem& problem, std::span<const RingSeat> seats,
                 std::span<const glm::dvec3> loads)
    : isFree(loads.size(), true), isAdrift(loads.size())
{
    const Topology& topology = *problem.structure.topology;
    std::vector<Thread> links;
    for (const auto& [ends, thread] :
         piecesOf(topology.intactThreads(problem.severed), topology.threads, seats))
        links.push_back(ends);
    std::vector<const Hold*> pinOf(loads.size());
    for (const Hold& pin : problem.pins) {
        pinOf[pin.knot] = &pin;
        isFree[pin.knot] = pin.isOnRail();
    }

    const Adjacency adjacency(loads.size(), links);
    std::vector<bool> seen(loads.size());
    for (Knot start = 0; start < loads.size(); ++start) {
        const std::vector<Knot> part = seen[start] ? std::vector<Knot>() : adjacency.spread(start, seen);
        if (std::ranges::any_of(part, [&](Knot knot) { return !isFree[knot]; }))
            continue;
        glm::dmat3 held(0);
        glm::dvec3 pull(0);
        double size = 0;
        for (const Knot knot : part) {
            held += pinOf[knot] ? glm::dmat3(1) - pinOf[knot]->slides : glm::dmat3(0);
            pull += loads[knot];
            size += glm::length(loads[knot]);
            isAdrift[knot] = true;
        }
        // What is left of the pull is that along the directions in which nothing holds the part.
        constexpr double weak = 1e-9;
        const glm::dvec3 left = weak * (glm::inverse(held + glm::dmat3(weak)) * pull);
        const bool hasPins = held != glm::dmat3(0);
        if (hasPins ? glm::length(left) > 1e-5 * size : size > 0) {
            trouble.kind = hasPins && trouble.kind != Trouble::Kind::Unheld ? Trouble::Kind::SlidesAway
                                                                            : Trouble::Kind::Unheld;
            trouble.knots.insert(trouble.knots.end(), part.begin(), part.end());
        }
        if (!hasPins && !part.empty())
            isFree[start] = false;
    }
    std::ranges::sort(trouble.knots);
}

} // namespace knotwork
