#include "core/results/RestWatch.h"

#include "core/simulation/CutNet.h"

#include <numeric>

namespace knotwork {
namespace {

// Shares of the true stretch by which threads may be too long for their tensions.
constexpr double fineStretch = 0.01;
constexpr double roundedStretch = 2e-7; ///< of the net's size: what floats leave in each thread
constexpr double leastShare = 0.01;     ///< of the mean, that a knot without weight counts for
constexpr double classicRest = 1e-5;    ///< of its size, that a knot may move in a frame

} // namespace

NetWatch::NetWatch(SettledNet& net, const NetFrame& start, const Scene& scene)
    : settled(&net),
      last(start),
      size(std::max(start.bounds.diagonal(), start.topology->shape.typicalSpacing())),
      m_isWindy(scene.world.isWindy()),
      m_knowsAllForces(!scene.world.isWindy() && !isSewnToOthers(net.object, scene))
{
    Progress unwatched; // the lengths are known by now
    const CutNet cut =
        CutNet::of(net.net(), start.topology, CutNet::Setting::of(net.object, scene), unwatched);
    m_structure = cut.structure;
    const Structure& structure = *m_structure;
    m_masses = structure.masses;
    m_load.y = -scene.world.gravity * std::reduce(m_masses.begin(), m_masses.end());
    m_scale = std::abs(m_load.y);
    for (const Load& load : structure.loads) {
        m_load += load.force;
        m_scale += glm::length(load.force);
    }

    for (const Face& face :
         structure.pressure != 0 ? std::span(start.topology->faces) : std::span<const Face>())
        m_scale += std::abs(structure.pressure) *
                   glm::length(face.areaVector([&](Knot knot) { return start.pose->place(knot); }));
    // A knot without weight must come to rest too.
    const double least =
        std::max(leastShare * m_scale / earthGravity / static_cast<double>(m_masses.size()), 1e-12);
    for (Knot knot = 0; knot < m_masses.size(); ++knot) {
        m_knots.push_back({start.pose->place(knot)});
        m_masses[knot] = std::max(m_masses[knot], least);
    }
}

void NetWatch::follow(const NetFrame& now, const glm::dvec3& support, double damping, int frame)
{
    last = now;
    Equilibrium& rest = settled->rest;
    if (!settled->net().isPhysical()) {
        rest.residual = 0;
        for (Knot knot = 0; knot < m_knots.size(); ++knot)
            rest.residual = std::max(rest.residual,
                                     glm::distance(std::exchange(m_knots[knot].place, now.pose->place(knot)),
                                                   now.pose->place(knot)) /
                                         (size * framesPerLook));
        m_lasting.lastFair = rest.residual <= classicRest ? m_lasting.lastFair : frame;
        rest.converged = Lasting::whenClassic.isOver(m_lasting.lastFair, frame);
        return;
    }
    double onKnots = 0;
    for (Knot knot = 0; knot < m_knots.size(); ++knot)
        onKnots += m_masses[knot] * m_knots[knot].unbalancedPerMass(now.pose->place(knot), damping);
    glm::dvec3 onPins(0);
    for (const Anchor& anchor : now.pose->anchors)
        onPins += anchor.force;
    const double mass = std::reduce(m_masses.begin(), m_masses.end());
    const double scale = std::max({m_scale, glm::length(onPins), glm::length(support), mass * earthGravity});
    const double onWhole =
        m_knowsAllForces ? glm::length(m_load + forceOfPressure(now) + support - onPins) : 0;
    const double largest = now.pose->tensions.empty() ? 0 : std::ranges::max(now.pose->tensions);
    rest.residual = std::max(onKnots / scale, onWhole / (m_scale > 0 ? scale : std::max(scale, largest)));
    m_lasting.follow(std::max(rest.residual, fineBalance * falseStretch(now) / fineStretch), frame);
    rest.converged = m_lasting.holdsAt(frame);
}

Trouble NetWatch::restlessness() const
{
    const auto fastest = std::ranges::max_element(
        m_knots, {}, [](const Inertial& knot) { return glm::length(knot.velocity); });
    return {m_isWindy ? Trouble::Kind::Flutters : Trouble::Kind::Unbalanced,
            {static_cast<Knot>(fastest - m_knots.begin())}};
}

/// Quick stepping finds a balance long before it has taken its own stretch out of the threads. This is
/// what is left of that, over their true stretch, with each thread counted by its tension.
double NetWatch::falseStretch(const NetFrame& now) const
{
    double excess = 0;
    double stretch = 0;
    for (ThreadNumber thread = 0; thread < now.pose->tensions.size() && now.pose->cache.substeps > 0;
         ++thread) {
        const Spring& spring = m_structure->springs[thread];
        const double tension = now.tension(thread);
        if (tension <= 0)
            continue;
        const double length = glm::distance(now.pose->place(spring.ends.a), now.pose->place(spring.ends.b));
        const double own = spring.unstressed * tension / spring.stiffness;
        excess += tension * (length - spring.unstressed - own);
        stretch += tension * (own + roundedStretch / fineStretch * size);
    }
    return stretch > 0 ? std::abs(excess) / stretch : 0;
}

glm::dvec3 NetWatch::forceOfPressure(const NetFrame& now) const
{
    glm::dvec3 sum(0);
    for (const glm::uvec3& corners :
         m_structure->pressure == 0 ? std::vector<glm::uvec3>() : now.topology->triangles(*now.severed))
        sum += Face{{corners.x, corners.y, corners.z, Face::none}}.areaVector(
            [&](Knot knot) { return now.pose->place(knot); });
    return m_structure->pressure * sum;
}

} // namespace knotwork
