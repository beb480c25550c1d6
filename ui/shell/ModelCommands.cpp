// The commands that bring models and pictures in, and take meshes out.

#include "core/assets/ImageDecoder.h"
#include "core/assets/ImportProcess.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/SceneFiles.h"
#include "core/results/MeshExport.h"
#include "core/scene/MakeNet.h"
#include "core/simulation/Simulation.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/FileCommands.h"
#include "ui/workbench/LongWork.h"

#include <QFileDialog>

namespace knotwork {
namespace {

QString imageFilter()
{
    return Text::tr("Pictures") + " (*." + imageExtensions().join(" *.") + ')';
}

} // namespace

bool FileCommands::useAsset(const QString& label, ModelSource source)
{
    const ObjectId id = m_workbench.selected()->id;
    Asset asset{std::move(source)};
    if (!runLongWork(&m_window, Text::tr("Opening %1…").arg(QFileInfo(asset.source.path).fileName()),
                     Cancellable::Yes,
                     [&](Progress& progress) { asset.data = knotwork::importModel(asset.source, progress); }))
        return false;
    m_workbench.edit(label, [&](Scene& scene) {
        Object& object = *scene.find(id);
        (object.as<Net>() ? object.as<Net>()->skin : *object.asset()) = asset;
    });
    showSurfaces();
    showModelWarnings();
    return true;
}

void FileCommands::locateModel()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, Text::tr("Locate Model"), startFolder(), modelFilter());
    if (!path.isEmpty())
        useAsset(Text::tr("Locate Model"), {withRealFolder(path)});
}

void FileCommands::locateTexture()
{
    const Asset asset = *m_workbench.selected()->asset();
    const QString name = asset.data->missingTextures().first();
    const QString path = QFileDialog::getOpenFileName(&m_window, Text::tr("Locate %1").arg(name),
                                                      QFileInfo(asset.source.path).path(), imageFilter());
    ModelSource source = asset.source;
    source.located.insert(name, withRealFolder(path));
    const auto pack = [&](Progress&) { source.packed.insert(name, readFile(path, limits::sceneBytes)); };
    if (!path.isEmpty() && (source.packed.isEmpty() ||
                            runLongWork(&m_window, Text::tr("Opening %1…").arg(name), Cancellable::No, pack)))
        useAsset(Text::tr("Locate %1").arg(Text::tr("Texture")), source);
}

void FileCommands::choosePicture()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, plainLabel(Text::tr("Wear a Picture…")),
                                                      startFolder(), imageFilter());
    if (!path.isEmpty())
        useAsset(plainLabel(Text::tr("Wear a Picture…")), {withRealFolder(path)});
}

void FileCommands::makeNet()
{
    const QString label = plainLabel(Text::tr("Make Net…"));
    const Object model = *m_workbench.selected();
    MakeNetOptions options;
    Object net{.name = model.name, .position = model.position};
    if (!askFor(&m_window, label, [&] { return parametersOf(options); }) ||
        !runLongWork(&m_window, Text::tr("Making a net…"), Cancellable::Yes,
                     [&](Progress&) { net.body = netFromModel(*model.as<Model>(), options); }))
        return;
    m_workbench.runner().setRunning(false);
    if (!m_workbench.edit(label, [&](Scene& scene) { *scene.find(model.id) = net; }))
        return;
    m_workbench.select(net.id);
    showModelWarnings();
}

void FileCommands::exportModel(bool selectionOnly)
{
    const QString path = chooseOutput(plainLabel(Text::tr("Export Model…")),
                                      "GLB (*.glb);;OBJ (*.obj);;PLY (*.ply);;STL (*.stl)", ".glb");
    Scene scene = m_workbench.document().shownScene();
    if (selectionOnly) {
        std::erase_if(scene.objects,
                      [&](const Object& object) { return object.id != m_workbench.selected()->id; });
        scene.objects[0].visible = true;
    }
    MeshExport result;
    const auto write = [&](Progress& progress) {
        result = exportMeshes(scene, Simulation(scene).frame(), path);
        progress.throwIfCancelled();
        writeFiles(result.files);
    };
    if (!path.isEmpty() &&
        runLongWork(&m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::Yes,
                    write) &&
        !result.omissions.isEmpty())
        m_workbench.noticeShown({"export", result.omissions.mid(0, 6).join('\n')});
}

} // namespace knotwork
