#include "app/Command.h"
#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/io/NetImport.h"
#include "core/io/SceneFiles.h"
#include "core/results/Report.h"

namespace knotwork {
namespace {

void printModel(const ModelData& model)
{
    printOutput("  " + Text::tr("Triangles: %1").arg(model.triangleCount()));
    for (const Material& material : model.materials) {
        printOutput("  " + Text::tr("Material: %1").arg(material.name));
        for (const Texture& texture : material.textures) {
            const QSize size = texture.image < 0 ? QSize() : model.images[texture.image].size();
            const QString state = size.isValid() ? QString("%1 x %2").arg(size.width()).arg(size.height())
                                                 : Text::tr("missing");
            printOutput(QString("    %1%2  %3  (%4)")
                            .arg(keyOf(texture.type), QString::number(texture.index), texture.source, state));
        }
    }
}

void printObject(const Object& object, const Frame& frame)
{
    printOutput(QString("%1 (%2)").arg(object.name, object.type().label));
    const glm::dvec3 size = frame.boundsOf(object).size();
    printOutput("  " + Text::tr("Size: %1 m").arg(formatSize(size, 6)));
    if (const NetFrame* net = frame.net(object.id))
        printOutput("  " + Text::tr("Knots: %1, threads: %2, pins: %3")
                               .arg(net->pose->positions.size())
                               .arg(net->topology->threads.size())
                               .arg(net->pinned->size()));
    else if (const WalkFrame* walk = frame.walk(object.id))
        printOutput("  " + Text::tr("Points: %1").arg(walk->path->size()));
    else if (const auto* model = object.as<Model>(); model && model->data)
        printModel(*model->data);
}

OrderedJson runInfo(Invocation& invocation)
{
    const Scene scene = invocation.loadScene();
    const Frame frame = Simulation(scene).frame();
    if (!invocation.has("json")) {
        for (const Object& object : scene.objects)
            printObject(object, frame);
        return {};
    }
    if (isSceneFile(invocation.file()) || isNetFile(invocation.file()))
        return reportScene(scene, frame, invocation.has("full"));
    const auto& model = std::get<Model>(scene.objects.at(0).body);
    if (!model.data)
        throw Error(model.problem);
    return reportModel(model);
}

} // namespace

Command infoCommand()
{
    return {"info", "FILE", Text::tr("Say what a scene or a model holds."), {}, runInfo};
}

} // namespace knotwork
