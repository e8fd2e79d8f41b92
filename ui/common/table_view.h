#pragma once

#include "core/workflow/research/table.h"

#include <QTableView>

namespace revprobe::ui {

/// Compact rows, selected whole.
void styleTable(QTableView& view);

/// A table's text is English, as its files have it. This translates those of its sentences that are fixed.
QString translatedWords(const std::string& text);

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
