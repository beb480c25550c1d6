#include "ui/shell/RigCommands.h"

#include "core/base/Error.h"
#include "core/base/Figures.h"
#include "core/base/Text.h"
#include "core/results/Measures.h"
#include "core/results/SagSearch.h"
#include "core/scene/Rigs.h"
#include "core/scene/Spans.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/SceneCommands.h"
#include "ui/workbench/LongWork.h"
#include "ui/workbench/WrappingLabel.h"

namespace knotwork {
namespace {

template <class Rig>
void addRig(QWidget* window, Workbench& workbench, const QString& title, const QString& name)
{
    Rig rig;
    if (!askFor(window, title, [&] { return parametersOf(rig); }))
        return;
    try {
        const Net net = rig.net();
        addBeside(workbench, Text::tr("Add Net"), {.name = name, .body = net}, net.shape.graph->bounds);
        workbench.frameNewNet();
    } catch (const Error& error) {
        workbench.noticeShown({"refused", error.message()});
    }
}

} // namespace

void addPyramid(QWidget* window, Workbench& workbench)
{
    addRig<Pyramid>(window, workbench, Text::tr("Play Pyramid"), Text::tr("pyramid"));
}

void addLacedNet(QWidget* window, Workbench& workbench)
{
    addRig<LacedNet>(window, workbench, Text::tr("Laced Net"), Text::tr("net"));
}

bool findTension(QWidget* window, Workbench& workbench)
{
    workbench.runner().setRunning(false);
    Scene scene = workbench.settler().sceneToSolve();
    const ObjectId id = workbench.selected()->id;
    const Net& net = *scene.find(id)->as<Net>();
    double load = 0;
    for (const KnotLoad& each : net.loads)
        load += glm::length(each.forceUnder(scene.world.gravity));
    QString words = Text::tr(
        "The net has no loads, so this is its sag under its own weight. To add one, select a knot first.");
    if (!scene.cases.empty())
        words = Text::tr(
            "Finds the least tension at which the net sags no more than this in any load case but a drop test.");
    else if (load > 0)
        words =
            Text::tr("Finds the least tension at which the net sags no more than this under its loads of %1.")
                .arg(formatForce(load, scene.view.units));
    constexpr double usualShare = 0.05; // of its size
    double sag = std::max(roundedTo(1, usualShare * Bounds::of(net.shape.builtPositions()).diagonal()), 1e-4);
    sag = std::max(scene.checks.sag.value_or(sag), 1e-4);
    if (!askFor(
            window, Text::tr("Tension for a Sag"), [&] { return Parameters{sagRow(sag)}; },
            new WrappingLabel(words)))
        return false;

    QString found;
    divideSpans(scene);
    if (!runLongWork(window, Text::tr("Settling…"), Cancellable::Yes,
                     [&](Progress& progress) { found = tensionForSag(scene, id, sag, progress); }) ||
        !workbench.edit(Text::tr("Tension for a Sag"),
                        [&](Scene& edited) { edited.objects = scene.objects; }) ||
        !workbench.settler().settleNow(window))
        return false;
    workbench.tell("edit", {found});
    return true;
}

} // namespace knotwork
