#pragma once

#include "ui/workbench/Workbench.h"

namespace knotwork {

/// To the right of everything else, where it can be seen. `own` are its bounds.
void addBeside(Workbench& workbench, const QString& label, Object object, const Bounds& own);
// The commands that add objects and find them a place. Each is one undo step.

/// A fresh net takes the place of the selected net, or else of the first.
void replaceNet(Workbench& workbench, ShapeKind kind, const QString& label);
void addNet(Workbench& workbench, ShapeKind kind, MaterialKind material = MaterialKind::Classic);
/// Under the middle of the scene, where a net will fall on it.
void addSolid(Workbench& workbench, SolidKind kind, const QString& name);
/// A free ball above the middle of the scene, of a mass that its nets can bear.
void addBall(Workbench& workbench);
void drapeSelected(Workbench& workbench);
void duplicateSelected(Workbench& workbench);

} // namespace knotwork
