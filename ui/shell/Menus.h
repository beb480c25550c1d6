#pragma once

#include "ui/shell/ExportCommands.h"
#include "ui/shell/FileCommands.h"

#include <QAction>
#include <QMenuBar>

namespace knotwork {

class MainWindow;

/// A window's menus, and the actions in them. Each action has a name by which toolbars and panels find it.
class Menus : public QMenuBar {
public:
    explicit Menus(MainWindow& window);

    [[nodiscard]] QAction* action(const QString& name) const { return findChild<QAction*>(name); }
    /// An empty name stands for a separator.
    [[nodiscard]] QList<QAction*> named(const QStringList& names);
    [[nodiscard]] QMenu* panelsMenu() const { return m_panels; }

private:
    struct Entry {
        QString name;
        QString text;
        QString icon;
        QList<QKeySequence> shortcuts;
    };

    QAction* add(QMenu* menu, const Entry& entry, const std::function<void()>& act);
    /// Calls `update` now and at each signal.
    template <class Sender, class Signal>
    void follow(Sender& sender, Signal signal, const std::function<void()>& update)
    {
        connect(&sender, signal, this, update);
        update();
    }

    void addFileMenu();
    void addEditMenu();
    void addNetEntries(QMenu* menu);
    void addAssetEntries(QMenu* menu);
    void addAddMenu();
    void addSimulationMenu();
    void addDesignMenu();
    void addDesignExports(QMenu* menu);
    void addViewMenu();
    void addStereoMenu();
    void addHelpMenu();

    MainWindow& m_window;
    Workbench& m_workbench;
    FileCommands& m_files;
    ImportCommands& m_imports;
    ExportCommands& m_exports;
    QMenu* m_addMenu = nullptr;
    QMenu* m_panels = nullptr;
};

} // namespace knotwork
