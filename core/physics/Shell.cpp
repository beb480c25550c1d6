#include "core/physics/Shell.h"

#include "core/geometry/Bounds.h"

#include <numeric>

namespace knotwork {
namespace {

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
    if (!layer.cordRadius)
        std::ranges::for_each(topology.triangles(*layer.severed), add);
    for (const ThreadNumber thread : topology.intactThreads(*layer.severed))
        if (const auto [a, b] = topology.threads[thread]; !threadTaken[thread])
            add({a, b, b});
    for (Knot knot = 0; knot < knotTaken.size(); ++knot)
        if (!knotTaken[knot])
            add(glm::uvec3(knot));
}

} // namespace

Shell::Shell(std::vector<Layer> all) : layers(std::move(all))
{
    for (const Layer& layer : layers) {
        const Shape& shape = layer.topology->shape;
        const std::vector<glm::vec3> own = shape.builtPositions();
        const double spacing = shape.typicalSpacing();
        // Thin enough that no gap shows, even under a coarse net.
        const double thin = std::clamp(0.004 * Bounds::of(own).diagonal(), 0.005 * spacing, 0.15 * spacing);
        const auto first = static_cast<Knot>(built.size());
        built.insert(built.end(), own.begin(), own.end());
        layerOf.resize(built.size(), spans.size());
        spans.push_back({first, static_cast<Knot>(built.size()), static_cast<float>(spacing),
                         static_cast<float>(std::max(thin, layer.cordRadius.value_or(0)))});
        addElements(layer, first, elements);
    }
}

} // namespace knotwork
