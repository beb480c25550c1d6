#include "ui/shell/Menus.h"

#include "core/base/Text.h"
#include "ui/shell/Dialogs.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Manual.h"

#include <QApplication>
#include <QDir>

namespace knotwork {

Menus::Menus(MainWindow& window)
    : m_window(window),
      m_workbench(window.workbench()),
      m_files(window.files()),
      m_imports(window.imports()),
      m_exports(window.exports())
{
    addFileMenu();
    addEditMenu();
    addAddMenu();
    addSimulationMenu();
    addDesignMenu();
    addViewMenu();
    addStereoMenu();
    addHelpMenu();
}

QAction* Menus::add(QMenu* menu, const Entry& entry, const std::function<void()>& act)
{
    QAction* action = menu->addAction(entry.icon.isEmpty() ? QIcon() : themedIcon(entry.icon), entry.text);
    action->setObjectName(entry.name);
    action->setShortcuts(entry.shortcuts);
    if (!entry.shortcuts.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(plainLabel(entry.text),
                                                  action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, act);
    m_window.addAction(action); // so that its keys work in full screen, where the menus are hidden
    return action;
}

QList<QAction*> Menus::named(const QStringList& names)
{
    QList<QAction*> list;
    for (const QString& name : names) {
        list << (name.isEmpty() ? new QAction(this) : action(name));
        list.last()->setSeparator(name.isEmpty());
    }
    return list;
}

void Menus::addFileMenu()
{
    QMenu* menu = addMenu(Text::tr("&File"));
    add(menu, {"new", Text::tr("&New"), "new", {QKeySequence::New}}, [this] { m_files.newScene(); });
    add(menu, {"newWindow", Text::tr("New &Window"), {}, {{"Ctrl+Shift+N"}}},
        [this] { m_window.newWindowRequested(); });
    add(menu, {"open", Text::tr("&Open…"), "open", {QKeySequence::Open}},
        [this] { m_files.chooseAndOpen(); });

    QMenu* recent = menu->addMenu(Text::tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : m_workbench.preferences().recentFiles())
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                              [this, path] { m_files.open({path}); });
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu, {"examples", Text::tr("&Examples…")}, [this] {
        if (const std::optional<Example> example = chooseExample(&m_window))
            m_files.openExample(*example);
    });
    menu->addSeparator();
    add(menu, {"save", Text::tr("&Save"), "save", {QKeySequence::Save}}, [this] { m_files.save(); });
    add(menu, {"saveAs", Text::tr("Save &As…"), {}, {{"Ctrl+Shift+S"}}}, [this] { m_files.saveAs(); });
    add(menu, {"pack", Text::tr("&Pack…")}, [this] { m_files.pack(); });
    add(menu, {"exportPicture", Text::tr("Export P&icture…"), "picture", {{"Ctrl+E"}}},
        [this] { m_exports.exportPicture(); });
    add(menu, {"copyPicture", Text::tr("Copy Picture…"), {}, {{"Ctrl+Shift+C"}}},
        [this] { m_exports.copyPicture(); });
    add(menu, {"exportFilm", Text::tr("Record a Film…")}, [this] { m_exports.exportFilm(); });
    add(menu, {"exportModel", Text::tr("Export Model…"), {}, {{"Ctrl+Shift+E"}}},
        [this] { m_exports.exportModel(false); });
    add(menu, {"exportSelected", Text::tr("Export Selected Object…")},
        [this] { m_exports.exportModel(true); });
    menu->addSeparator();
    add(menu, {"close", Text::tr("&Close Window"), {}, {{"Ctrl+W"}}}, [this] { m_window.close(); });
    add(menu, {"quit", Text::tr("&Quit"), {}, {Qt::Key_Q, {"Ctrl+Q"}}}, QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);
}

void Menus::addHelpMenu()
{
    QMenu* menu = addMenu(Text::tr("&Help"));
    add(menu, {"manual", Text::tr("Manual"), {}, {{"Shift+F1"}}}, [this] { showManual(m_window); });
    add(menu, {"shortcuts", Text::tr("&Mouse and Keys"), {}, {Qt::Key_F1}},
        [this] { showShortcuts(&m_window, m_window.actions()); });
    add(menu, {"about", Text::tr("&About Knotwork")}, [this] {
        showAbout(&m_window, m_window.viewport().driverDetails());
    })->setMenuRole(QAction::AboutRole);
}

} // namespace knotwork
