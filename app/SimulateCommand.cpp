#include "app/Command.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/io/SceneFiles.h"
#include "core/io/SceneWriter.h"

namespace knotwork {
namespace {

OrderedJson runSimulate(const Invocation& invocation)
{
    invocation.require("frames");
    for (const QString& path : invocation.all("output"))
        if (!isSceneFile(path))
            throw UsageError(path, Text::tr("The name of the output must end in %1.").arg(".knotwork"));

    Scene scene = invocation.loadScene();
    if (invocation.has("pack"))
        packModels(scene);
    OrderedJson report;
    const Frame frame = invocation.advance(scene, 4.0 / 3, report);
    std::vector<OutputFile> outputs;
    for (const QString& path : invocation.all("output"))
        outputs.push_back({path, formatScene(scene, sceneFolder(path))});
    writeFiles(outputs);

    for (const Object& object : scene.objects)
        if (const NetFrame* net = frame.net(object.id); net && !invocation.has("json"))
            printMessage(Text::tr("%1: the lowest knot is at %2 m.")
                             .arg(object.name, QString::number(net->bounds.min.y)));
    return report;
}

} // namespace

Command simulateCommand()
{
    return {"simulate",
            "SCENE --frames N [-o OUT]...",
            Text::tr("Advance a scene, and report or save it."),
            {framesOption(),
             {{"o", "output"},
              Text::tr("Write the result; the extension picks the format. Can be repeated."),
              "OUT"},
             {"pack", Text::tr("Put the models and their textures inside the scene that is written.")}},
            runSimulate};
}

} // namespace knotwork
