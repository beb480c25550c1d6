#pragma once

#include <QStringList>

namespace knotwork {

/// Whether these arguments, without the program's name, ask for work that needs no window.
bool isHeadless(const QStringList& arguments);

/// Runs a command, or answers --help or --version. Returns the exit status.
int runHeadless(const QStringList& arguments);

/// The files to open in the window, after taking the options that apply to it. Throws a UsageError.
QStringList windowFiles(const QStringList& arguments);

} // namespace knotwork
