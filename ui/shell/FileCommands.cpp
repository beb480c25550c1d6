#include "ui/shell/FileCommands.h"

#include "core/assets/ImageDecoder.h"
#include "core/base/Text.h"
#include "core/io/NetImport.h"
#include "core/io/SceneFiles.h"
#include "core/scene/Placement.h"
#include "ui/shell/Dialogs.h"
#include "ui/workbench/LongWork.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace knotwork {
namespace {

constexpr auto modelPatterns =
    "*.glb *.gltf *.obj *.fbx *.dae *.stl *.ply *.3ds *.3mf *.blend *.x3d *.off *.lwo *.ifc";

QString sceneFilter()
{
    return Text::tr("Scenes") + " (*.knotwork)";
}

/// A number that has been typed but not entered is part of what the user sees.
void commitTyping()
{
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace

QString displayName(const Origin& origin)
{
    return origin.path.isEmpty() ? Text::tr("Untitled") : QFileInfo(origin.path).fileName();
}

FileCommands::FileCommands(QWidget& window, Workbench& workbench, Viewport& viewport)
    : m_window(window),
      m_workbench(workbench),
      m_viewport(viewport),
      m_autosave(workbench.document(), recoveryFolder())
{
    connect(&m_autosave, &Autosave::stored, this, [this] { m_workbench.noticeWithdrawn("autosave"); });
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& message) {
        m_workbench.noticeShown(
            {"autosave", Text::tr("Autosave failed, so save your work yourself. %1").arg(message)});
    });
}

QString FileCommands::modelFilter()
{
    return QString("%1 (%2);;%3 (*)").arg(Text::tr("Models"), modelPatterns, Text::tr("All files"));
}

QString FileCommands::recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QString FileCommands::startFolder() const
{
    const QString path = m_workbench.document().origin().path;
    return QFileInfo(path.isEmpty() ? m_workbench.preferences().recentFiles().value(0, "./x") : path)
        .absolutePath();
}

bool FileCommands::confirmLeaving()
{
    commitTyping();
    m_workbench.document().endGesture();
    if (!m_workbench.document().isModified())
        return true;
    QMessageBox box(QMessageBox::Warning, "Knotwork",
                    Text::tr("Save the changes to %1?").arg(displayName(m_workbench.document().origin())),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::newScene()
{
    if (confirmLeaving())
        m_workbench.openNew(Scene::startUp());
}

void FileCommands::chooseAndOpen()
{
    const QString both = QString("%1 (*.knotwork %2);;").arg(Text::tr("Scenes and models"), modelPatterns);
    open(QFileDialog::getOpenFileNames(&m_window, Text::tr("Open"), startFolder(),
                                       both + sceneFilter() + ";;" + modelFilter()));
}

void FileCommands::chooseAndAddModels()
{
    open(QFileDialog::getOpenFileNames(&m_window, Text::tr("Add Model"), startFolder(), modelFilter()));
}

void FileCommands::open(const QStringList& paths)
{
    if (const auto scene = std::ranges::find_if(paths, isSceneFile); scene != paths.end()) {
        const auto read = [&] {
            SceneFile file = readSceneFile(*scene);
            return std::pair(std::move(file.scene),
                             Origin{QFileInfo(*scene).absoluteFilePath(), file.fingerprint});
        };
        if (!confirmLeaving() || !openScene(QFileInfo(*scene).fileName(), read))
            return;
        m_workbench.preferences().addRecentFile(*scene);
    }
    for (const QString& path : paths)
        if (!isSceneFile(path) && !(isNetFile(path) ? addNetFrom(path) : addModel(path)))
            return;
}

void FileCommands::openAlone(const QStringList& paths)
{
    if (isNetFile(paths.first())) {
        open(paths);
    } else if (std::optional<Object> first = importModel(paths.first())) {
        m_workbench.openNew(sceneAround(std::move(*first)));
        showModelWarnings();
        open(paths.mid(1));
    }
}

bool FileCommands::openScene(const QString& name, const std::function<std::pair<Scene, Origin>()>& read,
                             bool unsaved)
{
    std::pair<Scene, Origin> opened;
    if (!runLongWork(&m_window, Text::tr("Opening %1…").arg(name), Cancellable::Yes, [&](Progress& progress) {
            opened = read();
            importModels(opened.first, progress);
        }))
        return false;
    m_workbench.open(std::move(opened.first), opened.second, unsaved);
    showModelWarnings();
    return true;
}

void FileCommands::openExample(const Example& example)
{
    if (confirmLeaving() && openScene(example.title, [&] { return std::pair(example.scene(), Origin()); }))
        m_workbench.runner().setRunning(true);
}

void FileCommands::recover(std::unique_ptr<RecoverySlot> slot)
{
    const Origin origin = slot->origin();
    if (openScene(
            displayName(origin), [&] { return std::pair(readSceneFile(slot->scenePath()).scene, origin); },
            true))
        m_autosave.adopt(std::move(slot));
}

std::optional<Object> FileCommands::importModel(const QString& path)
{
    Object model;
    if (!runLongWork(&m_window, Text::tr("Opening %1…").arg(QFileInfo(path).fileName()), Cancellable::Yes,
                     [&](Progress& progress) { model = importModelObject(path, progress); }))
        return std::nullopt;
    m_workbench.preferences().addRecentFile(path);
    return model;
}

bool FileCommands::addModel(const QString& path)
{
    if (const Object* selected = m_workbench.selected(); isImageFile(path) && selected && selected->as<Net>())
        return useAsset(plainLabel(Text::tr("Wear a Picture…")), {withRealFolder(path)});
    std::optional<Object> model = importModel(path);
    if (!model)
        return false;
    placeModelBeside(*model, m_workbench.frame().boundsOf(m_workbench.scene()));
    m_workbench.add(Text::tr("Add Model"), *model);
    showSurfaces();
    m_workbench.fitView();
    showModelWarnings();
    if (const double scale = model->as<Model>()->scale;
        scale != 1 && model->as<Model>()->data->warnings.empty())
        m_workbench.noticeShown(
            {"models",
             Text::tr(
                 "The model was scaled by %1 to suit the scene. Set its scale to 1 for the size in its file.")
                 .arg(QLocale().toString(scale, 'f', QLocale::FloatingPointShortest))});
    return true;
}

void FileCommands::showSurfaces()
{
    const bool hasBareNet = std::ranges::any_of(m_workbench.scene().objects, [](const Object& object) {
        return object.as<Net>() && !object.asset();
    });
    if (!showsSurface(m_workbench.scene().view.style))
        m_workbench.document().changeView(
            [&](View& view) { view.style = hasBareNet ? Style::SurfaceKnots : Style::Surface; });
}

void FileCommands::showModelWarnings()
{
    constexpr int shown = 4;
    const QStringList lines = modelWarnings(m_workbench.scene());
    const QString more = lines.size() > shown ? '\n' + Text::tr("Properties lists the rest.") : QString();
    if (lines.isEmpty())
        m_workbench.noticeWithdrawn("models");
    else
        m_workbench.noticeShown({"models", lines.mid(0, shown).join('\n') + more});
}

QString FileCommands::chooseOutput(const QString& title, const QString& filter, const QString& ending)
{
    const QString stem = QFileInfo(displayName(m_workbench.document().origin())).completeBaseName();
    QFileDialog dialog(&m_window, title, QDir(startFolder()).filePath(stem + ending), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(
        QString(ending).remove(QRegularExpression("^_qs[^.]*(\\.\\d+)?")).section('.', 1));
    connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.([\w.]+))").match(chosen).captured(1));
    });
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        for (const QRegularExpressionMatch& pattern :
             QRegularExpression(R"(\*(\.[\w.]+))").globalMatch(filter))
            if (path.endsWith(pattern.captured(1), Qt::CaseInsensitive))
                return path;
        // A name such as "net v1.2" has no extension yet. If that names an old file, the dialog must ask.
        path += '.' + dialog.defaultSuffix();
        if (!QFileInfo::exists(path))
            return path;
        dialog.selectFile(path);
    }
    return {};
}

bool FileCommands::save()
{
    const Origin origin = m_workbench.document().origin();
    if (origin.path.isEmpty())
        return saveAs();
    QByteArray onDisk;
    runLongWork(&m_window, Text::tr("Saving %1…").arg(displayName(origin)), Cancellable::No,
                [&](Progress&) { onDisk = fingerprintOfFile(origin.path); });
    if (onDisk.isEmpty() || onDisk == origin.fingerprint)
        return saveTo(origin.path);

    QMessageBox box(QMessageBox::Warning, "Knotwork",
                    Text::tr("%1 has been changed by someone else since you opened or saved it.")
                        .arg(displayName(origin)),
                    QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* elsewhere = box.addButton(Text::tr("Save &As…"), QMessageBox::AcceptRole);
    const QPushButton* overwrite = box.addButton(Text::tr("Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == overwrite ? saveTo(origin.path)
                                            : box.clickedButton() == elsewhere && saveAs();
}

bool FileCommands::saveAs()
{
    const QString path = chooseOutput(Text::tr("Save Scene"), sceneFilter(), ".knotwork");
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path)
{
    commitTyping();
    m_workbench.document().endGesture();
    Origin origin{path};
    const Scene scene = m_workbench.document().shownScene();
    if (!runLongWork(&m_window, Text::tr("Saving %1…").arg(displayName(origin)), Cancellable::No,
                     [&](Progress&) { origin.fingerprint = writeSceneFile(scene, path); }))
        return false;
    m_workbench.document().markSaved(origin);
    m_workbench.preferences().addRecentFile(path);
    return true;
}

void FileCommands::pack()
{
    const QString path = chooseOutput(Text::tr("Pack Scene"), sceneFilter(), "-packed.knotwork");
    Scene scene = m_workbench.document().shownScene();
    if (!path.isEmpty())
        runLongWork(&m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::No,
                    [&](Progress&) {
                        packModels(scene);
                        writeSceneFile(scene, path);
                    });
}

} // namespace knotwork
