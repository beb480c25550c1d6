#pragma once

#include "core/results/ResultTables.h"
#include "ui/workbench/Workbench.h"
#include <QSortFilterProxyModel>
#include <QTableView>

namespace knotwork {

class ResultModel;

/// A sortable table whose rows stand for knots, and follow the selection both ways.
class ResultView : public QTableView {
public:
    ResultView(Workbench& workbench, const QString& name);

    void showTable(ResultTable table);
    /// Called with the number of a row that the user has chosen, before its knots are selected.
    std::function<void(std::size_t)> onChoice;

private:
    void selectKnotsOf(const QModelIndex& index);
    void followSelection();

    Workbench& m_workbench;
    ResultModel* m_model;
    QSortFilterProxyModel m_sorted;
    bool m_following = false;
};

} // namespace knotwork
