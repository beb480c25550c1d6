#pragma once

#include "ui/workbench/Workbench.h"

#include <QWidget>

namespace knotwork {

/// Asks for the names of files, and about replacing them.
class FileChooser {
public:
    FileChooser(QWidget& window, Workbench& workbench) : m_window(window), m_workbench(workbench) {}

    static QString sceneFilter();
    static QString modelFilter();
    static QString drawingFilter();
    static QString imageFilter();
    static QString openingFilter();

    [[nodiscard]] QString startFolder() const;
    /// Empty if the user gives up. It is never a file that the scene is made from.
    QString chooseOutput(const QString& title, const QString& filter, const QString& ending);
    /// For the files that come with a chosen one. Returns whether they may all be written.
    bool confirmSideFiles(const QStringList& paths);

private:
    /// If not, it tells the user.
    bool sparesInputs(const QStringList& outputs);

    QWidget& m_window;
    Workbench& m_workbench;
};

/// The file's name, or a word for a scene that has none.
QString displayName(const Origin& origin);

} // namespace knotwork
