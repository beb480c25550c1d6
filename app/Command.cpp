#include "app/Command.h"

#include "core/base/Text.h"
#include "core/io/NetImport.h"
#include "core/io/SceneFiles.h"
#include "core/io/SceneReader.h"
#include "core/io/SceneWriter.h"
#include "core/results/MeshExport.h"
#include "core/results/Report.h"

#include <QElapsedTimer>
#include <QTextStream>

namespace knotwork {

int Invocation::wholeNumber(const QString& option, Range range, int fallback) const
{
    if (!has(option))
        return fallback;
    bool isNumber = false;
    const double given = text(option).toDouble(&isNumber);
    int number = 0;
    if (const Parameter row{.field = &number, .range = range}; !isNumber || !row.accept(given))
        throw UsageError("--" + option,
                         Text::tr("Expected %1, but found %2.").arg(row.allowed(), text(option)));
    return number;
}

void Invocation::require(const QString& option) const
{
    if (!has(option))
        throw UsageError(Text::tr("The option --%1 is required.").arg(option));
}

Scene Invocation::loadScene() const
{
    Progress progress;
    Scene scene{.view = {.framing = Framing::FitAndLookDown}};
    if (isNetFile(file()))
        scene.objects.push_back({.name = "net", .body = importNet(file(), {})});
    else
        scene = isSceneFile(file()) ? readSceneFile(file()).scene
                                    : sceneAround(importModelObject(file(), progress));

    try {
        applySettings(scene, all("set"));
    } catch (const Error& error) {
        throw UsageError("--set", error.message());
    }

    importModels(scene, progress);
    for (const QString& warning : modelWarnings(scene))
        printMessage(warning);
    return scene;
}

Frame Invocation::advance(Scene& scene, double aspect, OrderedJson& report) const
{
    const int frames = wholeNumber("frames", {0, INT_MAX}, 0);
    Simulation simulation(scene);
    QElapsedTimer timer;
    timer.start();
    simulation.step(frames);
    report.update({{"frames", frames},
                   {"substeps", simulation.substeps()},
                   {"seconds", static_cast<double>(timer.nsecsElapsed()) / 1e9}});

    Frame frame = simulation.frame();
    reportFrame(scene, frame, has("full") && has("json"), report);
    frame.pose(scene);
    scene.view.frame(frame.boundsOf(scene), aspect);
    scene.view.spin(static_cast<double>(frames) / framesPerSecond);
    return frame;
}

Settlement Invocation::settle(Scene& scene, OrderedJson& report) const
{
    Progress progress;
    QElapsedTimer timer;
    timer.start();
    Settlement settlement = knotwork::settle(scene, progress);
    report = {{"frames", 0},
              {"substeps", 0},
              {"seconds", static_cast<double>(timer.nsecsElapsed()) / 1e9},
              {"converged", settlement.converged()},
              {"residual", settlement.residual()}};
    if (!settlement.converged()) {
        if (has("json"))
            printOutput(formatJson(report).trimmed());
        throw NotConverged(settlement.verdict().join('\n'));
    }
    for (const QString& line : settlement.verdict())
        printMessage(line);
    settlement.pose(scene);
    if (has("json"))
        reportSettlement(scene, settlement, has("full"), report);
    return settlement;
}

void Invocation::checkOutputs(const QStringList& otherEndings) const
{
    const QStringList endings = QStringList{".knotwork", ".glb", ".obj", ".ply", ".stl"} + otherEndings;
    for (const QString& path : all("output"))
        if (std::ranges::none_of(
                endings, [&](const QString& ending) { return path.endsWith(ending, Qt::CaseInsensitive); }))
            throw UsageError(path,
                             Text::tr("The name of the output must end in %1.").arg(endings.join(", ")));
}

std::vector<OutputFile> Invocation::sceneOutput(Scene scene, const Frame& frame, const QString& path) const
{
    QStringList names;
    for (const Object& object : scene.objects)
        names << object.name;
    for (const QString& name : all("only"))
        if (!names.contains(name))
            throw UsageError("--only", Text::tr("Expected %1, but found %2.")
                                           .arg(Text::tr("one of %1").arg(names.join(", ")), name));
    std::erase_if(scene.objects,
                  [&](const Object& object) { return has("only") && !all("only").contains(object.name); });
    if (isSceneFile(path)) {
        if (has("pack"))
            packModels(scene);
        scene.view.frame(frame.boundsOf(scene), 4.0 / 3);
        return {{path, formatScene(scene, sceneFolder(path))}};
    }
    MeshExport meshes = exportMeshes(scene, frame, path);
    for (const QString& line : meshes.omissions)
        printMessage(line);
    return std::move(meshes.files);
}

QList<QCommandLineOption> outputOptions()
{
    return {{{"o", "output"},
             Text::tr("Write the result; the extension picks the format. Can be repeated."),
             "OUT"},
            {"only", Text::tr("Write only this object to a scene or a mesh. Can be repeated."), "NAME"},
            {"pack", Text::tr("Put the models and their textures inside the scene that is written.")}};
}

QCommandLineOption framesOption()
{
    return {"frames", Text::tr("Advance N frames of 1/60 s from the saved pose."), "N"};
}

void printOutput(const QString& text)
{
    QTextStream(stdout) << text << '\n';
}

void printMessage(const QString& text)
{
    QTextStream(stderr) << "knotwork: " << text << '\n';
}

} // namespace knotwork
