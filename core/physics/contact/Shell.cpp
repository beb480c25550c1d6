#include "core/physics/contact/Shell.h"

#include "core/geometry/Bounds.h"
#include "core/geometry/Random.h"

#include <numeric>

namespace knotwork {
namespace {

constexpr double finestCord = 0.002; ///< the least radius that floats can keep, over the spacing
constexpr double unevenness = 0.02;  ///< spacings

void addElements(const Shell::Layer& layer, Knot first, std::vector<Shell::Element>& elements)
{
    const Topology& topology = *layer.topology;
    const Adjacency adjacency(topology.shape.knotCount(), topology.threads);
    std::vector<bool> knotTaken(topology.shape.knotCount());
    std::vector<bool> threadTaken(topology.threads.size());
    const auto add = [&](const glm::uvec3& knots) {
        Shell::Element element{{knots.x, knots.y, knots.z}};
        for (int i = 0; i < 3; ++i) {
            if (!knotTaken[knots[i]])
                element.ownedKnots |= 1 << i;
            knotTaken[knots[i]] = true;
            const Thread side = element.side(i);
            const ThreadNumber thread = side.a == side.b ? Adjacency::missing : adjacency.between(side);
            if (thread == Adjacency::missing ? side.a < side.b
                                             : !threadTaken[thread]) // a quad's diagonal is no thread
                element.ownedSides |= 1 << i;
            if (thread != Adjacency::missing)
                threadTaken[thread] = true;
        }
        for (Knot& knot : element.knots)
            knot += first;
        elements.push_back(element);
    };
    if (!layer.cord)
        std::ranges::for_each(topology.triangles(*layer.severed), add);
    for (const ThreadNumber thread : topology.intactThreads(*layer.severed))
        if (const auto [a, b] = topology.threads[thread]; !threadTaken[thread])
            add({a, b, b});
    for (Knot knot = 0; knot < knotTaken.size(); ++knot)
        if (!knotTaken[knot])
            add(glm::uvec3(knot));
}

} // namespace

double thicknessOf(const Shape& shape)
{
    const double spacing = shape.typicalSpacing();
    return std::clamp(0.004 * Bounds::of(shape.builtPositions()).diagonal(), 0.005 * spacing, 0.15 * spacing);
}

Shell::Shell(std::vector<Layer> all) : layers(std::move(all))
{
    for (const Layer& layer : layers) {
        const Shape& shape = layer.topology->shape;
        const std::vector<glm::vec3> own = shape.builtPositions();
        const double spacing = shape.typicalSpacing();
        const double thin = thicknessOf(shape);
        const auto first = static_cast<Knot>(built.size());
        built.insert(built.end(), own.begin(), own.end());
        layerOf.resize(built.size(), spans.size());
        clearances.resize(built.size(), static_cast<float>(layer.cord ? finestCord * spacing : thin));
        bumps.resize(built.size());
        Random random(1);
        for (Knot knot = first; layer.isSewn && !layer.cord && knot < built.size(); ++knot) {
            bumps[knot] = static_cast<float>(random.between(0, std::min(unevenness * spacing, thin / 2)));
            clearances[knot] -= bumps[knot];
        }
        auto thinnest = static_cast<float>(thin);
        if (layer.cord && !layer.cord->springs.empty()) {
            for (const Spring& spring : layer.cord->springs)
                for (const Knot end : {spring.ends.a, spring.ends.b})
                    clearances[first + end] = std::max(clearances[first + end], spring.diameter / 2);
            thinnest = std::ranges::min(layer.cord->springs, {}, &Spring::diameter).diameter / 2;
        }
        spans.push_back({first, static_cast<Knot>(built.size()), static_cast<float>(spacing),
                         std::max(static_cast<float>(thin), thinnest), layer.cord ? 1 : 0.7F});
        addElements(layer, first, elements);
    }
}

} // namespace knotwork
