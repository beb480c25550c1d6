#pragma once

#include "ui/workbench/Workbench.h"

namespace knotwork {

// Each asks for its figures first.

void addPyramid(QWidget* window, Workbench& workbench);
void addLacedNet(QWidget* window, Workbench& workbench);
/// Gives the selected net of cord the tension for a sag, and settles it. Returns whether it did.
bool findTension(QWidget* window, Workbench& workbench);

} // namespace knotwork
