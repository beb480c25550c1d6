#include "app/Command.h"
#include "core/base/Text.h"
#include "core/io/SceneFiles.h"
#include "core/io/SceneWriter.h"
#include "core/results/Exports.h"
#include "ui/render/HeadlessContext.h"
#include "ui/render/Renderer.h"

namespace knotwork {
namespace {

QImage reportPicture(Scene scene, const Frame& frame)
{
    scene.view = reportView(scene.view);
    scene.view.frame(frame.boundsOf(scene), 1.6);
    const HeadlessContext context;
    return Renderer().picture({scene, std::make_shared<const Frame>(frame), {}, {1600, 1000}, 1.5});
}

OrderedJson runSettle(const Invocation& invocation)
{
    for (const QString& path : invocation.all("output"))
        if (!isSceneFile(path) && !exportKindOf(path))
            throw UsageError(path, Text::tr("The name of the output must end in %1.")
                                       .arg(".knotwork, .csv, .anchors.csv, .dxf, .obj, .pdf"));

    Scene scene = invocation.loadScene();
    OrderedJson report;
    const Results results(invocation.settle(scene, report));
    const Frame frame = Simulation(scene).frame();
    ExportOptions options{.arch = invocation.has("arch"), .units = scene.view.units};
    std::vector<OutputFile> outputs;
    for (const QString& path : invocation.all("output")) {
        if (exportKindOf(path) == ExportKind::Report)
            options.picture = reportPicture(scene, frame);
        Scene framed = scene;
        framed.view.frame(frame.boundsOf(scene), 4.0 / 3);
        outputs.push_back(isSceneFile(path) ? OutputFile{path, formatScene(framed, sceneFolder(path))}
                                            : exportResults(results, path, options));
    }
    writeFiles(outputs);
    for (const auto& [name, value] :
         invocation.has("json") ? decltype(summaryOf(results, {}))() : summaryOf(results, scene.view.units))
        printOutput(name + ": " + value);
    return report;
}

} // namespace

Command settleCommand()
{
    return {"settle",
            "SCENE [-o OUT]...",
            Text::tr("Find the rest shape, its forces and the lengths to cut."),
            {{{"o", "output"},
              Text::tr("Write the result; the extension picks the format. Can be repeated."),
              "OUT"},
             {"arch", Text::tr("Flip the exported shape into an arch.")}},
            runSettle};
}

} // namespace knotwork
