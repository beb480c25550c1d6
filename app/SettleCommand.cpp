#include "app/Command.h"
#include "core/base/Text.h"
#include "core/results/Exports.h"
#include "core/results/MeshExport.h"
#include "core/results/ResultTables.h"
#include "ui/render/HeadlessContext.h"
#include "ui/render/Renderer.h"
#include "ui/viewport/ResultMarks.h"

namespace knotwork {
namespace {

OrderedJson runSettle(Invocation& invocation)
{
    invocation.checkOutputs({".csv", ".anchors.csv", ".dxf", ".pdf"});

    Scene scene = invocation.loadScene(ObjLines::Net);
    if (!scene.has<Net>())
        throw Error(invocation.file(), Text::tr("There is no net to settle."));
    OrderedJson report;
    const Results results(invocation.settle(scene, report));
    const Frame frame = Simulation(scene).frame();
    ExportOptions options{.arch = invocation.has("arch"), .units = scene.view.units};
    // An OBJ of cord alone is a drawing: one line for each rope, in the frame that it came in.
    const bool isDrawing =
        options.arch ||
        (!invocation.has("only") && std::ranges::all_of(scene.objects, [](const Object& object) {
            return object.as<Net>() && object.as<Net>()->material.kind == MaterialKind::Cord &&
                   !object.asset();
        }));
    std::vector<OutputFile> outputs;
    for (const QString& path : invocation.all("output")) {
        if (exportKindOf(path) == ExportKind::Report) {
            const HeadlessContext context;
            options.picture = Renderer().picture(reportRequest(results, scene));
        }
        if (exportKindOf(path) && (isDrawing || !isMeshFile(path)))
            outputs.push_back(exportResults(results, path, options));
        else
            std::ranges::move(invocation.sceneOutput(scene, frame, path), std::back_inserter(outputs));
    }
    invocation.write(outputs);
    if (!invocation.has("json"))
        printOutput(summaryOf(results, scene.view.units));
    return report;
}

} // namespace

Command settleCommand()
{
    return {"settle", "SCENE [-o OUT]...",
            Text::tr("Find the rest shape, its forces and the lengths to cut."),
            outputOptions() +
                QList<QCommandLineOption>{{"arch", Text::tr("Flip the exported shape into an arch.")}},
            runSettle};
}

} // namespace knotwork
