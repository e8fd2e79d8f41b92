#include "ui/review/medicines_table.h"

#include "ui/common/medicine_text.h"

#include <QHeaderView>

namespace revprobe::ui {

MedicinesTable::MedicinesTable() : QTableWidget(0, 4) {
    setObjectName("medicines");
    setAccessibleName(tr("Medicines, note against letter"));
    setHorizontalHeaderLabels({tr("Medicine"), tr("Note"), tr("Letter"), tr("Result")});
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(4 * fontMetrics().lineSpacing());
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    horizontalHeader()->setHighlightSections(false);
    // Cells wrap, since a dose that is cut short would hide the very difference.
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    verticalHeader()->hide();
    const auto choose = [this](int row) {
        if (row >= 0) {
            emit chosen(rows_[row]);
        }
    };
    connect(this, &QTableWidget::currentCellChanged, this, choose);
    connect(this, &QTableWidget::cellClicked, this, choose);
}

void MedicinesTable::focusOn(const Anchor& place) {
    // Taking the focus makes the first row current, which would select another finding unnoticed.
    const QSignalBlocker quiet(this);
    setFocus();
    setCurrentItem(nullptr);
    const auto row = std::ranges::find_if(rows_, [&](const MedicineRow& each) {
        return (place.source ? each.note : each.letter).span.overlaps(place.span);
    });
    if (row != rows_.end()) {
        setCurrentCell(static_cast<int>(row - rows_.begin()), 0);
    }
}

void MedicinesTable::present(const std::vector<MedicineRow>& rows) {
    const QSignalBlocker quiet(this);
    setRowCount(0);
    rows_ = rows;
    setRowCount(static_cast<int>(rows_.size()));
    for (int line = 0; const MedicineRow& row : rows_) {
        const QStringList cells{toQString(row.name), describeSide(row.note), describeSide(row.letter),
                                matchText(row.match)};
        QFont weight = font();
        weight.setBold(row.match <= MedicineRow::Match::OnlyInLetter);
        for (int column = 0; column < cells.size(); ++column) {
            auto* cell = new QTableWidgetItem(cells[column]);
            cell->setFont(column == 0 || column == 3 ? weight : font());
            cell->setToolTip(plainToolTip(cells[column]));
            setItem(line, column, cell);
        }
        ++line;
    }
}

} // namespace revprobe::ui
