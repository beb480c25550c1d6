#include "core/base/Text.h"
#include "ui/panels/Panels.h"
#include "ui/panels/ResultView.h"
#include "ui/workbench/Workbench.h"
#include "ui/workbench/WrappingLabel.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace knotwork {
namespace {

/// The figures and the tables of what Settle has found.
class RestPanel : public QWidget {
public:
    explicit RestPanel(Workbench& workbench) : m_workbench(workbench)
    {
        auto* words = new QWidget;
        auto* column = new QVBoxLayout(words);
        column->setContentsMargins(0, 0, 0, 0);
        m_summary->setObjectName("totals");
        m_verdict->setObjectName("verdict");
        column->addWidget(m_summary);
        column->addWidget(m_verdict);
        column->addStretch();
        auto* layout = new QHBoxLayout(this);
        layout->addWidget(scrolling(words), 1);
        layout->addWidget(&m_tables, 3);
        m_tables.setObjectName("tables");
        m_tables.setDocumentMode(true);
        m_tables.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        for (const char* name : {"checks", "cases", "ropes", "bars", "anchors", "sides", "stocks"})
            m_tables.addTab(m_views[name] = new ResultView(workbench, name), {});
        m_views["checks"]->onChoice = [this](std::size_t row) { goTo(m_findings->all.at(row)); };
        m_views["cases"]->onChoice = [this](std::size_t row) {
            settler().choose(m_study->cases.at(row).name);
        };

        connect(&settler(), &Settler::changed, this, &RestPanel::refresh);
        refresh();
    }

private:
    Settler& settler() { return m_workbench.settler(); }

    /// Shows its situation, with its knot in the middle of the view.
    void goTo(const Finding& finding)
    {
        settler().choose(finding.loadCase, finding.situation);
        for (const SettledNet& net : settler().results()->settlement.nets)
            if (finding.knot && finding.knot->net == net.object.id)
                m_workbench.document().changeView(
                    [&](View& view) { view.target = net.position(finding.knot->knot); });
    }

    void fill(const QString& name, ResultTable table, bool isWanted = true)
    {
        const int tab = m_tables.indexOf(m_views.at(name));
        m_tables.setTabVisible(tab, isWanted && !table.rows.empty());
        m_tables.setTabText(tab, table.title); // which closes the gap that a hidden tab leaves
        m_views.at(name)->showTable(std::move(table));
    }

    void refresh()
    {
        for (QWidget* part : QWidgetList{m_summary, &m_tables}) {
            part->setVisible(settler().results() != nullptr);
            part->setEnabled(settler().isCurrent());
        }
        if (!settler().isCurrent()) {
            m_verdict->setWords(
                settler().results()
                    ? Text::tr("Out of date: the scene has changed. Settle again.")
                    : Text::tr("Settle finds the rest shape, its forces and the lengths to cut."));
            return;
        }
        const Units units = m_workbench.scene().view.units;
        const bool unitsDiffer = m_units != units;
        m_units = units;
        if (m_study != settler().study() || unitsDiffer) {
            m_study = settler().study();
            fill("cases", caseTable(*m_study, units), m_study->cases.size() > 1);
        }
        const bool checksDiffer = m_findings != settler().findings();
        if (checksDiffer) {
            const bool passed = !m_findings || m_findings->passes();
            m_findings = settler().findings();
            fill("checks", checkTable(*m_findings));
            if (passed && !m_findings->passes())
                m_tables.setCurrentWidget(m_views["checks"]);
        }
        m_verdict->setWords((settler().results()->settlement.verdict() + m_study->cautions()).join('\n'));
        if (m_results == settler().results() && !unitsDiffer && !checksDiffer)
            return;
        m_results = settler().results();
        m_summary->setWords(summaryOf(*m_results, units));
        fill("ropes", ropeTable(*m_results, units));
        fill("bars", barTable(*m_results, units));
        const std::optional<double> rating = m_workbench.scene().checks.anchorRating;
        fill("anchors", anchorTable(*m_results, units, AnchorChoice::OutsideRegularSides, rating));
        fill("sides", sideTable(*m_results, units, rating));
        fill("stocks", stockTable(*m_results, units));
    }

    Workbench& m_workbench;
    WrappingLabel* m_verdict = new WrappingLabel;
    WrappingLabel* m_summary = new WrappingLabel;
    QTabWidget m_tables;
    std::map<QString, ResultView*> m_views;
    // What the tables show.
    std::shared_ptr<const Study> m_study;
    std::shared_ptr<const Findings> m_findings;
    std::shared_ptr<const Results> m_results;
    Units m_units = Units::Metres;
};

} // namespace

QWidget* createRestPanel(Workbench& workbench)
{
    return new RestPanel(workbench);
}

} // namespace knotwork
