#pragma once

#include "core/parameters/Parameter.h"
#include "ui/shell/Examples.h"
#include "ui/workbench/Display.h"
#include "ui/workbench/Preferences.h"

#include <QAction>
#include <QWidget>

namespace knotwork {

std::optional<Example> chooseExample(QWidget* window);
/// Lets the user change a table's values, and returns whether they went ahead.
/// The dialog takes over `above`, which may be null.
bool askFor(QWidget* window, const QString& title, const std::function<Parameters()>& table,
            QWidget* above = nullptr);
bool askToQuit(QWidget* window);
void showPreferences(QWidget* window, Preferences& preferences);
void showDisplaySetUp(QWidget* window, Display& display, QAction* testCard);
void showShortcuts(QWidget* window, const QList<QAction*>& actions);
void showAbout(QWidget* window, const QString& driverDetails);

/// A menu's text without its mnemonic and its dots.
QString plainLabel(QString text);

} // namespace knotwork
