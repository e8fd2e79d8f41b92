#pragma once

#include "core/research/table.h"

#include <QTableView>

namespace revprobe::ui {

/// Compact rows, selected whole.
void styleTable(QTableView& view);

/// A Table that sorts by its figures.
class TableView : public QTableView {
    Q_OBJECT

public:
    TableView();

    void present(Table table);
    /// Their numbers in the table, in the order in which they were selected.
    std::vector<int> selectedRows() const;
};

} // namespace revprobe::ui
