#include "app/Command.h"
#include "core/base/Figures.h"
#include "core/base/Files.h"
#include "core/base/Text.h"

namespace knotwork {
namespace {

OrderedJson runSimulate(Invocation& invocation)
{
    invocation.require("frames");
    invocation.checkOutputs();
    Scene scene = invocation.loadScene();
    OrderedJson report;
    const Frame frame = invocation.advance(scene, report);
    scene.view.frame(frame.boundsOf(scene), 4.0 / 3);
    invocation.spin(scene.view);
    std::vector<OutputFile> outputs;
    for (const QString& path : invocation.all("output"))
        std::ranges::move(invocation.sceneOutput(scene, frame, path), std::back_inserter(outputs));
    invocation.write(outputs);

    for (const Object& object : scene.objects)
        if (const NetFrame* net = frame.net(object.id); net && !invocation.has("json"))
            printMessage(Text::tr("%1: the lowest knot is at %2 m.")
                             .arg(object.name, formatFigure(net->bounds.min.y, 6)));
    return report;
}

} // namespace

Command simulateCommand()
{
    return {"simulate", "SCENE --frames N [-o OUT]...", Text::tr("Advance a scene, and report or save it."),
            QList{framesOption()} + outputOptions(), runSimulate};
}

} // namespace knotwork
