#include "ui/reading/table_text.h"

#include "core/text/text_blocks.h"

#include <QTextTable>

namespace revprobe::ui {
namespace {

/// Qt lays out a larger table too slowly.
constexpr qsizetype mostRows = 200;

bool isRow(const QString& line) {
    return line.contains('|') && fitsInTable(line.toStdString());
}

/// Markdown also has bars at the edges, for which zero-width spaces stand in.
void hideOuterBars(QStringList& rows) {
    const auto lastOf = [](const QString& row) { return row.size() - (row.endsWith(u'\u200B') ? 2 : 1); };
    if (std::ranges::all_of(rows, [&](const QString& row) { return row[0] == '|' && row[lastOf(row)] == '|'; })) {
        for (QString& row : rows) {
            const qsizetype last = lastOf(row);
            row[0] = row[last] = u'\u200B';
        }
    }
}

void insertTable(QTextCursor& cursor, QStringList rows, const QPalette& palette) {
    hideOuterBars(rows);
    int columns = 1;
    for (const QString& row : rows) {
        columns = std::max(columns, static_cast<int>(row.count('|')) + 1);
    }
    QTextTableFormat format;
    format.setBorder(1);
    format.setBorderBrush(palette.color(QPalette::Mid));
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setCellPadding(2);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    // A little less than all, or its border brings a scroll bar.
    format.setWidth(QTextLength(QTextLength::PercentageLength, 99));
    QTextTable* table = cursor.insertTable(static_cast<int>(rows.size()), columns, format);
    QTextTableCellFormat framed;
    framed.setBorder(1);
    framed.setBorderBrush(format.borderBrush());
    framed.setBorderStyle(format.borderStyle());
    for (int row = 0; row < rows.size(); ++row) {
        const QStringList cells = rows[row].split('|');
        const int last = static_cast<int>(cells.size()) - 1;
        for (int column = 0; column <= last; ++column) {
            table->cellAt(row, column).setFormat(framed);
        }
        table->mergeCells(row, last, 1, columns - last);
        for (int column = 0; column <= last; ++column) {
            table->cellAt(row, column).firstCursorPosition().insertText(cells[column], QTextCharFormat());
        }
    }
    cursor.movePosition(QTextCursor::End);
}

} // namespace

int setTextWithTables(QTextDocument& document, const QString& text, const QPalette& palette) {
    document.clear();
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    const QStringList lines = text.split('\n');
    int lead = 0;
    bool needsBreak = false;
    for (auto line = lines.begin(); line != lines.end();) {
        const auto end = std::find_if_not(line, lines.end(), isRow);
        if (end - line >= 2 && end - line <= mostRows) {
            lead = line == lines.begin() ? 1 : lead;
            insertTable(cursor, {line, end}, palette);
            line = end;
            needsBreak = false;
            continue;
        }
        for (const auto next = std::max(end, line + 1); line != next; ++line) {
            cursor.insertText(std::exchange(needsBreak, true) ? '\n' + *line : *line);
        }
    }
    cursor.endEditBlock();
    return lead;
}

} // namespace revprobe::ui
