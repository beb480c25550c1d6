#pragma once

#include "ui/shell/FileCommands.h"

#include <QMainWindow>

namespace knotwork {

/// One scene's window. It arranges the parts, which do the work.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    Workbench& workbench() { return m_workbench; }
    Viewport& viewport() { return m_viewport; }
    FileCommands& files() { return m_files; }

    /// Full screen shows the view alone.
    void toggleFullScreen();
    /// The same on a chosen screen. Leaving it brings the window back.
    void present(QScreen& screen);
    void renameSelected();

signals:
    void newWindowRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Everything that holds translated text, so that a change of language can make it anew.
    void buildControls();
    void removeControls();
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* contents,
                          Qt::DockWidgetArea area);
    void showTitle();
    void escape();

    Workbench m_workbench;
    Viewport m_viewport;
    FileCommands m_files;
    QWidgetList m_controls;
    QByteArray m_firstLayout;
    QByteArray m_layoutBeforeFullScreen;
    QByteArray m_geometryBeforePresenting;
    QTimer m_retranslate;
};

} // namespace knotwork
