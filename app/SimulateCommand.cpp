#include "app/Command.h"
#include "core/base/Figures.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/results/RunSummary.h"
#include "core/scene/SceneEdits.h"

namespace knotwork {
namespace {

OrderedJson runSimulate(Invocation& invocation)
{
    invocation.require("frames");
    invocation.checkOutputs({historyEnding});
    Scene scene = invocation.loadScene();
    if (invocation.has("calm"))
        calm(scene);
    OrderedJson report;
    const Frame frame = invocation.advance(scene, report);
    scene.view.frame(frame.boundsOf(scene), 4.0 / 3);
    invocation.spin(scene.view);
    std::vector<OutputFile> outputs;
    for (const QString& path : invocation.all("output")) {
        if (isHistoryFile(path))
            outputs.push_back({path, historyCsv(*frame.record->trace, scene)});
        else
            std::ranges::move(invocation.sceneOutput(scene, frame, path), std::back_inserter(outputs));
    }
    invocation.write(outputs);

    for (const Object& object : scene.objects)
        if (const NetFrame* net = frame.net(object.id); net && !invocation.has("json"))
            printMessage(Text::tr("%1: the lowest knot is at %2 m.")
                             .arg(object.name, formatFigure(net->bounds.min.y, 6)));
    if (frame.record && !invocation.has("json")) {
        for (const QString& line : peakLines(*frame.record, scene))
            printMessage(line);
        if (frame.record->plans.contains(StepPlan::Kind::Quick))
            printMessage(Text::tr("Quick stepping: forces are true only at rest"));
    }
    return report;
}

} // namespace

Command simulateCommand()
{
    return {"simulate", "SCENE --frames N [-o OUT]...", Text::tr("Advance a scene, and report or save it."),
            QList<QCommandLineOption>{framesOption(), {"calm", Text::tr("First stop all that swings.")}} +
                outputOptions(),
            runSimulate};
}

} // namespace knotwork
