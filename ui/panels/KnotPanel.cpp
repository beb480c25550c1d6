#include "core/base/Limits.h"
#include "core/base/Text.h"
#include "core/scene/SceneEdits.h"
#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/workbench/Workbench.h"

#include <QBoxLayout>
#include <QGroupBox>

namespace knotwork {
namespace {

class KnotPanel : public QGroupBox {
public:
    KnotPanel(Workbench& workbench, const QList<QAction*>& actions) : m_workbench(workbench)
    {
        auto* layout = new QVBoxLayout(this);
        auto* buttons = new QHBoxLayout;
        layout->addLayout(buttons);
        for (QAction* action : actions)
            buttons->addWidget(buttonFor(action, Qt::ToolButtonTextOnly));
        layout->addWidget(&m_form);

        m_form.editScene(workbench, [this](Scene& scene, const QString& key, const Value& value) {
            const KnotSelection& selection = m_workbench.knotSelection();
            if (selection.isEmpty())
                return;
            Object& net = *scene.find(selection.net);
            if (key == "load") {
                setLoad(net, *selection.knots, std::get<glm::dvec3>(value));
            } else if (key == "carries") {
                const double share = std::get<double>(value) / static_cast<double>(selection.knots->size());
                setLoad(net, *selection.knots, {0, -earthGravity * share, 0});
            } else if (key == "pinsAt") {
                shiftPins(net, *selection.knots,
                          std::get<glm::dvec3>(value) - middleOfPins(net, *selection.knots));
                if (!net.as<Net>()->isPhysical() || !m_workbench.runner().isRunning())
                    bringToPins(net, *selection.knots);
            } else {
                setPinned(net, *selection.knots, true);
                moveKnot(net, selection.knots->front(), std::get<glm::dvec3>(value));
            }
        });
        connect(&m_form, &ParameterForm::refreshNeeded, this, &KnotPanel::refresh);
        connect(&workbench, &Workbench::knotSelectionChanged, this, &KnotPanel::refresh);
        refresh();
    }

private:
    void refresh()
    {
        const KnotSelection& selection = m_workbench.knotSelection();
        if (isHidden() && !selection.isEmpty())
            reveal(*this);
        setHidden(selection.isEmpty());
        if (selection.isEmpty())
            return;
        const Scene shown = m_workbench.document().shownScene();
        const Object& object = *shown.find(selection.net);
        const Net& net = *object.as<Net>();
        const Knot first = selection.knots->front();
        const bool single = selection.knots->size() == 1;
        setTitle(single ? Text::tr("Knot %1").arg(first)
                        : Text::tr("Selected knots: %1")
                              .arg(QLocale().toString(qulonglong{selection.knots->size()})));

        const auto pin = std::ranges::find(net.listedPins, first, &Pin::knot);
        if (single && pin != net.listedPins.end() && !pin->name.isEmpty())
            setTitle(title() + ": " + QString(pin->name).replace('&', "&&"));
        glm::dvec3 position =
            pin != net.listedPins.end() && pin->position ? *pin->position : knotPosition(object, first);
        glm::dvec3 middle = middleOfPins(object, *selection.knots);
        glm::dvec3 force = totalLoad(object, {&first, 1});
        double mass = std::max(0.0, -totalLoad(object, *selection.knots).y / earthGravity);
        Parameters table;
        if (single)
            table.push_back({.key = "pinAt",
                             .field = &position,
                             .label = Text::tr("Pin at"),
                             .help = Text::tr("Pins the knot at these coordinates."),
                             .range = {-limits::coordinate, limits::coordinate},
                             .unit = "m"});
        else if (!pinnedAmong(net, *selection.knots).empty())
            table.push_back(
                {.key = "pinsAt",
                 .field = &middle,
                 .label = Text::tr("Pins at"),
                 .help =
                     Text::tr("The middle of the selected pins. They move together, also when you grab one."),
                 .range = {-limits::coordinate, limits::coordinate},
                 .unit = "m"});
        if (net.isPhysical())
            append(
                table,
                {{.key = "carries",
                  .field = &mass,
                  .label = Text::tr("Carries"),
                  .help = Text::tr(
                      "A mass that the selected knots share evenly. It becomes their load, at 9.81 N for each kilogram."),
                  .range = {0, limits::force / 10},
                  .unit = "kg"},
                 {.key = "load",
                  .field = &force,
                  .label = Text::tr("Load"),
                  .help = Text::tr(
                      "The force on each selected knot. A weight is negative along the axis that is up."),
                  .range = {-limits::force, limits::force},
                  .unit = "N"}});
        m_form.showTable(table);
    }

    Workbench& m_workbench;
    ParameterForm m_form;
};

} // namespace

QWidget* createKnotPanel(Workbench& workbench, const QList<QAction*>& actions)
{
    return new KnotPanel(workbench, actions);
}

} // namespace knotwork
