#include "core/base/Text.h"
#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/panels/ResultView.h"
#include "ui/workbench/Workbench.h"
#include "ui/workbench/WrappingLabel.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace knotwork {
namespace {

class ResultsPanel : public QWidget {
public:
    ResultsPanel(Workbench& workbench, const QList<QAction*>& actions)
        : m_workbench(workbench),
          m_ropes(new ResultView(workbench, "ropes")),
          m_bars(new ResultView(workbench, "bars")),
          m_anchors(new ResultView(workbench, "anchors")),
          m_stocks(new ResultView(workbench, "stocks"))
    {
        auto* layout = new QVBoxLayout(this);
        auto* buttons = new QHBoxLayout;
        layout->addLayout(buttons);
        for (QAction* action : actions)
            buttons->addWidget(buttonFor(action, action == actions.first() ? Qt::ToolButtonTextBesideIcon
                                                                           : Qt::ToolButtonIconOnly));
        m_verdict.setObjectName("verdict");
        m_summary.setObjectName("totals");
        layout->addWidget(&m_verdict);
        layout->addWidget(&m_summary);
        layout->addWidget(&m_form);
        layout->addWidget(&m_tables, 100);
        layout->addStretch(1);
        m_tables.addTab(m_ropes, Text::tr("Ropes"));
        m_tables.addTab(m_bars, Text::tr("Bars"));
        m_tables.addTab(m_anchors, Text::tr("Anchors"));
        m_tables.addTab(m_stocks, Text::tr("To buy"));
        m_tables.setMinimumHeight(170);
        m_tables.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

        connect(&m_form, &ParameterForm::edited, &workbench, &Workbench::editView);
        connect(&workbench.settler(), &Settler::changed, this, &ResultsPanel::refresh);
        connect(&workbench.document(), &Document::viewChanged, this, &ResultsPanel::refresh);
        refresh();
    }

private:
    void refresh()
    {
        View view = m_workbench.scene().view;
        m_form.showTable(resultParameters(view));
        const std::shared_ptr<const Results>& results = m_workbench.settler().results();
        const bool stale = m_workbench.settler().isStale();
        for (QWidget* part : QWidgetList{&m_summary, &m_tables}) {
            part->setVisible(results != nullptr);
            part->setEnabled(!stale);
        }
        if (!results || stale) {
            m_verdict.setWords(
                results ? Text::tr("Out of date: the scene has changed. Settle again.")
                        : Text::tr("Settle finds the rest shape, its forces and the lengths to cut."));
            return;
        }
        m_verdict.setWords(results->settlement.verdict().join('\n'));
        const bool sameUnits = std::exchange(m_units, view.units) == view.units;
        if (std::exchange(m_shown, results) == results && sameUnits)
            return;

        m_summary.setWords(summaryOf(*results, view.units));
        m_ropes->showTable(ropeTable(*results, view.units));
        m_bars->showTable(barTable(*results, view.units));
        m_tables.setTabVisible(m_tables.indexOf(m_bars), !results->bars.empty());
        m_anchors->showTable(anchorTable(*results, view.units));
        m_stocks->showTable(stockTable(*results, view.units));
        m_tables.setTabVisible(m_tables.indexOf(m_ropes), !results->ropes.empty());
        m_tables.setTabVisible(m_tables.indexOf(m_stocks), !results->stocks.empty());
    }

    Workbench& m_workbench;
    WrappingLabel m_verdict, m_summary;
    ParameterForm m_form;
    QTabWidget m_tables;
    ResultView* m_ropes;
    ResultView* m_bars;
    ResultView* m_anchors;
    ResultView* m_stocks;
    std::shared_ptr<const Results> m_shown;
    Units m_units = Units::Metres;
};

} // namespace

QWidget* createResultsPanel(Workbench& workbench, const QList<QAction*>& actions, QWidget* motionPanel)
{
    auto* panel = new QWidget;
    auto* pages = new QTabBar;
    auto* atRest = new ResultsPanel(workbench, actions);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    for (QWidget* part : QWidgetList{pages, atRest, motionPanel})
        layout->addWidget(part);
    pages->setObjectName("resultPages");
    pages->setAccessibleName(Text::tr("Results"));
    pages->addTab(Text::tr("At Rest"));
    pages->addTab(Text::tr("In Motion"));
    motionPanel->hide();
    QObject::connect(pages, &QTabBar::currentChanged, panel, [atRest, motionPanel](int page) {
        atRest->setVisible(page == 0);
        motionPanel->setVisible(page == 1);
    });
    QObject::connect(&workbench, &Workbench::dropShown, pages, [pages] { pages->setCurrentIndex(1); });
    QObject::connect(&workbench.runner(), &SimulationRunner::runningChanged, pages, [&workbench, pages] {
        if (workbench.runner().isRunning() && !workbench.settler().results())
            pages->setCurrentIndex(1);
    });
    QObject::connect(&workbench.settler(), &Settler::changed, pages, [&workbench, pages] {
        if (workbench.settler().results() && !workbench.settler().isStale())
            pages->setCurrentIndex(0);
    });
    return panel;
}

} // namespace knotwork
