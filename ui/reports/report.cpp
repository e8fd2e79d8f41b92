#include "core/engine/card.h"
#include "core/text/hard_wraps.h"
#include "core/text/offsets.h"
#include "core/workflow/review/record.h"
#include "ui/reports/pdf_pages.h"
#include "ui/reports/sections.h"

#include <QDateTime>

#include <ostream>

namespace revprobe::ui {
namespace {

/// Each mark has a weight or a line of its own, for printing in grey.
constexpr const char* styleSheet = R"css(
body { font-family: sans-serif; font-size: 13px; color: #111; }
h1 { font-size: 22px; margin: 0 0 6px; }
h2 { font-size: 17px; margin: 16px 0 6px; }
h3 { font-size: 14px; margin: 14px 0 5px; }
p { margin: 5px 0; }
th, td { font-size: 11px; border-bottom: 1px solid #bbb; }
th { background-color: #eee; }
td.text { font-size: 13px; line-height: 140%; background-color: #f7f7f7; border: 1px solid #ccc; }
td.figure { border-bottom: 0px solid #fff; }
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
@media screen { body, td.text { font-size: 15px; } th, td, p.note { font-size: 13px; } .note { font-size: 12px; } img { width: 100%; } }
)css";

QString tr(const char* text) {
    return ReportSections::tr(text);
}

void writeHtml(const QString& title, const Sections& sections, std::ostream& out) {
    out << "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
           R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">)"
           R"(<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">)"
        << "\n<title>" << title.toStdString() << "</title><style>" << styleSheet << browserStyle
        << "</style></head><body>\n";
    sections([&](const QString& html, const QString&) { out << "<section>" << html.toStdString() << "</section>\n"; });
    out << "</body></html>\n";
}

QString headOf(const ReportSections& report, const QString& title) {
    const Message expected =
        report.scorer != nullptr ? expectationAt(report.scorer->detector(), report.threshold) : Message();
    return "<h1>" + title + "</h1>" +
           paragraph(
               tr("RevProbe %1, %2.")
                       .arg(REVPROBE_VERSION,
                            localTime(QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString(), true)) +
                   " " +
                   tr("For the flags that are open today: %1.")
                       .arg(escaped(describeSetting(report.scorer, report.threshold))),
               "note") +
           paragraph(tr("An unflagged sentence is not thereby verified, and not every omission is found. It is a "
                        "reviewing aid, not validated on real patients' notes.") +
                     (expected.empty() ? QString() : " " + tr("%1, at this threshold.").arg(escaped(expected))));
}

} // namespace

QString ReportSections::source(const Document& document) const {
    if (!options.withSource) {
        return {};
    }
    if (document.sourceParts.empty()) {
        return "<h3>" + tr("Source note") + "</h3>" + textBlock(escaped(joinHardWraps(document.source)));
    }
    const TextOffsets text(document.source);
    QString html;
    for (const SourcePart& part : document.sourceParts) {
        html += "<h3>" + (part.caption().empty() ? tr("Source note") : escaped(part.caption())) + "</h3>" +
                textBlock(escaped(joinHardWraps(std::string(text.slice(part.span)))));
    }
    return html;
}

void writeReport(const Project& project, const ReportOptions& options, const ResearchParts& research, std::ostream& out,
                 const Job& job) {
    project.snapshot([&] {
        const auto scorer = Scorer::active(project);
        const Scorer* active = scorer ? &*scorer : nullptr;
        const ReportSections report{project, options, active, thresholdFor(options.exporting, active)};
        const std::vector<Key> keys =
            options.exporting.documents.empty() ? project.documents().all() : options.exporting.documents;
        const QString title = options.research ? tr("Detector report") : tr("Review of summaries");
        const Sections sections = [&](const SectionWriter& write) {
            QString subject;
            QString html = headOf(report, title) +
                           (options.research ? report.researchOverview(research) : report.clinicalOverview(keys, job));
            for (std::size_t i = 0; i < keys.size(); ++i) {
                job.report({Message("Writing the report"), static_cast<std::int64_t>(i), std::ssize(keys)});
                // A clinical report gives each patient pages of their own; a research report runs on.
                constexpr std::size_t runOn = 50;
                if (options.research ? i % runOn == 0 : keys.size() > 1) {
                    write(std::exchange(html, {}), subject);
                }
                subject = options.research ? QString() : toQString(project.documents().load(keys[i]).content.id);
                html += options.research ? report.researchDocument(keys[i]) : report.clinicalDocument(keys[i]);
            }
            write(html, subject);
        };
        if (options.exporting.format == "pdf") {
            writePdf({title, styleSheet, tr("Text without a mark is not thereby verified.")}, sections, out);
        } else {
            writeHtml(title, sections, out);
        }
    });
}

} // namespace revprobe::ui
