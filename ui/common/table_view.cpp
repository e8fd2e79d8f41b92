#include "ui/common/table_view.h"

#include "ui/common/text.h"

#include <QHeaderView>
#include <QStandardItemModel>

namespace revprobe::ui {
namespace {

enum Role { Order = Qt::UserRole, Row };

} // namespace

void styleTable(QTableView& view) {
    view.setShowGrid(false);
    view.setStyleSheet("QTableView::item { padding: 0 5px; } QHeaderView::section { padding: 2px 8px; }");
    view.setWordWrap(false);
    view.setAlternatingRowColors(true);
    view.setTabKeyNavigation(false);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.verticalHeader()->hide();
    view.verticalHeader()->setMinimumSectionSize(0);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 6);
    view.horizontalHeader()->setHighlightSections(false);
    view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
}

TableView::TableView() {
    auto* items = new QStandardItemModel(this);
    items->setSortRole(Order);
    setModel(items);
    styleTable(*this);
    sortByColumn(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
}

void TableView::present(Table table) {
    table.dropEmptyColumns();
    auto* items = static_cast<QStandardItemModel*>(model());
    items->clear();
    QStringList header;
    for (const std::string& title : table.header) {
        header << toQString(title).replace(", ", "\n");
    }
    items->setHorizontalHeaderLabels(header);
    for (const auto& cells : table.rows) {
        QList<QStandardItem*> row;
        for (const Table::Cell& cell : cells) {
            row << new QStandardItem(toQString(cell.writtenIn(phrasing())));
            bool isNumber = false;
            const double number = row.last()->text().toDouble(&isNumber);
            row.last()->setData(cell.estimate.value || isNumber ? cell.estimate.value.value_or(number)
                                                                : QVariant(row.last()->text()),
                                Order);
            row.last()->setData(items->rowCount(), Row);
        }
        items->appendRow(row);
    }
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    resizeColumnsToContents();
}

std::vector<int> TableView::selectedRows() const {
    std::vector<int> rows;
    std::ranges::transform(selectionModel()->selectedRows(), std::back_inserter(rows),
                           [](const QModelIndex& index) { return index.data(Row).toInt(); });
    return rows;
}

} // namespace revprobe::ui
