#pragma once

#include <QWidget>

namespace knotwork {

class Workbench;

/// The contents of the docks. `actions` become a row of buttons.
QWidget* createScenePanel(Workbench& workbench, const QList<QAction*>& actions);
/// Here each button shows only while its action applies.
QWidget* createPropertiesPanel(Workbench& workbench, const QList<QAction*>& actions, QAction* refine,
                               QWidget* knotPanel);
QWidget* createKnotPanel(Workbench& workbench, const QList<QAction*>& actions);
QWidget* createGroupPanel(Workbench& workbench);
QWidget* createResultsPanel(Workbench& workbench, const QList<QAction*>& actions, QWidget* motionPanel);
QWidget* createMotionPanel(Workbench& workbench, const QList<QAction*>& actions);
QWidget* createComfortMeter(Workbench& workbench);
QWidget* createDisplayPanel(Workbench& workbench);
QWidget* createSimulationPanel(Workbench& workbench, const QList<QAction*>& actions);

/// Scrolls its dock until it can be seen, once it has been laid out.
void reveal(QWidget& part);
/// A button that Tab reaches, which a toolbar's are not.
QWidget* buttonFor(QAction* action, Qt::ToolButtonStyle style);

} // namespace knotwork
