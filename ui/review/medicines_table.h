#pragma once

#include "core/facts/comparison.h"

#include <QTableWidget>

namespace revprobe::ui {

/// A row for each medicine, note against letter.
class MedicinesTable : public QTableWidget {
    Q_OBJECT

public:
    MedicinesTable();

    void present(const std::vector<MedicineRow>& rows);

signals:
    void chosen(const revprobe::MedicineRow& row);

private:
    std::vector<MedicineRow> rows_;
};

} // namespace revprobe::ui
