#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/workbench/Workbench.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>
#include <QTimer>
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

QWidget* scrolling(QWidget* contents)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(contents);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

void reveal(QWidget& part)
{
    QTimer::singleShot(50, &part, [&part] {
        for (QWidget* outer = part.parentWidget(); outer; outer = outer->parentWidget())
            if (auto* scroller = qobject_cast<QScrollArea*>(outer))
                scroller->ensureWidgetVisible(&part);
    });
}

QWidget* createDisplayPanel(Workbench& workbench)
{
    auto* form = new ParameterForm;

    const auto refresh = [form, &workbench] {
        View view = workbench.scene().view;
        Stereo stereo = workbench.display().stereo();
        const bool isStyled = std::ranges::any_of(workbench.scene().objects, [](const Object& object) {
            return object.as<Net>() || (object.as<Model>() && !object.isCollider());
        });
        Parameters table =
            parametersOf(view, {workbench.scene().has<Net>(), isStyled, stereo.output != StereoOutput::Off});
        const Parameters machine = parametersOf(stereo);
        table.insert(table.begin() + 2, machine.begin(), machine.end());
        form->showTable(table);
    };
    QObject::connect(form, &ParameterForm::edited, form,
                     [&workbench](const QString& key, const Value& value) {
                         if (Stereo stereo = workbench.display().stereo();
                             std::ranges::count(parametersOf(stereo), key, &Parameter::key) > 0)
                             workbench.display().set(key, value);
                         else
                             workbench.editView(key, value);
                     });
    QObject::connect(&workbench.document(), &Document::viewChanged, form, refresh);
    QObject::connect(&workbench.document(), &Document::sceneChanged, form, refresh);
    QObject::connect(&workbench.display(), &Display::changed, form, refresh);
    refresh();

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(form);
    layout->addWidget(createComfortMeter(workbench));
    layout->addStretch();
    return panel;
}

QWidget* createSimulationPanel(Workbench& workbench, const QList<QAction*>& actions, QAction* results)
{
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    auto* transport = new QHBoxLayout;
    layout->addLayout(transport);
    for (QAction* action : actions)
        transport->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon));

    auto* form = new ParameterForm;
    layout->addWidget(form);
    layout->addWidget(buttonFor(results, Qt::ToolButtonTextOnly));
    layout->addStretch();
    const auto refresh = [form, &workbench] {
        const Scene& scene = workbench.scene();
        World world = scene.world;
        form->showTable(parametersOf(
            world, {scene.has<Net>(), scene.hasPhysicalNets(), scene.hasContacts(), scene.hasBodies()}));
    };
    form->editScene(workbench, [](Scene& scene, const QString& key, const Value& value) {
        setParameter(parametersOf(scene.world), key, value);
    });
    QObject::connect(form, &ParameterForm::refreshNeeded, form, refresh);
    refresh();
    return panel;
}

} // namespace knotwork
