#include "core/io/SceneFiles.h"
#include "core/results/MeshExport.h"
#include "core/simulation/Simulation.h"
#include "tests/benchmarks/Compare.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace knotwork::testing {
namespace {

/// Of radius 0.25 m, with about 4 x rings^2 triangles.
QString writeSphere(const QString& path, int rings)
{
    const Topology tube({.kind = ShapeKind::Tube, .columns = 2 * rings, .rows = rings + 1});
    ModelData data{.meshes = {{}}, .materials = {{}}, .bounds = {glm::dvec3(-0.25), glm::dvec3(0.25)}};
    for (int knot = 0; knot < tube.shape.knotCount(); ++knot) {
        const int ring = knot / tube.shape.columns;
        const glm::dvec2 angles = glm::pi<double>() / rings * glm::dvec2(knot % tube.shape.columns, ring);
        data.meshes[0].positions.emplace_back(0.25 * glm::dvec3(std::sin(angles.y) * std::cos(angles.x),
                                                                -std::cos(angles.y),
                                                                std::sin(angles.y) * std::sin(angles.x)));
    }
    for (const glm::uvec3& triangle : tube.triangles())
        data.meshes[0].indices.insert(data.meshes[0].indices.end(), {triangle.x, triangle.y, triangle.z});
    writeFiles(exportMeshes({.objects = {{.name = "sphere",
                                          .body = Model{{.data = std::make_shared<const ModelData>(data)}}}}},
                            {}, path)
                   .files);
    return path;
}

/// A metre of cotton, with so many knots a side.
Scene drapeOver(const QString& model, int side = 100)
{
    Scene scene = sceneFrom(
        QString(
            R"({"objects": [{"type": "net", "position": [0, 0.3, 0], "pins": "none", "material": {"kind": "fabric"},
                               "shape": {"columns": %1, "rows": %1, "spacing": %2}}]})")
            .arg(side)
            .arg(1.0 / (side - 1))
            .toUtf8());
    Progress progress;
    scene.objects.push_back(importModelObject(model, progress));
    scene.objects[1].as<Model>()->collider = true;
    return scene;
}

/// The first second is the fall and the worst of the folding.
void againstBlender(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString sphere = writeSphere(folder.filePath("sphere.stl"), 32);
    while (state.KeepRunning()) {
        const Run blender({"-b", "--factory-startup", "-P", sourcePath("tests/benchmarks/peers/drape.py"),
                           "--", sphere, "3"},
                          {}, "blender");
        Simulation simulation(drapeOver(sphere));
        double ours = 0;
        int second = 0;
        for (const QRegularExpressionMatch& line :
             QRegularExpression("elapsed (\\S+)").globalMatch(QString(blender.output))) {
            ours += millisecondsOf([&] { simulation.step(60); }) / 1000;
            const std::string upTo = std::to_string(++second) + "s_";
            state.counters[upTo + "ours"] = ours;
            state.counters[upTo + "speedup"] = line.captured(1).toDouble() / ours;
        }
        if (second == 0)
            state.SkipWithError("needs blender");
    }
}
BENCHMARK(againstBlender)->Iterations(1);

/// The first second over a million triangles, against that over 4,000.
void denseCollider(benchmark::State& state)
{
    const QTemporaryDir folder;
    const Scene coarse = drapeOver(writeSphere(folder.filePath("coarse.glb"), 32));
    const QString path = writeSphere(folder.filePath("dense.glb"), 500);
    Scene dense;
    state.counters["import_ms"] = millisecondsOf([&] { dense = drapeOver(path); });
    std::array<std::vector<Simulation>, 2> runs;
    for (int i = 0; i < state.max_iterations; ++i) {
        runs[1].emplace_back(coarse).step();
        state.counters["ready_ms"] = millisecondsOf([&] { runs[0].emplace_back(dense).step(); });
    }
    std::size_t turn = 0;
    compare(state, [&] { runs[0].at(turn).step(60); }, [&] { runs[1].at(turn++).step(60); });
}
BENCHMARK(denseCollider)->Iterations(3);

/// The first second with twice as many knots a side, against that with these.
void finerDrape(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString sphere = writeSphere(folder.filePath("sphere.stl"), 32);
    const Scene coarse = drapeOver(sphere, static_cast<int>(state.range(0)));
    const Scene fine = drapeOver(sphere, static_cast<int>(2 * state.range(0)));
    compare(state, [&] { Simulation(fine).step(60); }, [&] { Simulation(coarse).step(60); });
}
BENCHMARK(finerDrape)->Arg(50)->Arg(100)->Iterations(3);

} // namespace
} // namespace knotwork::testing
