#include "ui/shell/FileCommands.h"

#include "core/base/Text.h"
#include "core/io/SceneFiles.h"
#include "ui/workbench/LongWork.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace knotwork {
namespace {

/// A number that has been typed but not entered is part of what the user sees.
void commitTyping()
{
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace

FileCommands::FileCommands(QWidget& window, Workbench& workbench, ImportCommands& imports)
    : m_window(window),
      m_workbench(workbench),
      m_imports(imports),
      m_autosave(workbench.document(), recoveryFolder())
{
    connect(&m_autosave, &Autosave::stored, this, [this] { m_workbench.noticeWithdrawn("autosave"); });
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& message) {
        m_workbench.noticeShown(
            {"autosave", Text::tr("Autosave failed, so save your work yourself. %1").arg(message)});
    });
}

QString FileCommands::recoveryFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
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
    open(QFileDialog::getOpenFileNames(&m_window, Text::tr("Open"), m_chooser.startFolder(),
                                       FileChooser::openingFilter()));
}

void FileCommands::open(QStringList paths)
{
    if (paths.isEmpty() || !confirmLeaving())
        return;
    const auto scene = std::ranges::find_if(paths, isSceneFile);
    if (!(scene == paths.end() ? openAlone(paths.takeFirst()) : openSceneFile(*scene)))
        return;
    paths.removeIf(isSceneFile);
    m_imports.add(paths);
}

void FileCommands::drop(const QStringList& paths)
{
    if (std::ranges::any_of(paths, isSceneFile))
        open(paths);
    else
        m_imports.add(paths);
}

bool FileCommands::openSceneFile(const QString& path)
{
    const bool opened = openScene(QFileInfo(path).fileName(), [&](Progress& progress) {
        SceneFile file = readSceneFile(path, progress);
        return std::pair(std::move(file.scene), Origin{QFileInfo(path).absoluteFilePath(), file.fingerprint});
    });
    if (opened)
        m_workbench.preferences().addRecentFile(path);
    return opened;
}

bool FileCommands::openAlone(const QString& path)
{
    std::optional<Scene> scene = m_imports.sceneOf(path);
    if (!scene)
        return false;
    m_workbench.openNew(std::move(*scene));
    m_imports.showModelWarnings();
    return true;
}

bool FileCommands::openScene(const QString& name,
                             const std::function<std::pair<Scene, Origin>(Progress&)>& read, bool unsaved)
{
    std::pair<Scene, Origin> opened;
    if (!runLongWork(&m_window, Text::tr("Opening %1…").arg(name), Cancellable::Yes, [&](Progress& progress) {
            opened = read(progress);
            importModels(opened.first, progress);
        }))
        return false;
    m_workbench.open(std::move(opened.first), opened.second, unsaved);
    m_imports.showModelWarnings();
    return true;
}

void FileCommands::openExample(const Example& example)
{
    if (confirmLeaving() && openScene(example.title, [&](Progress& progress) {
            return std::pair(example.scene(progress), Origin());
        }))
        m_workbench.runner().setRunning(true);
}

void FileCommands::recover(std::unique_ptr<RecoverySlot> slot)
{
    const Origin origin = slot->origin();
    const auto read = [&](Progress& progress) {
        return std::pair(readSceneFile(slot->scenePath(), progress).scene, origin);
    };
    if (openScene(displayName(origin), read, true))
        m_autosave.adopt(std::move(slot));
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
    const QString path =
        m_chooser.chooseOutput(Text::tr("Save Scene"), FileChooser::sceneFilter(), ".knotwork");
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
    const QString path =
        m_chooser.chooseOutput(Text::tr("Pack Scene"), FileChooser::sceneFilter(), "-packed.knotwork");
    Scene scene = m_workbench.document().shownScene();
    if (!path.isEmpty())
        runLongWork(&m_window, Text::tr("Saving %1…").arg(QFileInfo(path).fileName()), Cancellable::No,
                    [&](Progress&) {
                        packModels(scene);
                        writeSceneFile(scene, path);
                    });
}

} // namespace knotwork
