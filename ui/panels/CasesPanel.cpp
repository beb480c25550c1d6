#include "core/base/Text.h"
#include "core/scene/CaseEdits.h"
#include "core/scene/NetEdits.h"
#include "core/scene/RovingGround.h"
#include "ui/panels/CaseRows.h"
#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/workbench/Workbench.h"
#include "ui/workbench/WrappingLabel.h"

#include <QAction>
#include <QBoxLayout>
#include <QGroupBox>
#include <QListWidget>
#include <QMenu>

namespace knotwork {
namespace {

/// Edits the load cases and the checks. The case in hand is the one that the view shows.
class CasesPanel : public QWidget {
public:
    CasesPanel(Workbench& workbench, QAction* addLoad) : m_workbench(workbench), m_addLoad(addLoad)
    {
        auto* columns = new QHBoxLayout(this);
        columns->addLayout(listColumn(), 4);
        m_addPerson = action("addPerson", Text::tr("Add Person"),
                             [this](Scene& scene) { addPerson(scene, current()); });
        m_addPerson->setToolTip(
            Text::tr("On the selected knots, or else as near to the middle as there is room."));
        auto* buttons = new QHBoxLayout;
        for (QAction* each : {m_addPerson, addLoad})
            buttons->addWidget(buttonFor(each, Qt::ToolButtonTextOnly));
        columns->addWidget(m_hint, 10);
        columns->addWidget(m_loadBox = column({}, m_loads, buttons), 5);
        columns->addWidget(m_caseBox = column(Text::tr("Snow, wind and moving loads"), m_case), 5);
        columns->addWidget(column(Text::tr("Checks, for every case"), m_checks), 5);

        for (ParameterForm* form : {m_loads, m_case}) {
            form->editScene(workbench, [this](Scene& scene, const QString& key, const Value& value) {
                CaseRows(scene, current(), m_workbench.loadedNet()->id).apply(scene, key, value);
            });
        }
        m_checks->editScene(workbench, [](Scene& scene, const QString& key, const Value& value) {
            setParameter(checkRows(scene.checks), key, value);
        });
        connect(m_checks, &ParameterForm::refreshNeeded, this, &CasesPanel::refresh);
        connect(&workbench, &Workbench::selectionChanged, this, &CasesPanel::refresh);
        connect(&workbench, &Workbench::knotSelectionChanged, this, &CasesPanel::refresh);
        connect(&workbench.settler(), &Settler::changed, this, &CasesPanel::refresh);
    }

private:
    void showEvent(QShowEvent* /*event*/) override
    {
        if (current().isEmpty() && !m_workbench.scene().cases.empty())
            m_workbench.settler().choose(m_workbench.scene().cases.front().name);
        refresh();
    }

    static Parameters checkRows(Checks& checks)
    {
        Parameters rows;
        append(rows, parametersOf(checks), "checks.");
        return rows;
    }

    /// Empty if no case is chosen.
    [[nodiscard]] QString current() const
    {
        const QString name = m_workbench.settler().choice().value_or(QString());
        return std::ranges::count(m_workbench.scene().cases, name, &LoadCase::name) > 0 ? name : QString();
    }

    static QGroupBox* column(const QString& title, ParameterForm* form, QLayout* above = nullptr)
    {
        auto* contents = new QWidget;
        auto* rows = new QVBoxLayout(contents);
        rows->setContentsMargins(0, 0, 0, 0);
        if (above)
            rows->addLayout(above);
        rows->addWidget(form);
        rows->addStretch();
        auto* box = new QGroupBox(title);
        auto* layout = new QVBoxLayout(box);
        layout->setContentsMargins(6, 4, 6, 2);
        layout->addWidget(scrolling(contents));
        return box;
    }

    QAction* action(const QString& name, const QString& label, const std::function<void(Scene&)>& change)
    {
        auto* made = new QAction(label, this);
        made->setObjectName(name);
        connect(made, &QAction::triggered, this, [this, label, change] {
            m_next.reset();
            if (m_workbench.edit(label, change) && m_next)
                m_workbench.settler().choose(m_next);
        });
        return made;
    }

    QMenu* newCaseMenu()
    {
        auto* menu = new QMenu(this);
        const auto add = [&](const QString& key, const QString& name,
                             const std::function<void(Scene&, LoadCase&, CaseLoads&)>& fill) {
            menu->addAction(action("newCase." + key, name, [this, name, fill](Scene& scene) {
                m_next = addCase(scene, name);
                fill(scene, scene.cases.back(),
                     scene.find(m_workbench.loadedNet()->id)->as<Net>()->cases[*m_next]);
            }));
        };
        add("people", Text::tr("People"),
            [this](Scene& scene, LoadCase& added, CaseLoads&) { addPerson(scene, added.name); });
        add("snow", Text::tr("Snow"), [](Scene&, LoadCase&, CaseLoads& loads) { loads.snow = usualSnow; });
        add("wind", Text::tr("Wind"), [](Scene&, LoadCase& added, CaseLoads&) { added.wind = usualWind; });
        add("roving", Text::tr("Roving mass"), [](Scene&, LoadCase&, CaseLoads& loads) {
            loads = {.roving = usualPerson, .spread = personSpread};
        });
        add("drop", Text::tr("Drop Test"), [this](Scene& scene, LoadCase& added, CaseLoads&) {
            Bounds selected;
            for (const Knot knot : *m_workbench.knotSelection().knots)
                selected.include(knotPosition(*scene.find(m_workbench.knotSelection().net), knot));
            added.drop = Drop{
                .spot = glm::round(1000.0 * (selected.isEmpty() ? usualSpot(scene) : selected.centre())) /
                            1000.0 +
                        0.0};
        });
        return menu;
    }

    QLayout* listColumn()
    {
        m_new = new QAction(Text::tr("New Case"), this);
        m_new->setMenu(newCaseMenu());
        m_duplicate = action("duplicateCase", Text::tr("Duplicate"),
                             [this](Scene& scene) { m_next = duplicateCase(scene, current()); });
        m_delete = action("deleteCase", Text::tr("Delete"), [this](Scene& scene) {
            removeCase(scene, current());
            if (!scene.cases.empty())
                m_next = scene.cases.back().name;
        });
        auto* buttons = new QHBoxLayout;
        for (QAction* each : {m_new, m_duplicate, m_delete})
            buttons->addWidget(buttonFor(each, Qt::ToolButtonTextOnly));
        m_list->setObjectName("caseList");
        m_list->setAccessibleName(Text::tr("Cases"));
        m_list->setToolTip(Text::tr("Double click a name to change it."));
        m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0)
                m_workbench.settler().choose(m_names.at(row));
        });
        // Later, since the list is then filled anew.
        connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
            QMetaObject::invokeMethod(
                this,
                [this, from = m_names.at(m_list->row(item)), to = item->text().trimmed()] {
                    rename(from, to);
                },
                Qt::QueuedConnection);
        });
        auto* layout = new QVBoxLayout;
        layout->addLayout(buttons);
        layout->addWidget(m_list);
        return layout;
    }

    void rename(const QString& from, const QString& to)
    {
        m_names.clear(); // a name that is refused must go from the list too
        if (m_workbench.edit(Text::tr("Rename"), [&](Scene& scene) { renameCase(scene, from, to); }))
            m_workbench.settler().choose(to);
        refresh();
    }

    void addPerson(Scene& scene, const QString& name) const
    {
        Net& net = *scene.find(m_workbench.loadedNet()->id)->as<Net>();
        CaseLoads& loads = net.cases[name];
        const KnotSelection& selection = m_workbench.knotSelection();
        std::vector<Knot> knots =
            selection.net == m_workbench.loadedNet()->id ? *selection.knots : std::vector<Knot>();
        if (knots.empty())
            knots = roomForPerson(net, loads);
        else if (knots.size() == 1)
            if (std::vector<Knot> round = RovingGround(net, {.spread = personSpread}).sharing(knots[0]);
                !round.empty())
                knots = std::move(round);
        addMass(loads, Text::tr("person"), usualPerson, knots);
    }

    void listCases()
    {
        QStringList names;
        for (const LoadCase& each : m_workbench.scene().cases)
            names << each.name;
        const QSignalBlocker quiet(m_list);
        if (m_names != names) {
            m_names = names;
            m_list->clear();
            for (const QString& name : names) {
                auto* item = new QListWidgetItem(name, m_list);
                item->setFlags(item->flags() | Qt::ItemIsEditable);
            }
        }
        m_list->setCurrentRow(static_cast<int>(names.indexOf(current())));
    }

    void refresh()
    {
        if (!isVisible())
            return;
        listCases();
        Checks checks = m_workbench.scene().checks;
        m_checks->showTable(checkRows(checks));
        const Object* net = m_workbench.loadedNet();
        const bool hasCase = net && !current().isEmpty();
        m_new->setEnabled(net != nullptr);
        for (QAction* each : {m_duplicate, m_delete})
            each->setEnabled(!current().isEmpty());
        m_addPerson->setEnabled(hasCase);
        m_addLoad->setEnabled(hasCase && m_workbench.knotSelection().net == net->id &&
                              !m_workbench.knotSelection().isEmpty());
        m_hint->setVisible(!hasCase);
        m_hint->setWords(
            net ? Text::tr(
                      "A load case puts people, snow, wind, a roving mass or a falling ball on top of the nets' own loads. Settle solves every case with the same rope lengths, and checks them all.")
                : Text::tr("Classic rubber has no forces. Choose Cord or Fabric to get them."));
        for (QGroupBox* box : {m_loadBox, m_caseBox})
            box->setVisible(hasCase);
        if (!hasCase)
            return;
        m_loadBox->setTitle(
            Text::tr("People and loads on %1")
                .arg(fontMetrics().elidedText(net->name, Qt::ElideRight, 100).replace('&', "&&")));
        CaseRows rows(m_workbench.scene(), current(), net->id);
        m_loads->showTable(rows.loadTable());
        m_case->showTable(rows.table());
    }

    Workbench& m_workbench;
    QAction* m_addLoad;
    QAction* m_addPerson = nullptr;
    QAction* m_new = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_delete = nullptr;
    QListWidget* m_list = new QListWidget;
    QStringList m_names;           ///< in the list
    std::optional<QString> m_next; ///< the case to choose after an edit
    WrappingLabel* m_hint = new WrappingLabel;
    ParameterForm* m_loads = new ParameterForm;
    ParameterForm* m_case = new ParameterForm;
    ParameterForm* m_checks = new ParameterForm;
    QGroupBox* m_loadBox = nullptr;
    QGroupBox* m_caseBox = nullptr;
};

} // namespace

QWidget* createCasesPanel(Workbench& workbench, QAction* addLoad)
{
    return new CasesPanel(workbench, addLoad);
}

} // namespace knotwork
