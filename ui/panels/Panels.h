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
/// The pages of the Results dock, in their order.
enum class ResultPage : std::uint8_t { AtRest, Cases, InMotion };
QWidget* createResultsPanel(Workbench& workbench, const QList<QAction*>& actions, QWidget* casesPanel,
                            QWidget* motionPanel);
QWidget* createRestPanel(Workbench& workbench);
QWidget* createCasesPanel(Workbench& workbench, QAction* addLoad);
QWidget* createMotionPanel(Workbench& workbench, const QList<QAction*>& actions);
QWidget* createComfortMeter(Workbench& workbench);
QWidget* createDisplayPanel(Workbench& workbench);
QWidget* createSimulationPanel(Workbench& workbench, const QList<QAction*>& actions, QAction* results);

/// Scrolls its dock until it can be seen, once it has been laid out.
void reveal(QWidget& part);
/// Without a frame, and as wide as the room that it is given.
QWidget* scrolling(QWidget* contents);
/// A button that Tab reaches, which a toolbar's are not.
QWidget* buttonFor(QAction* action, Qt::ToolButtonStyle style);

} // namespace knotwork
