#include "core/geometry/Random.h"
#include "core/io/PictureFile.h"
#include "core/io/SceneFiles.h"
#include "core/results/MeshExport.h"
#include "tests/benchmarks/Compare.h"
#include "tests/support/Pictures.h"
#include "tests/support/Run.h"
#include "tests/support/Testing.h"
#include "ui/render/HeadlessContext.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <thread>

namespace knotwork::testing {
namespace {

/// A bumpy ring of a million triangles with normals, and a 4096-pixel texture that is as noisy as a
/// photograph.
QString writeLargeModel(const QString& path)
{
    const Topology grid({ShapeKind::Sheet, 709, 709, 1.0 / 708});
    auto data = std::make_shared<ModelData>();
    Mesh& mesh = data->meshes.emplace_back();
    for (const glm::vec3& knot : grid.shape.builtPositions()) {
        const glm::vec2 angles = glm::two_pi<float>() * glm::vec2(knot.x, knot.z);
        const float radius = 0.35F + 0.02F * std::sin(20 * angles.x) * std::sin(12 * angles.y);
        const float reach = 1 + radius * std::cos(angles.y);
        mesh.positions.emplace_back(reach * std::cos(angles.x), radius * std::sin(angles.y),
                                    reach * std::sin(angles.x));
        mesh.uvs[0].emplace_back(knot.x + 0.5, knot.z + 0.5);
    }
    mesh.normals = grid.normals(mesh.positions);
    for (const glm::uvec3& triangle : grid.triangles())
        mesh.indices.insert(mesh.indices.end(), {triangle.x, triangle.y, triangle.z});
    QImage noise(1024, 1024, QImage::Format_RGB32);
    Random random(1);
    for (int i = 0; i < 1024 * 1024; ++i)
        noise.setPixel(i % 1024, i / 1024,
                       qRgb(i % 1024 / 5, i / 1024 / 5, 120) + (random.bits() & 0x0f0f0f));
    data->images = {noise.scaled(4096, 4096, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)};
    data->materials = {{"ring", {.diffuse = glm::vec3(1)}, {{.image = 0}}}};
    data->bounds = Bounds::of(mesh.positions);
    writeFiles(exportMeshes({.objects = {{.name = "ring", .body = Model{{.data = data}}}}}, {}, path).files);
    return path;
}

/// In megabytes: the most that a program and its children hold together, sampled every millisecond.
double peakMemory(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const auto text = [](const QString& path) {
        QFile file("/proc/" + path);
        return file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : QString();
    };
    double peak = 0;
    while (!process.waitForFinished(1) && process.state() != QProcess::NotRunning) {
        QStringList family{QString::number(process.processId())};
        for (const QString& task :
             QDir("/proc/" + family[0] + "/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            family << text(family[0] + "/task/" + task + "/children").split(' ', Qt::SkipEmptyParts);
        double pages = 0;
        for (const QString& member : family)
            pages += text(member + "/statm").section(' ', 1, 1).toDouble();
        peak = std::max(peak, pages * 4096 / 1e6);
    }
    return peak;
}

/// From command to PNG, at F3D's own size. KNOTWORK_MODEL names the model of the last row.
void againstF3d(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString model =
        state.range(0) == 2 ? qEnvironmentVariable("KNOTWORK_MODEL")
                            : writeLargeModel(folder.filePath(state.range(0) == 0 ? "ring.obj" : "ring.glb"));
    if (model.isEmpty() || QStandardPaths::findExecutable("f3d").isEmpty()) {
        state.SkipWithError("needs f3d and a model");
        return;
    }
    const QStringList ours{"render", model, "-o", folder.filePath("ours.png"), "--size", "1000x600"};
    const QStringList theirs{model, "--output", folder.filePath("theirs.png")};
    state.SetLabel(QFileInfo(model).fileName().toStdString());
    state.counters["ours_MB"] = peakMemory(programPath(), ours);
    state.counters["peer_MB"] = peakMemory("f3d", theirs);
    compare(
        state, [&] { benchmark::DoNotOptimize(Run(ours).status); },
        [&] { benchmark::DoNotOptimize(Run(theirs, {}, "f3d").status); });
    if (!QFile::exists(ours[3]) || !QFile::exists(theirs[2]))
        state.SkipWithError("no picture");
}
BENCHMARK(againstF3d)->DenseRange(0, 2)->Iterations(7);

/// One frame of an orbit round 10,000 meshes with a material each, against the start-up scene.
void manyMeshes(benchmark::State& state)
{
    std::thread([&] {
        const QTemporaryDir folder;
        Progress progress;
        const HeadlessContext context;
        std::array requests{
            requestFor(sceneAround(importModelObject(writeManyParts(folder.path(), 10'000), progress)), {},
                       {1280, 960}),
            requestFor(Scene::startUp(), {}, {1280, 960})};
        std::array<Renderer, 2> renderers;
        EyePictures pictures;
        const auto frame = [&](std::size_t which) {
            requests.at(which).draft = true;
            requests.at(which).scene.view.rotation *= turnOf({0, 1, 0});
            renderers.at(which).draw(requests.at(which), pictures);
            Renderer::finish();
        };
        compare(state, [&] { frame(0); }, [&] { frame(1); });
    }).join();
}
BENCHMARK(manyMeshes)->Iterations(31);

} // namespace
} // namespace knotwork::testing
