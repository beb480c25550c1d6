#include "core/base/Text.h"
#include "core/geometry/Landmarks.h"
#include "core/scene/SceneEdits.h"
#include "core/scene/Seams.h"
#include "ui/panels/Panels.h"
#include "ui/shell/LoadCommands.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/Menus.h"
#include "ui/shell/RigCommands.h"

// The menu that takes a net from a drawing to a cut list.
namespace knotwork {

void Menus::addDesignMenu()
{
    Settler& settler = m_workbench.settler();
    QMenu* menu = addMenu(Text::tr("&Design"));
    add(menu, {"importNet", Text::tr("Import Lines or Anchors…"), "open", {{"Ctrl+L"}}},
        [this] { m_imports.chooseAndAddNet(); });
    menu->addSeparator();

    const auto editNet = [this](const QString& label,
                                const std::function<void(Object&, const std::vector<Knot>&)>& change) {
        m_workbench.edit(label, [&](Scene& scene) {
            change(*scene.find(m_workbench.selected()->id), *m_workbench.knotSelection().knots);
        });
    };
    QAction* border = add(menu, {"groupBorder", Text::tr("Add Border Rope")}, [editNet] {
        editNet(Text::tr("Add Border Rope"), [](Object& net, const auto&) {
            addGroup(net, Text::tr("border"), borderThreads(Topology(net.as<Net>()->shape)));
        });
    });
    QAction* group = add(menu, {"groupThreads", Text::tr("Group Threads Between Selected Knots")}, [editNet] {
        editNet(Text::tr("Group Threads Between Selected Knots"), [](Object& net, const auto& knots) {
            addGroup(net, Text::tr("group"), threadsAmong(net, knots));
        });
    });
    QAction* join = add(menu, {"join", Text::tr("Join Two Knots by a Rope"), {}, {Qt::Key_J}}, [editNet] {
        editNet(Text::tr("Join Two Knots by a Rope"),
                [](Object& net, const auto& knots) { joinKnots(net, {knots.at(0), knots.at(1)}); });
    });
    QAction* unpicking = add(menu, {"unpick", Text::tr("Unpick Seams")}, [this] {
        const ObjectId net = m_workbench.selected()->id;
        const KnotSelection selection = m_workbench.knotSelection();
        m_workbench.edit(Text::tr("Unpick Seams"), [&](Scene& scene) {
            unpick(scene, net, selection.net == net ? std::span(*selection.knots) : std::span<const Knot>());
        });
    });
    const auto enable = [this, border, group, join, unpicking] {
        const Net* net = m_workbench.selected() ? m_workbench.selected()->as<Net>() : nullptr;
        const bool takesRopes = net && net->isPhysical();
        border->setEnabled(takesRopes);
        group->setEnabled(takesRopes && m_workbench.knotSelection().knots->size() > 1);
        unpicking->setEnabled(net && hasSeams(m_workbench.scene(), m_workbench.selected()->id));
        join->setEnabled(m_workbench.knotSelection().knots->size() == 2);
    };
    follow(m_workbench, &Workbench::selectionChanged, enable);
    follow(m_workbench, &Workbench::knotSelectionChanged, enable);
    follow(m_workbench.document(), &Document::stateChanged, enable);

    menu->addSeparator();
    const auto showResults = [this] { m_window.showResults(ResultPage::AtRest); };
    add(menu, {"loadCases", Text::tr("Load Cases and Checks")},
        [this] { m_window.showResults(ResultPage::Cases); });
    auto* caseLoad = new QAction(Text::tr("Add Load…"), this);
    caseLoad->setObjectName("addCaseLoad");
    caseLoad->setToolTip(Text::tr("A mass or a force on the selected knots, in this case alone."));
    connect(caseLoad, &QAction::triggered, this,
            [this, &settler] { addLoad(&m_window, m_workbench, settler.choice()); });
    add(menu, {"settle", Text::tr("Settle"), "settle", {Qt::Key_E}}, [this, showResults] {
        if (m_workbench.settler().settleNow(&m_window))
            showResults();
    });
    QAction* keep = add(menu, {"keepSettled", Text::tr("Keep Settled"), "keep", {{"Shift+E"}}},
                        [&settler] { settler.setKeepsSettled(!settler.keepsSettled()); });
    keep->setCheckable(true);
    follow(settler, &Settler::changed, [&settler, keep] { keep->setChecked(settler.keepsSettled()); });

    QAction* sag = add(menu, {"tensionForSag", Text::tr("Find Tension for a Sag…")}, [this, showResults] {
        if (findTension(&m_window, m_workbench))
            showResults();
    });
    connect(border, &QAction::enabledChanged, sag, &QAction::setEnabled);
    sag->setEnabled(border->isEnabled());
    QAction* drop = add(menu, {"dropTest", Text::tr("Drop Test…")}, [this] {
        if (runDropTest(&m_window, m_workbench))
            m_window.showResults(ResultPage::InMotion);
    });
    follow(m_workbench.document(), &Document::stateChanged,
           [this, drop] { drop->setEnabled(m_workbench.scene().hasPhysicalNets()); });

    auto* results = new QAction(Text::tr("Results"), this);
    results->setObjectName("showResults");
    results->setToolTip(Text::tr("Shows the forces, the checks and the plots."));
    connect(results, &QAction::triggered, this, [this] { m_window.showResults(std::nullopt); });
    addDesignExports(menu);
}

void Menus::addDesignExports(QMenu* menu)
{
    auto* exportButton = new QAction(themedIcon("save"), Text::tr("Export"), this);
    exportButton->setObjectName("export");
    QMenu* exports = menu->addMenu(exportButton->text());
    auto* arch = new QAction(Text::tr("Flip the Shape into an Arch"), this);
    arch->setCheckable(true);
    for (const auto& [text, ending] : {std::pair{Text::tr("Report") + " (PDF)", ".pdf"},
                                       {Text::tr("Shop Drawing") + " (PDF)", ".shop.pdf"},
                                       {Text::tr("Shop Drawing") + " (DXF)", ".shop.dxf"},
                                       {Text::tr("Cut List"), ".csv"},
                                       {Text::tr("List of Bars"), ".bars.csv"},
                                       {Text::tr("Anchor Forces"), ".anchors.csv"},
                                       {Text::tr("Shape") + " (DXF)", ".dxf"},
                                       {Text::tr("Shape") + " (OBJ)", ".obj"}})
        add(exports, {QString("export") + ending, text + "…"}, [this, arch, title = text, suffix = ending] {
            m_exports.exportResults(title, suffix, arch->isChecked());
        });
    add(exports, {"exportHistory", Text::tr("Motion over Time") + " (CSV)…"}, [this] {
        m_exports.exportHistory();
    })->setIconText(Text::tr("Export") + "…");
    exports->addSeparator();
    exports->addAction(arch);
    exportButton->setMenu(new QMenu(this));
    exportButton->menu()->addActions(exports->actions());
}

} // namespace knotwork
