// The part of LiveSolver that takes over from the static solver.

#include "core/physics/LiveSolver.h"
#include "core/physics/Substeps.h"
#include <algorithm>
#include <numeric>

namespace knotwork {

Pose LiveSolver::poseAtRest(const Equilibrium& rest, std::vector<ThreadNumber> torn, const World& world)
{
    Pose pose{.positions = {rest.positions.begin(), rest.positions.end()},
              .shortenings = std::vector<float>(rest.tensions.size()),
              .tensions = {rest.tensions.begin(), rest.tensions.end()},
              .torn = std::move(torn)};
    for (const Load& anchor : rest.anchors)
        pose.anchors.push_back({anchor.knot, anchor.force});
    fillKnots(world.gravity);
    const auto lightness = [&](Knot knot) -> double { return number(m_positions, knot, 3); };
    for (std::size_t i = 0; i < rest.tensions.size(); ++i) {
        const Spring& spring = m_structure.springs[i];
        pose.tautness =
            std::max(pose.tautness, static_cast<float>(rest.tensions[i] *
                                                       (lightness(spring.ends.a) + lightness(spring.ends.b)) /
                                                       spring.unstressed));
    }
    pose.substeps =
        SubstepNeeds{std::max<double>(pose.tautness, m_loadTautness), 0, rest.tensions.size()}.after(0,
                                                                                                     world);
    const double squaredStep = std::pow(1.0 / framesPerSecond / pose.substeps, 2);

    // Replays a substep with the known tensions, to find the aim at which each spring would pull just so.
    std::vector<glm::dvec3> at = rest.positions;
    for (Knot knot = 0; knot < at.size(); ++knot)
        for (int axis = 0; axis < 3; ++axis)
            at[knot][axis] +=
                squaredStep *
                m_accelerations[m_layout.slotOf[knot] / blockSize][axis][m_layout.slotOf[knot] % blockSize];
    std::vector<ThreadNumber> order(rest.tensions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](ThreadNumber i) { return m_layout.springs.laneOf[i]; });
    for (const ThreadNumber i : order) {
        const Spring& spring = m_structure.springs[i];
        const auto [a, b] = spring.ends;
        const double length = glm::distance(at[a], at[b]);
        if (rest.tensions[i] == 0 || length == 0)
            continue;
        const double give =
            squaredStep * (lightness(a) + lightness(b)) + spring.unstressed / spring.stiffness;
        pose.shortenings[i] =
            static_cast<float>(std::max(0.0, spring.unstressed - length + rest.tensions[i] * give));
        const glm::dvec3 pull = (at[b] - at[a]) * (rest.tensions[i] * squaredStep / length);
        at[a] += lightness(a) * pull;
        at[b] -= lightness(b) * pull;
    }
    return pose;
}

} // namespace knotwork
