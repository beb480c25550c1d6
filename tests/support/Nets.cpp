#include "tests/support/Nets.h"
#include "tests/support/Testing.h"

#include <numeric>

namespace knotwork::testing {

Shape irregularShape(int knots, std::uint64_t seed)
{
    Random random(seed);
    const auto shuffle = [&](auto& list) {
        for (std::size_t i = list.size(); i > 1; --i)
            std::swap(list[i - 1], list[random.bits() % i]);
    };
    const auto side = static_cast<int>(std::ceil(std::sqrt(knots)));
    const Topology grid({ShapeKind::Sheet, side, side, 1.0 / side});
    std::vector<Knot> numbers(grid.shape.knotCount());
    std::iota(numbers.begin(), numbers.end(), 0);
    shuffle(numbers);

    Graph graph{.knots = std::vector<glm::dvec3>(numbers.size()), .threads = grid.threads};
    for (Knot knot = 0; knot < numbers.size(); ++knot)
        graph.knots[numbers[knot]] =
            grid.shape.builtPosition(knot) +
            glm::dvec3{random.between(-0.3, 0.3), 0, random.between(-0.3, 0.3)} / static_cast<double>(side);
    for (const Face& face : grid.faces)
        if (const std::uint64_t choice = random.bits() % 4; choice < 2)
            graph.threads.push_back({face.knots[choice], face.knots[choice + 2]});
    for (Thread& thread : graph.threads)
        thread = {numbers[thread.a], numbers[thread.b]};
    shuffle(graph.threads);
    graph.finish();
    return {.kind = ShapeKind::Graph, .graph = std::make_shared<const Graph>(std::move(graph))};
}

double meanExcessStretch(const Net& net, const NetFrame& frame)
{
    double sum = 0;
    for (ThreadNumber thread = 0; thread < frame.topology->threads.size(); ++thread)
        sum += std::max(0.0, frame.length(thread) / frame.topology->unstressedLength(thread, net.slack) - 1 -
                                 frame.tension(thread) / net.material.cord.stiffness);
    return sum / static_cast<double>(frame.topology->threads.size());
}

Scene sceneOf(const QString& objects, const QStringList& settings)
{
    Scene scene = sceneFrom("{\"objects\": [" + objects.toUtf8() + "]}");
    applySettings(scene, settings);
    return scene;
}

QStringList inVacuum(const QStringList& more)
{
    return QStringList{"world.air=0", "world.friction=0"} + more;
}

Scene catchScene(int side, const QStringList& settings)
{
    return sceneOf(
        QString(
            R"({"type": "net", "shape": {"columns": %1, "rows": %1, "spacing": 0.1}, "pins": "border", "material": {"kind": "cord"}},
        {"type": "solid", "name": "ball", "position": [0, 0.2521, 0], "mass": 100, "velocity": [0, -11.72, 0]})")
            .arg(side),
        settings);
}

Study studied(const Scene& scene)
{
    Progress progress;
    return {scene, {}, progress};
}

Settlement settled(const Scene& scene)
{
    Progress progress;
    return settle(scene, progress);
}

glm::dvec3 forceOnPins(const NetFrame& net)
{
    glm::dvec3 sum(0);
    for (const Anchor& anchor : net.pose->anchors)
        sum += anchor.force;
    return sum;
}

glm::dvec3 momentumOf(const Scene& scene, const Frame& frame)
{
    glm::dvec3 sum(0);
    for (const NetFrame& net : frame.nets) {
        const std::vector<double> masses = scene.find(net.id)->as<Net>()->structure(net.topology).masses;
        for (Knot knot = 0; knot < net.pose->velocities.size(); ++knot)
            sum += masses[knot] * glm::dvec3(net.pose->velocities[knot]);
    }
    for (const auto& [id, body] : frame.bodies)
        sum += *scene.find(id)->matter()->mass * body.pose.velocity;
    return sum;
}

} // namespace knotwork::testing
