#include "ui/reports/letter.h"

#include "core/base/files.h"
#include "core/formats/word_writer.h"
#include "core/text/text_blocks.h"
#include "core/text/words.h"
#include "ui/reports/pdf_pages.h"
#include "ui/reports/sections.h"

#include <QRegularExpression>

#include <ostream>

namespace revprobe::ui {
namespace {

constexpr const char* styleSheet = R"css(
body, td { font-family: sans-serif; font-size: 14px; color: #000; }
p { margin: 3px 0; }
p.line { white-space: pre-wrap; }
p.warning { font-weight: bold; margin-bottom: 12px; }
td { border: 1px solid #808080; }
)css";

/// Empty if it is ready to send.
QString warningFor(const ApprovedText& letter) {
    if (letter.errorsLeft > 0) {
        return ReportSections::tr("Do not send: this letter has a confirmed error.");
    }
    if (letter.outcome == LetterOutcome::Returned) {
        return ReportSections::tr("Do not send: this letter was returned to its author.");
    }
    return isDone(letter.status) ? QString() : ReportSections::tr("Draft: this letter is not approved.");
}

QString htmlOf(const TextBlock& block) {
    if (const auto* line = std::get_if<std::string>(&block)) {
        // Qt drops an empty paragraph.
        return paragraph(line->empty() ? " " : escaped(*line), "line");
    }
    QList<QStringList> rows;
    for (const std::vector<std::string>& cells : std::get<TextTable>(block)) {
        QStringList& row = rows.emplace_back();
        for (const std::string& cell : cells) {
            row << escaped(cell);
        }
    }
    return htmlTable({}, rows);
}

void writeLetterPdf(const std::string& text, const QString& warning, std::ostream& out) {
    QString html = warning.isEmpty() ? QString() : paragraph(warning.toHtmlEscaped(), "warning");
    for (const TextBlock& block : blocksOf(text)) {
        html += htmlOf(block);
    }
    writePdf({.styleSheet = styleSheet, .footer = warning}, [&](const SectionWriter& write) { write(html, {}); }, out);
}

} // namespace

void saveLetter(const ApprovedText& letter, const std::filesystem::path& file) {
    checkOutputFile(file);
    const std::string ending = foldCase(file.extension().string());
    replacePrivateFile(file, [&](std::ostream& out) {
        if (ending == ".docx") {
            writeWord(letter.text, warningFor(letter).toStdString(), out);
        } else if (ending == ".pdf") {
            writeLetterPdf(letter.text, warningFor(letter), out);
        } else {
            out << letter.text;
        }
    });
}

QString safeFileName(const std::string& id) {
    constexpr int longest = 60;
    return toQString(id).replace(QRegularExpression(R"([^\p{L}\p{M}\p{N} -]|[^\x00-\x{FFFF}])"), "_").left(longest);
}

QString letterFileName(const std::string& id, const ApprovedText& letter) {
    return (warningFor(letter).isEmpty() ? ReportSections::tr("%1 (approved)") : ReportSections::tr("%1 (draft)"))
               .arg(safeFileName(id)) +
           ".docx";
}

} // namespace revprobe::ui
