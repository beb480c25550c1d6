#pragma once

#include "ui/render/Shot.h"
#include "ui/shell/FileChooser.h"
#include "ui/viewport/Viewport.h"

namespace knotwork {

/// The commands that take pictures, films, meshes and results out of the scene.
class ExportCommands {
public:
    ExportCommands(QWidget& window, Workbench& workbench, Viewport& viewport)
        : m_window(window), m_workbench(workbench), m_viewport(viewport)
    {
    }

    void exportPicture();
    void copyPicture();
    void exportFilm();
    void exportModel(bool selectionOnly);
    /// Settles first, unless the results are up to date.
    void exportResults(const QString& title, const QString& ending, bool arch);
    /// Of the run, or else of the drop test.
    void exportHistory();

private:
    bool askForShot(const QString& title, bool isFilm);
    /// The shot that was asked for, as the file's name demands it.
    [[nodiscard]] Shot shotFor(const QString& path) const;
    [[nodiscard]] RenderRequest requestFor(const QString& path) const;
    bool askForTitleBlock(const QString& title);

    QWidget& m_window;
    Workbench& m_workbench;
    Viewport& m_viewport;
    FileChooser m_chooser{m_window, m_workbench};
    Shot m_shot;
    QSize m_viewOfShot;
};

} // namespace knotwork
