#pragma once

#include "ui/panels/Panels.h"
#include "ui/shell/ExportCommands.h"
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
    ImportCommands& imports() { return m_imports; }
    ExportCommands& exports() { return m_exports; }

    /// Full screen shows the view alone.
    void toggleFullScreen();
    /// The same on a chosen screen. Leaving it brings the window back.
    void present(QScreen& screen);
    void renameSelected();
    /// At this page, or else at the one that it was left on.
    void showResults(std::optional<ResultPage> page);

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
    /// Closes or cancels the last thing to have been opened. Returns whether there was one.
    bool closeWhatIsOpen();
    /// Whether the key is a letter of the test card that is on show.
    [[nodiscard]] bool answersTestCard(const QKeyEvent& event);

    Workbench m_workbench;
    Viewport m_viewport;
    ImportCommands m_imports{*this, m_workbench};
    ExportCommands m_exports{*this, m_workbench, m_viewport};
    FileCommands m_files{*this, m_workbench, m_imports};
    QWidgetList m_controls;
    QByteArray m_firstLayout;
    QByteArray m_layoutBeforeFullScreen;
    QByteArray m_geometryBeforePresenting;
    QTimer m_retranslate;
};

} // namespace knotwork
