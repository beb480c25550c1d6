#include "core/base/Text.h"
#include "ui/panels/Panels.h"
#include "ui/panels/ParameterForm.h"
#include "ui/workbench/Workbench.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QSortFilterProxyModel>
#include <QTabWidget>
#include <QTableView>

namespace knotwork {
namespace {

class ResultModel : public QAbstractTableModel {
public:
    void show(ResultTable table)
    {
        beginResetModel();
        m_table = std::move(table);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override
    {
        return static_cast<int>(m_table.rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override
    {
        return static_cast<int>(m_table.headings.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const QVariant& cell = m_table.rows[index.row()][index.column()];
        if (role == Qt::UserRole) // for sorting; labels keep their order, so that R10 follows R9
            return index.column() == 0 ? index.row() : cell;
        if (role == Qt::TextAlignmentRole && cell.typeId() == QMetaType::Double)
            return int{Qt::AlignRight | Qt::AlignVCenter};
        return role == Qt::DisplayRole ? ResultTable::format(cell) : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal
                   ? QString(m_table.headings.value(section)).replace(" (", "\n(")
                   : QVariant();
    }

private:
    ResultTable m_table;
};

/// A sortable table whose rows stand for knots, and follow the selection both ways.
class ResultView : public QTableView {
public:
    ResultView(Workbench& workbench, const QString& name) : m_workbench(workbench)
    {
        setObjectName(name);
        m_sorted.setSourceModel(&m_model);
        m_sorted.setSortRole(Qt::UserRole);
        setModel(&m_sorted);
        setSortingEnabled(true);
        sortByColumn(0, Qt::AscendingOrder);
        setSelectionBehavior(SelectRows);
        setSelectionMode(SingleSelection);
        setTabKeyNavigation(false);
        setShowGrid(false);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
        horizontalHeader()->setResizeContentsPrecision(50);
        horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& index) {
                    if (index.isValid() && !m_following && !m_workbench.settler().isStale())
                        m_workbench.selectKnots(m_knots.at(m_sorted.mapToSource(index).row()));
                });
        connect(&workbench, &Workbench::knotSelectionChanged, this, &ResultView::followSelection);
    }

    void show(const ResultTable& table, std::vector<KnotSelection> knots)
    {
        setAccessibleName(table.title);
        m_knots = std::move(knots);
        m_model.show(table);
    }

private:
    void followSelection()
    {
        const KnotSelection& chosen = m_workbench.knotSelection();
        const auto row = std::ranges::find_if(m_knots, [&](const KnotSelection& knots) {
            return !chosen.isEmpty() && knots.net == chosen.net &&
                   std::ranges::includes(*knots.knots, *chosen.knots);
        });
        m_following = true;
        setCurrentIndex(row == m_knots.end() ? QModelIndex()
                                             : m_sorted.mapFromSource(m_model.index(
                                                   static_cast<int>(row - m_knots.begin()), 0)));
        m_following = false;
    }

    Workbench& m_workbench;
    ResultModel m_model;
    QSortFilterProxyModel m_sorted;
    std::vector<KnotSelection> m_knots;
    bool m_following = false;
};

KnotSelection selectionOf(const SettledNet& net, const std::set<Knot>& knots)
{
    return {net.object.id, std::make_shared<const std::vector<Knot>>(knots.begin(), knots.end())};
}

class ResultsPanel : public QWidget {
public:
    ResultsPanel(Workbench& workbench, const QList<QAction*>& actions)
        : m_workbench(workbench),
          m_ropes(new ResultView(workbench, "ropes")),
          m_anchors(new ResultView(workbench, "anchors"))
    {
        auto* layout = new QVBoxLayout(this);
        auto* buttons = new QHBoxLayout;
        layout->addLayout(buttons);
        for (QAction* action : actions)
            buttons->addWidget(buttonFor(action, action == actions.first() ? Qt::ToolButtonTextBesideIcon
                                                                           : Qt::ToolButtonIconOnly));
        m_verdict.setObjectName("verdict");
        for (QLabel* label : {&m_verdict, &m_summary}) {
            label->setTextFormat(Qt::PlainText);
            label->setWordWrap(true);
            layout->addWidget(label);
        }
        layout->addWidget(&m_form);
        layout->addWidget(&m_tables, 100);
        layout->addStretch(1);
        m_tables.addTab(m_ropes, Text::tr("Ropes"));
        m_tables.addTab(m_anchors, Text::tr("Anchors"));
        m_tables.setMinimumHeight(170);
        m_tables.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

        connect(&m_form, &ParameterForm::edited, this, [this](const QString& key, const Value& value) {
            m_workbench.document().changeView(
                [&](View& view) { setParameter(resultParameters(view), key, value); });
        });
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
            m_verdict.setText(
                results ? Text::tr("Out of date: the scene has changed. Settle again.")
                        : Text::tr("Settle finds the rest shape, its forces and the lengths to cut."));
            return;
        }
        m_verdict.setText(results->settlement.verdict().join('\n'));
        const bool sameUnits = std::exchange(m_units, view.units) == view.units;
        if (std::exchange(m_shown, results) == results && sameUnits)
            return;

        QStringList lines;
        for (const auto& [name, value] : summaryOf(*results, view.units))
            lines << name + ": " + value;
        m_summary.setText(lines.join('\n'));
        std::vector<KnotSelection> knots;
        for (const Rope& rope : results->ropes)
            knots.push_back(selectionOf(*rope.net, {rope.knots.begin(), rope.knots.end()}));
        m_ropes->show(ropeTable(*results, view.units), std::exchange(knots, {}));
        for (const AnchorResult& anchor : results->anchors)
            knots.push_back(selectionOf(*anchor.net, {anchor.knot}));
        m_anchors->show(anchorTable(*results, view.units), std::move(knots));
    }

    Workbench& m_workbench;
    QLabel m_verdict, m_summary;
    ParameterForm m_form;
    QTabWidget m_tables;
    ResultView* m_ropes;
    ResultView* m_anchors;
    std::shared_ptr<const Results> m_shown;
    Units m_units = Units::Metres;
};

} // namespace

QWidget* createResultsPanel(Workbench& workbench, const QList<QAction*>& actions)
{
    return new ResultsPanel(workbench, actions);
}

} // namespace knotwork
