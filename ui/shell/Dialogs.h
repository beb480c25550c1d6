#pragma once

#include "ui/shell/Examples.h"
#include "ui/workbench/Preferences.h"

#include <QAction>
#include <QWidget>

namespace knotwork {

std::optional<Example> chooseExample(QWidget* window);
void showPreferences(QWidget* window, Preferences& preferences);
void showShortcuts(QWidget* window, const QList<QAction*>& actions);
void showAbout(QWidget* window, const QString& driverDetails);

/// A menu's text without its mnemonic and its dots.
QString plainLabel(QString text);

} // namespace knotwork
