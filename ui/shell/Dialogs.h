#pragma once

#include "core/io/NetImport.h"
#include "ui/shell/Examples.h"
#include "ui/workbench/Preferences.h"

#include <QAction>
#include <QWidget>

namespace knotwork {

std::optional<Example> chooseExample(QWidget* window);
std::optional<ImportOptions> chooseImportOptions(QWidget* window, const QString& path);
void showPreferences(QWidget* window, Preferences& preferences);
void showShortcuts(QWidget* window, const QList<QAction*>& actions);
void showAbout(QWidget* window, const QString& driverDetails);

/// A menu's text without its mnemonic and its dots.
QString plainLabel(QString text);

} // namespace knotwork
