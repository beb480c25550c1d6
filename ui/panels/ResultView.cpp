#include "ui/panels/ResultView.h"
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace knotwork {

namespace {

class RoomyCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(option.fontMetrics.height(), 0);
    }
};

} // namespace

class ResultModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const std::vector<ResultTable::Row>& rows() const { return m_table.rows; }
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
        return static_cast<int>(m_table.columns.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const QVariant& cell = m_table.rows[index.row()].cells[index.column()];
        if (role == Qt::UserRole) // for sorting; labels keep their order, so that R10 follows R9
            return index.column() == 0 ? index.row() : cell;
        if (m_table.rows[index.row()].fails && (role == Qt::BackgroundRole || role == Qt::ForegroundRole))
            return role == Qt::BackgroundRole ? QColor(failColour.rgb) : QColor(Qt::white);
        if (role == Qt::TextAlignmentRole && (cell.typeId() == QMetaType::Double || cell == "–"))
            return int{Qt::AlignRight | Qt::AlignVCenter};
        return role == Qt::DisplayRole ? m_table.text(m_table.rows[index.row()], index.column()) : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_table.columns.at(section).heading
                                                                        : QVariant();
    }

private:
    ResultTable m_table;
};

ResultView::ResultView(Workbench& workbench, const QString& name)
    : m_workbench(workbench), m_model(new ResultModel(this))
{
    setObjectName(name);
    m_sorted.setSourceModel(m_model);
    m_sorted.setSortRole(Qt::UserRole);
    QTableView::setModel(&m_sorted);
    setSortingEnabled(true);
    sortByColumn(0, Qt::AscendingOrder);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setItemDelegate(new RoomyCells(this));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QAbstractItemView::pressed, this,
            &ResultView::selectKnotsOf); // also the row that is current
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ResultView::selectKnotsOf);
    connect(&workbench, &Workbench::knotSelectionChanged, this, &ResultView::followSelection);
}

void ResultView::showTable(ResultTable table)
{
    setAccessibleName(table.title);
    m_model->show(std::move(table));
}

void ResultView::selectKnotsOf(const QModelIndex& index)
{
    if (!index.isValid() || m_following || m_workbench.settler().isStale())
        return;
    const int number = m_sorted.mapToSource(index).row();
    const ResultTable::Row row = m_model->rows().at(number);
    const QScopedValueRollback following(m_following, true);
    if (onChoice)
        onChoice(number);
    m_workbench.selectKnots({row.net, std::make_shared<const std::vector<Knot>>(row.knots)});
}

void ResultView::followSelection()
{
    if (m_following)
        return;
    const KnotSelection& chosen = m_workbench.knotSelection();
    const std::vector<ResultTable::Row>& rows = m_model->rows();
    const auto found = std::ranges::find_if(rows, [&](const ResultTable::Row& row) {
        return !chosen.isEmpty() && row.net == chosen.net && std::ranges::includes(row.knots, *chosen.knots);
    });
    const QScopedValueRollback following(m_following, true);
    setCurrentIndex(found == rows.end()
                        ? QModelIndex()
                        : m_sorted.mapFromSource(m_model->index(static_cast<int>(found - rows.begin()), 0)));
}

} // namespace knotwork
