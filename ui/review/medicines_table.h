#pragma once

#include "core/document/anchor.h"
#include "core/facts/comparison.h"

#include <QTableWidget>

namespace revprobe::ui {

/// A row for each medicine, note against letter.
class MedicinesTable : public QTableWidget {
    Q_OBJECT

public:
    MedicinesTable();

    void present(const std::vector<MedicineRow>& rows);
    /// Takes the keyboard, on the row of these words if they have one. Nothing is chosen.
    void focusOn(const Anchor& place);

signals:
    void chosen(const revprobe::MedicineRow& row);

private:
    std::vector<MedicineRow> rows_;
};

} // namespace revprobe::ui
