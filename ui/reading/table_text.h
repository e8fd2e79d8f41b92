#pragma once

#include <QPalette>
#include <QTextDocument>

namespace revprobe::ui {

/// Fills a document with a text, in which rows with bars between their cells become tables. Each edge of a cell takes
/// the position of its bar or line break. Gives the position of the first character: 1 if a table starts there, else 0.
int setTextWithTables(QTextDocument& document, const QString& text, const QPalette& palette);

} // namespace revprobe::ui
