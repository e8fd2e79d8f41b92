#include "ui/common/medicine_text.h"
#include "ui/reports/sections.h"

namespace revprobe::ui {

QString ReportSections::medicines(const std::vector<MedicineRow>& rows, bool corrected, const std::string& id) {
    QList<QStringList> cells;
    std::map<MedicineRow::Match, QStringList> inBrief;
    for (const MedicineRow& row : rows) {
        if (row.match > MedicineRow::Match::Unread) {
            const QString side = describeSide(row.match == MedicineRow::Match::Agrees ? row.letter : row.note);
            inBrief[row.match] << escaped(row.name) + " (" + side.toHtmlEscaped() + ")";
            continue;
        }
        const QString match = matchText(row.match).toHtmlEscaped();
        cells.append({escaped(row.name), describeSide(row.note).toHtmlEscaped(),
                      describeSide(row.letter).toHtmlEscaped(),
                      row.match <= MedicineRow::Match::OnlyInLetter ? "<b>" + match + "</b>" : match});
    }
    if (rows.empty()) {
        return {};
    }
    QString html =
        "<h3>" + (corrected ? tr("Medicines, in the corrected text") : tr("Medicines")) + " · " + escaped(id) + "</h3>";
    if (!cells.isEmpty()) {
        html += htmlTable({tr("Medicine"), tr("Note"), tr("Letter") + " · " + escaped(id), tr("Result")}, cells,
                          {20, 30, 30, 20});
    }
    for (const auto& [match, names] : inBrief) {
        html += paragraph("<b>" + matchText(match).toHtmlEscaped() + ":</b> " + names.join("; "), "note");
    }
    return html;
}

} // namespace revprobe::ui
