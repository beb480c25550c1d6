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
        spring.pushing = 1;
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
    if (net.material.kind == MaterialKind::Cord)
        result.rings = net.rings;
    return result;
}

Structure sewnFabric(const Net& net, const std::shared_ptr<const Topology>& topology)
{
    Structure result = fabricStructure(topology, net.material.fabric, net.slack);
    result.pressure = net.pressure;
    const std::vector<std::uint32_t> groupOf = net.groupOfThreads();
    for (ThreadNumber thread = 0; thread < groupOf.size(); ++thread) {
        const ThreadGroup* own = net.ownRopeOf(groupOf[thread]);
        if (!own)
            continue;
        const Cord& cord = net.cordOf(groupOf[thread]);
        const double length = topology->unstressedLength(thread, own->slack);
        result.sew(thread,
                   {topology->threads[thread], length, cord.stiffness, static_cast<float>(cord.strength),
                    static_cast<float>(cord.thickness()), relaxingShare(cord.loss)},
                   cord.massPerLength * length);
    }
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
    Structure result =
        material.kind == MaterialKind::Fabric ? sewnFabric(*this, topology) : cordStructure(*this, topology);
    for (const RopeLine& line : hasBars() ? ropesOf(*this, *topology, {}) : std::vector<RopeLine>())
        if (const Bar* bar = barOf(line.group))
            addBar(result, line, bar->bending);
    for (const KnotLoad& load : loads)
        if (load.origin == KnotLoad::Origin::Own)
            load.addTo(result);
    return result;
}

} // namespace knotwork
