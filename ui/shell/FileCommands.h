#pragma once

#include "core/document/Recovery.h"
#include "ui/shell/Examples.h"
#include "ui/shell/ImportCommands.h"

namespace knotwork {

/// Opening and saving scenes, and the questions around that. Whatever fails, the open scene stays.
class FileCommands : public QObject {
public:
    FileCommands(QWidget& window, Workbench& workbench, ImportCommands& imports);

    static QString recoveryFolder();
    Autosave& autosave() { return m_autosave; }

    /// Asks about unsaved work, if there is any. Returns whether the scene may now be put away.
    bool confirmLeaving();

    void newScene();
    void chooseAndOpen();
    /// The scene among these replaces the open one, or else the first model or drawing does. The others join
    /// it.
    void open(QStringList paths);
    /// The same if there is a scene among them. Otherwise they all join the open one.
    void drop(const QStringList& paths);
    void openExample(const Example& example);
    void recover(std::unique_ptr<RecoverySlot> slot);

    bool save();
    bool saveAs();
    void pack();

private:
    bool openSceneFile(const QString& path);
    bool openAlone(const QString& path);
    bool openScene(const QString& name, const std::function<std::pair<Scene, Origin>(Progress&)>& read,
                   bool unsaved = false);
    bool saveTo(const QString& path);

    QWidget& m_window;
    Workbench& m_workbench;
    ImportCommands& m_imports;
    FileChooser m_chooser{m_window, m_workbench};
    Autosave m_autosave;
};

} // namespace knotwork
