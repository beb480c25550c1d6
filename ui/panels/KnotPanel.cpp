#include "core/base/Limits.h"
#include "core/base/Sorted.h"
#include "core/base/Text.h"
#include "core/scene/SceneEdits.h"
#include "core/scene/TieEdits.h"
#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/panels/RiggingRows.h"
#include "ui/workbench/Workbench.h"

#include <QBoxLayout>
#include <QGroupBox>

namespace knotwork {
namespace {

/// A value of nothing removes it.
void editLoad(Object& net, std::span<const Knot> knots, const QString& name, const Value& value)
{
    const double* mass = std::get_if<double>(&value);
    KnotLoad each{.name = name};
    for (const KnotLoad& old : loadsOn(*net.as<Net>(), knots))
        if (old.name == name && (old.mass > 0) == (mass != nullptr))
            each = old;
    if (mass)
        each.mass = *mass / static_cast<double>(knots.size());
    else
        each.force = std::get<glm::dvec3>(value);
    if (each.mass > 0 || each.force != glm::dvec3(0))
        setLoad(net, knots, each);
    else
        removeLoad(net, knots, name, mass != nullptr);
}

/// The mass and the force that have no name, and then the others.
std::vector<KnotLoad> loadsToShow(const Net& net, std::span<const Knot> knots)
{
    std::vector<KnotLoad> shown(2);
    for (const KnotLoad& load : loadsOn(net, knots))
        (load.name.isEmpty() ? shown[load.mass > 0 ? 0 : 1] : shown.emplace_back()) = load;
    return shown;
}

Parameters loadRows(std::vector<KnotLoad>& loads)
{
    Parameters table;
    for (KnotLoad& load : loads) {
        Parameter& row =
            table.emplace_back(table.empty() || load.mass > 0 ? massRow(load.mass) : forceRow(load.force));
        if (!load.name.isEmpty()) {
            row.key += ':' + load.name;
            row.label = load.name;
        }
    }
    return table;
}

/// Nothing if the scene has nothing else that a pin could ride on.
Parameters carrierRow(const Scene& scene, const Object& net, const std::optional<Carrier>& now,
                      std::size_t& chosen)
{
    std::vector<Option> options{{"0", Text::tr("Nothing")}};
    for (const Object& object : scene.objects) {
        const bool isNow = now && now->object == object.id;
        chosen = isNow ? options.size() : chosen;
        if (isNow || (object.id != net.id && !object.as<Walk>()))
            options.push_back({QString::number(static_cast<qulonglong>(object.id)), object.name});
    }
    if (options.size() == 1)
        return {};
    return {
        {.key = "ridesOn",
         .field = Choice(&chosen, options),
         .label = Text::tr("Tied to"),
         .help = Text::tr(
             "Pins the knots to a solid or a model, so that they move with it, or to the nearest knots of another net.")}};
}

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
            if (!m_workbench.knotSelection().isEmpty())
                apply(scene, key, value);
        });
        connect(&m_form, &ParameterForm::refreshNeeded, this, &KnotPanel::refresh);
        connect(&workbench, &Workbench::knotSelectionChanged, this, &KnotPanel::refresh);
        refresh();
    }

private:
    void apply(Scene& scene, const QString& key, const Value& value)
    {
        const std::vector<Knot>& knots = *m_workbench.knotSelection().knots;
        Object& net = *scene.find(m_workbench.knotSelection().net);
        if (RiggingRows(*net.as<Net>(), knots).apply(net, key, value))
            return;
        if (key.startsWith("load") || key.startsWith("carries")) {
            editLoad(net, knots, key.section(':', 1), value);
        } else if (key == "ridesOn") {
            const auto carrier = static_cast<ObjectId>(std::get<QString>(value).toULongLong());
            if (scene.find(carrier))
                tieKnots(scene, net.id, knots, carrier);
            else
                untieKnots(net, knots);
        } else if (key == "plot") {
            std::vector<Knot>& watched = net.as<Net>()->watched;
            std::erase_if(watched, [&](Knot knot) { return std::ranges::binary_search(knots, knot); });
            if (std::get<bool>(value))
                watched.insert(watched.end(), knots.begin(), knots.end());
            watched = sortedSet(std::move(watched));
        } else if (key == "pinsAt") {
            shiftPins(net, knots, std::get<glm::dvec3>(value) - middleOfPins(net, knots));
            if (!net.as<Net>()->isPhysical() || !m_workbench.runner().isRunning())
                bringToPins(net, knots);
        } else {
            setPinned(net, knots, true);
            moveKnot(net, knots.front(), std::get<glm::dvec3>(value));
        }
    }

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
        Parameters table;
        if (single && (pin == net.listedPins.end() || !pin->on))
            table.push_back({.key = "pinAt",
                             .field = &position,
                             .label = Text::tr("Pin at"),
                             .help = Text::tr("Pins the knot at these coordinates."),
                             .range = {-limits::coordinate, limits::coordinate},
                             .unit = "m"});
        else if (!single && !pinnedAmong(net, *selection.knots).empty())
            table.push_back(
                {.key = "pinsAt",
                 .field = &middle,
                 .label = Text::tr("Pins at"),
                 .help =
                     Text::tr("The middle of the selected pins. They move together, also when you grab one."),
                 .range = {-limits::coordinate, limits::coordinate},
                 .unit = "m"});
        std::size_t carrier = 0;
        append(table,
               carrierRow(shown, object, pin == net.listedPins.end() ? std::nullopt : pin->on, carrier));
        RiggingRows rigging(net, *selection.knots);
        append(table, rigging.table());
        std::vector<KnotLoad> loads = loadsToShow(net, *selection.knots);
        if (net.isPhysical())
            append(table, loadRows(loads));
        bool isPlotted = std::ranges::includes(net.watched, *selection.knots);
        if (selection.knots->size() <= limits::watchedKnots)
            table.push_back(
                {.key = "plot",
                 .field = &isPlotted,
                 .label = Text::tr("Plot"),
                 .help = Text::tr(
                     "Results plots these knots, their pins and the threads between them over time.")});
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
