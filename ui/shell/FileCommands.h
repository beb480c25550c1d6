#pragma once

#include "core/document/Recovery.h"
#include "ui/render/Shot.h"
#include "ui/shell/Examples.h"
#include "ui/viewport/Viewport.h"

namespace knotwork {

/// Opening, saving and the questions around them. Whatever fails, the open scene stays.
class FileCommands : public QObject {
public:
    FileCommands(QWidget& window, Workbench& workbench, Viewport& viewport);

    static QString recoveryFolder();
    Autosave& autosave() { return m_autosave; }

    /// Asks about unsaved work, if there is any. Returns whether the scene may now be put away.
    bool confirmLeaving();

    void newScene();
    void chooseAndOpen();
    void chooseAndAddModels();
    /// A scene replaces the open one, and models join it.
    void open(const QStringList& paths);
    /// Starts a scene with these models alone.
    void openAlone(const QStringList& paths);
    void openExample(const Example& example);
    void recover(std::unique_ptr<RecoverySlot> slot);
    /// Points the selected model at another file.
    void locateModel();
    /// The first that the selected object misses. The others are then looked for beside it.
    void locateTexture();
    void choosePicture();
    void makeNet();
    void exportModel(bool selectionOnly);

    bool save();
    bool saveAs();
    void pack();
    void exportPicture();
    void copyPicture();
    void exportFilm();

    void chooseAndImportNet();
    /// Settles first, unless the results are up to date.
    void exportResults(const QString& title, const QString& ending, bool arch);

private:
    std::optional<Object> importModel(const QString& path);
    bool addModel(const QString& path);
    bool addNetFrom(const QString& path);
    bool openScene(const QString& name, const std::function<std::pair<Scene, Origin>()>& read,
                   bool unsaved = false);
    void showModelWarnings();
    /// Gives the selected model another file, or the selected net another picture.
    bool useAsset(const QString& label, ModelSource source);
    /// Changes to a style in which textures can be seen.
    void showSurfaces();
    static QString modelFilter();
    bool askForShot(const QString& title, bool isFilm);
    bool saveTo(const QString& path);
    QString chooseOutput(const QString& title, const QString& filter, const QString& ending);
    [[nodiscard]] QString startFolder() const;

    QWidget& m_window;
    Workbench& m_workbench;
    Viewport& m_viewport;
    Autosave m_autosave;
    Shot m_shot;
    QSize m_viewOfShot;
};

/// The file's name, or a word for a scene that has none.
QString displayName(const Origin& origin);

} // namespace knotwork
