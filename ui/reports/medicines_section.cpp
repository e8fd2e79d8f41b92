#include "ui/common/medicine_text.h"
#include "ui/reports/sections.h"

namespace revprobe::ui {

QString ReportSections::medicines(const std::vector<MedicineRow>& rows, bool corrected) {
    QList<QStringList> cells;
    for (const MedicineRow& row : rows) {
        const QString match = matchText(row.match).toHtmlEscaped();
        cells.append({escaped(row.name), describeSide(row.note).toHtmlEscaped(),
                      describeSide(row.letter).toHtmlEscaped(),
                      row.match <= MedicineRow::Match::OnlyInLetter ? "<b>" + match + "</b>" : match});
    }
    if (cells.isEmpty()) {
        return {};
    }
    return "<h3>" + (corrected ? tr("Medicines, in the corrected text") : tr("Medicines")) + "</h3>" +
           htmlTable({tr("Medicine"), tr("Note"), tr("Letter"), tr("Result")}, cells, {20, 30, 30, 20});
}

} // namespace revprobe::ui
