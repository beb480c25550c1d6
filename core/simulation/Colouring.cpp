#include "core/simulation/Colouring.h"
#include "core/physics/structure/Stress.h"

namespace knotwork {

std::vector<float> threadValues(const Net& net, const NetFrame& frame, Colouring colouring)
{
    const Topology& topology = *frame.topology;
    if (colouring == Colouring::Stress && frame.fabric)
        return stressesOf(*frame.fabric, *frame.severed, frame.pose->positions, frame.pose->tensions);
    std::vector<float> values(topology.threads.size());
    for (const auto& [group, threads] : net.threadsByRope(topology, *frame.severed)) {
        // A stiff thread's strain is far smaller than the error of its length, so it comes from the tension.
        const bool fromTension =
            (net.material.kind == MaterialKind::Cord || group > 0) && net.shape == topology.shape;
        const double stiffness = net.cordOf(group).stiffness;
        for (const ThreadNumber thread : threads) {
            double value = frame.tension(thread);
            if (colouring == Colouring::Stress) // a thread of netting answers for one mesh
                value /= topology.shape.typicalSpacing();
            if (colouring == Colouring::Strain)
                value = fromTension ? value / stiffness
                                    : frame.length(thread) / topology.unstressedLength(thread, net.slack) - 1;
            values[thread] = static_cast<float>(net.barOf(group) ? value : std::max(value, 0.0));
        }
    }
    return values;
}

} // namespace knotwork
