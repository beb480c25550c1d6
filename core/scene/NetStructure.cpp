// A net in real units.
#include "core/physics/structure/Loss.h"
#include "core/scene/Ropes.h"

#include <numbers>

namespace knotwork {
namespace {

/// A bar that runs through knots resists bending there, and buckles as a whole: at pi^2 EI / L^2 (Euler).
void addBar(Structure& structure, const RopeLine& line, double bending)
{
    double length = 0;
    for (const ThreadNumber thread : line.threads)
        length += structure.springs[thread].unstressed;
    for (std::size_t i = 0; i < line.threads.size(); ++i) {
        Spring& spring = structure.springs[line.threads[i]];
        spring.buckling = static_cast<float>(
            std::clamp(std::numbers::pi * std::numbers::pi * bending / (length * length), 1e-30, 1e30));
        if (i > 0)
            structure.hinges.push_back(Hinge::of({line.knots[i - 1], line.knots[i], line.knots[i + 1]},
                                                 {line.threads[i - 1], line.threads[i]}, structure.springs,
                                                 bending));
    }
}

Structure cordStructure(const Net& net, const std::shared_ptr<const Topology>& topology)
{
    Structure result{.topology = topology};
    result.masses.resize(net.shape.knotCount());
    result.springs.reserve(topology->threads.size());
    result.massesPerLength.reserve(topology->threads.size());
    const std::vector<std::uint32_t> groupOf = net.groupOfThreads();
    std::vector<float> relaxing;
    std::vector<double> slacks;
    for (std::uint32_t group = 0; group <= net.groups.size(); ++group) {
        const ThreadGroup* own = net.ownRopeOf(group);
        relaxing.push_back(relaxingShare(net.cordOf(group).loss));
        slacks.push_back(net.tensionOf(group) ? 0 : (own ? own->slack : net.slack));
    }
    for (ThreadNumber number = 0; number < topology->threads.size(); ++number) {
        const Cord& cord = net.cordOf(groupOf[number]);
        result.springs.push_back({topology->threads[number], 0, cord.stiffness,
                                  static_cast<float>(cord.strength), static_cast<float>(cord.thickness()),
                                  relaxing[groupOf[number]]});
        result.massesPerLength.push_back(cord.massPerLength);
        result.recut(number, topology->unstressedLength(number, slacks[groupOf[number]]));
    }
    for (const RopeLine& line : net.hasBars() ? ropesOf(net, *topology, {}) : std::vector<RopeLine>())
        if (const Bar* bar = net.barOf(line.group))
            addBar(result, line, bar->bending);
    if (net.material.kind == MaterialKind::Cord)
        result.rings = net.rings;
    return result;
}

} // namespace

void KnotLoad::addTo(Structure& structure) const
{
    if (mass > 0)
        structure.carry({knot, mass});
    else
        structure.loads.push_back({knot, force});
}

Structure Net::structure(const std::shared_ptr<const Topology>& topology) const
{
    Structure result = material.kind == MaterialKind::Fabric
                           ? fabricStructure(topology, material.fabric, slack)
                           : cordStructure(*this, topology);
    for (const KnotLoad& load : loads)
        if (load.origin == KnotLoad::Origin::Own)
            load.addTo(result);
    return result;
}

} // namespace knotwork
