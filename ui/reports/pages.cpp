#include "ui/reports/pages.h"

#include "ui/reports/sections.h"

#include <QDateTime>

#include <ostream>

namespace revprobe::ui {
namespace {

/// Each mark has a weight or a line of its own, for printing in grey.
constexpr const char* styleSheet = R"css(
body { font-family: sans-serif; font-size: 13px; color: #111; }
h1 { font-size: 20px; margin: 0 0 6px; }
h2 { font-size: 17px; margin: 16px 0 6px; }
h3 { font-size: 14px; margin: 9px 0 3px; }
p { margin: 5px 0; }
th, td { font-size: 11px; border-bottom: 1px solid #bbb; }
th { background-color: #eee; }
td.text { font-size: 11px; line-height: 120%; background-color: #f7f7f7; border: 1px solid #ccc; }
td.figure { border-bottom: 0px solid #fff; }
table.dense td, table.dense th { font-size: 9px; }
.big { font-size: 20px; font-weight: bold; }
.note { font-size: 10px; color: #444; }
p.note { font-size: 11px; }
p.alert { font-weight: bold; background-color: #fbdcd9; }
.confirmed { background-color: #e2b4e2; font-weight: bold; text-decoration: underline; }
.open { background-color: #ffdf9e; text-decoration: underline; }
.unsure { background-color: #ffefcf; font-style: italic; text-decoration: underline; }
.elsewhere { background-color: #e0e0e0; font-style: italic; }
.tp { background-color: #a8e0b8; font-weight: bold; text-decoration: underline; }
.fp { background-color: #f8c0bc; font-style: italic; }
.fn { background-color: #bdd7fa; text-decoration: underline; }
)css";

constexpr const char* browserStyle = R"css(
body { max-width: 900px; margin: 28px auto; padding: 0 16px; background: #fff; print-color-adjust: exact; }
td { overflow-wrap: anywhere; }
sup { line-height: 0; font-size: 9px; }
img { max-width: 100%; height: auto; }
section + section { margin-top: 28px; }
tr { break-inside: avoid; }
h2, h3 { break-after: avoid; }
@media screen { body, td.text { font-size: 15px; } th, td, p.note { font-size: 13px; } table.dense td, table.dense th { font-size: 12px; padding: 3px; } .note { font-size: 12px; } img { width: 100%; } }
)css";

void writeHtml(const QString& title, const QString& footer, const Sections& sections, std::ostream& out) {
    out << "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
           R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">)"
           R"(<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">)"
        << "\n<title>" << title.toStdString() << "</title><style>" << styleSheet << browserStyle
        << "</style></head><body>\n";
    sections([&](const QString& html, const QString&) { out << "<section>" << html.toStdString() << "</section>\n"; });
    out << paragraph(footer.toHtmlEscaped(), "note").toStdString() << "</body></html>\n";
}

} // namespace

void writePages(std::string_view format, const QString& title, const QString& footer, const Sections& sections,
                std::ostream& out) {
    if (format == "pdf") {
        writePdf({title, styleSheet, footer}, sections, out);
    } else {
        writeHtml(title, footer, sections, out);
    }
}

QString imprint() {
    return ReportSections::tr("RevProbe %1, %2.")
        .arg(REVPROBE_VERSION, localTime(QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(), true));
}

} // namespace revprobe::ui
