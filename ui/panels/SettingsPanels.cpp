#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/workbench/Workbench.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace knotwork {

QWidget* buttonFor(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setPopupMode(QToolButton::InstantPopup);
    if (style != Qt::ToolButtonIconOnly)
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QWidget* createDisplayPanel(Workbench& workbench)
{
    auto* form = new ParameterForm;
    Preferences& preferences = workbench.preferences();
    const auto refresh = [form, &workbench] {
        View view = workbench.scene().view;
        Stereo stereo = workbench.preferences().stereo();
        Parameters table = parametersOf(view);
        const Parameters machine = parametersOf(stereo);
        table.insert(table.begin() + 2, machine.begin(), machine.end());
        form->showTable(table);
    };
    QObject::connect(form, &ParameterForm::edited, form,
                     [&workbench, &preferences](const QString& key, const Value& value) {
                         if (key == "swapEyes") {
                             preferences.setSwapEyes(std::get<bool>(value));
                         } else if (key == "output") {
                             Stereo stereo;
                             setParameter(parametersOf(stereo), key, value);
                             preferences.setOutput(stereo.output);
                         } else {
                             workbench.document().changeView(
                                 [&](View& view) { setParameter(parametersOf(view), key, value); });
                         }
                     });
    QObject::connect(&workbench.document(), &Document::viewChanged, form, refresh);
    QObject::connect(&preferences, &Preferences::stereoChanged, form, refresh);
    refresh();

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(form);
    layout->addStretch();
    return panel;
}

QWidget* createSimulationPanel(Workbench& workbench, const QList<QAction*>& actions)
{
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    auto* transport = new QHBoxLayout;
    layout->addLayout(transport);
    for (QAction* action : actions)
        transport->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon));

    auto* form = new ParameterForm;
    layout->addWidget(form);
    layout->addStretch();
    const auto refresh = [form, &workbench] {
        World world = workbench.scene().world;
        form->showTable(
            parametersOf(world, workbench.scene().hasPhysicalNets(), workbench.scene().hasContacts()));
    };
    form->editScene(workbench, [](Scene& scene, const QString& key, const Value& value) {
        setParameter(parametersOf(scene.world), key, value);
    });
    QObject::connect(form, &ParameterForm::refreshNeeded, form, refresh);
    refresh();
    return panel;
}

} // namespace knotwork
