#include "ui/shell/ImportCommands.h"

#include "core/assets/ImageDecoder.h"
#include "core/assets/ImportProcess.h"
#include "core/base/Figures.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/io/NetImport.h"
#include "core/io/SceneFiles.h"
#include "core/scene/MakeNet.h"
#include "core/scene/Placement.h"
#include "core/scene/SceneEdits.h"
#include "ui/shell/Dialogs.h"
#include "ui/workbench/LongWork.h"

#include <QFileDialog>

namespace knotwork {

void ImportCommands::chooseAndAddModels()
{
    add(QFileDialog::getOpenFileNames(&m_window, Text::tr("Add Model"), m_chooser.startFolder(),
                                      FileChooser::modelFilter()),
        DrawingUse::Site);
}

void ImportCommands::chooseAndAddNet()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, plainLabel(Text::tr("Import Lines or Anchors…")),
                                     m_chooser.startFolder(), FileChooser::drawingFilter());
    if (!path.isEmpty())
        addObjectRead(readDrawingFile(path, DrawingUse::Net));
}

void ImportCommands::add(const QStringList& paths, DrawingUse use)
{
    for (const QString& path : paths) {
        const Object* selected = m_workbench.selected();
        const bool added = isImageFile(path) && selected && selected->as<Net>()
                               ? useAsset(plainLabel(Text::tr("Wear a Picture…")), {withRealFolder(path)})
                               : addObjectRead(isNetFile(path) ? readDrawingFile(path, use)
                                                               : readModel(path, m_workbench.scene()));
        if (!added)
            return;
    }
}

std::optional<Scene> ImportCommands::sceneOf(const QString& path)
{
    std::optional<Object> object =
        isNetFile(path) ? readDrawingFile(path, DrawingUse::Net) : readModel(path, {});
    if (!object || object->as<Model>())
        return object ? std::optional(sceneAround(std::move(*object))) : std::nullopt;
    Scene scene = Scene::startUp();
    scene.objects.clear();
    addObject(scene, std::move(*object));
    return scene;
}

std::optional<Object> ImportCommands::readModel(const QString& path, const Scene& joined)
{
    Object model;
    if (!runLongWork(&m_window, Text::tr("Opening %1…").arg(QFileInfo(path).fileName()), Cancellable::Yes,
                     [&](Progress& progress) { model = importModelObject(path, progress); }))
        return std::nullopt;
    if (!model.as<Model>()->data->hasUnits && !isImageFile(path)) {
        adoptSceneCoordinates(model, joined,
                              m_workbench.frame().boundsOf(joined)); // for the units to suggest
        if (!askForUnits(&m_window, *model.as<Model>()))
            return std::nullopt;
    }
    m_workbench.preferences().addRecentFile(path);
    return model;
}

std::optional<Object> ImportCommands::readDrawingFile(const QString& path, DrawingUse use)
{
    std::optional<Object> object = askAndReadDrawing(&m_window, path, use);
    if (object && isNetFile(path)) // an OBJ would open again as a model
        m_workbench.preferences().addRecentFile(path);
    return object;
}

bool ImportCommands::addObjectRead(const std::optional<Object>& object)
{
    return object && (object->as<Net>() ? addNet(*object) : addModel(*object));
}

bool ImportCommands::addNet(const Object& net)
{
    // The net that the program starts with would only be in the way of a drawing.
    const Document& document = m_workbench.document();
    const bool isStartUp = document.origin().path.isEmpty() && !document.history().undoable() &&
                           m_workbench.scene().objects.size() == 1 && m_workbench.scene().has<Net>() &&
                           !m_workbench.scene().hasPhysicalNets();
    const bool added = m_workbench.edit(Text::tr("Add Net"), [&](Scene& scene) {
        if (isStartUp)
            scene.objects.clear();
        addObject(scene, net);
    });
    if (!added)
        return false;
    m_workbench.select(net.id);
    m_workbench.frameNewNet();
    m_workbench.tell("models", net.as<Net>()->repairLines());
    return true;
}

bool ImportCommands::addModel(Object model)
{
    const Bounds others = m_workbench.frame().boundsOf(m_workbench.scene());
    // The user has settled its units, so it stays only if it fits in those.
    if (Object tried = model; !adoptSceneCoordinates(tried, m_workbench.scene(), others) || tried != model)
        placeModelBeside(model, others);
    m_workbench.add(Text::tr("Add Model"), model);
    showSurfaces();
    m_workbench.fitView();
    showModelWarnings();
    if (model.position != glm::dvec3(0) || model.as<Model>()->scale != 1)
        offerOwnPlace(model);
    return true;
}

void ImportCommands::offerOwnPlace(const Object& placed)
{
    const double scale = placed.as<Model>()->scale;
    const QString label = Text::tr("Keep Its Own Coordinates");
    const auto putBack = [this, label, id = placed.id] {
        m_workbench.edit(label, [&](Scene& scene) {
            if (!scene.find(id)) // its adding has been undone
                return;
            editParameter(scene, id, "position", glm::dvec3(0));
            editParameter(scene, id, "scale", 1.0);
        });
        m_workbench.fitView();
    };
    m_workbench.noticeShown(
        {"placed",
         scale == 1 ? Text::tr("The model was moved to stand beside the scene.")
                    : Text::tr("The model was moved to stand beside the scene, and scaled by %1 to suit it.")
                          .arg(formatFigure(scale)),
         {{label, putBack}}});
}

void ImportCommands::showSurfaces()
{
    const bool hasBareNet = std::ranges::any_of(m_workbench.scene().objects, [](const Object& object) {
        return object.as<Net>() && !object.asset();
    });
    if (!showsSurface(m_workbench.scene().view.style))
        m_workbench.document().changeView(
            [&](View& view) { view.style = hasBareNet ? Style::SurfaceKnots : Style::Surface; });
}

void ImportCommands::showModelWarnings()
{
    constexpr int shown = 4;
    QStringList lines = modelWarnings(m_workbench.scene());
    if (lines.size() > shown)
        lines = lines.mid(0, shown) << Text::tr("Properties lists the rest.");
    m_workbench.tell("models", lines);
}

bool ImportCommands::useAsset(const QString& label, ModelSource source)
{
    const ObjectId id = m_workbench.selected()->id;
    Asset asset{std::move(source)};
    if (!runLongWork(&m_window, Text::tr("Opening %1…").arg(QFileInfo(asset.source.path).fileName()),
                     Cancellable::Yes,
                     [&](Progress& progress) { asset.data = importModel(asset.source, progress); }))
        return false;
    m_workbench.edit(label, [&](Scene& scene) {
        Object& object = *scene.find(id);
        (object.as<Net>() ? object.as<Net>()->skin : *object.asset()) = asset;
    });
    showSurfaces();
    showModelWarnings();
    return true;
}

void ImportCommands::locateModel()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, Text::tr("Locate Model"),
                                                      m_chooser.startFolder(), FileChooser::modelFilter());
    if (!path.isEmpty())
        useAsset(Text::tr("Locate Model"), {withRealFolder(path)});
}

void ImportCommands::locateTexture()
{
    const Asset asset = *m_workbench.selected()->asset();
    const QString name = asset.data->missingTextures().first();
    const QString path =
        QFileDialog::getOpenFileName(&m_window, Text::tr("Locate %1").arg(name),
                                     QFileInfo(asset.source.path).path(), FileChooser::imageFilter());
    ModelSource source = asset.source;
    source.located.insert(name, withRealFolder(path));
    const auto pack = [&](Progress&) { source.packed.insert(name, readFile(path, limits::sceneBytes)); };
    if (!path.isEmpty() && (source.packed.isEmpty() ||
                            runLongWork(&m_window, Text::tr("Opening %1…").arg(name), Cancellable::No, pack)))
        useAsset(Text::tr("Locate %1").arg(Text::tr("Texture")), source);
}

void ImportCommands::choosePicture()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, plainLabel(Text::tr("Wear a Picture…")),
                                                      m_chooser.startFolder(), FileChooser::imageFilter());
    if (!path.isEmpty())
        useAsset(plainLabel(Text::tr("Wear a Picture…")), {withRealFolder(path)});
}

void ImportCommands::makeNet()
{
    const QString label = plainLabel(Text::tr("Make Net…"));
    const Object model = *m_workbench.selected();
    MakeNetOptions options;
    Object net{.name = model.name, .position = model.position};
    if (!askFor(&m_window, label, [&] { return parametersOf(options); }) ||
        !runLongWork(&m_window, Text::tr("Making a net…"), Cancellable::Yes, [&](Progress& progress) {
            net.body = netFromModel(*model.as<Model>(), options, progress);
        }))
        return;
    m_workbench.runner().setRunning(false);
    if (!m_workbench.edit(label, [&](Scene& scene) { *scene.find(model.id) = net; }))
        return;
    m_workbench.select(net.id);
    m_workbench.fitView();
    showModelWarnings();
}

} // namespace knotwork
