#pragma once

#include "ui/workbench/Workbench.h"

#include <QWidget>

// The commands that load a net, each after a dialog and as one undo step.
namespace knotwork {

/// A named mass or force on the selected knots.
void addLoad(QWidget* window, Workbench& workbench, const std::optional<QString>& loadCase = {});
/// Leaves the nets at rest and the ball above them, ready to run. Returns whether the test was made.
bool runDropTest(QWidget* window, Workbench& workbench);

} // namespace knotwork
