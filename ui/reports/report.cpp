#include "core/engine/card.h"
#include "core/text/hard_wraps.h"
#include "core/text/offsets.h"
#include "core/workflow/review/record.h"
#include "ui/reports/pages.h"
#include "ui/reports/sections.h"

namespace revprobe::ui {
namespace {

QString tr(const char* text) {
    return ReportSections::tr(text);
}

/// What made the flags, and how far to trust them.
QString limitsOf(const ReportSections& report) {
    const Message expected =
        report.scorer != nullptr ? expectationAt(report.scorer->detector(), report.threshold) : Message();
    return paragraph(imprint() + " " +
                         tr("For the flags that are open today: %1.")
                             .arg(escaped(describeSetting(report.scorer, report.threshold))),
                     "note") +
           paragraph(tr("An unflagged sentence is not thereby verified, and not every omission is found. It is a "
                        "reviewing aid, not validated on real patients' notes.") +
                         (expected.empty() ? QString() : " " + tr("%1, at this threshold.").arg(escaped(expected))),
                     "note");
}

/// Letters run on, in sections that are short enough to lay out quickly.
void writeDocuments(const ReportSections& report, std::span<const Key> keys, QString html, const QString& ending,
                    const SectionWriter& write, const Job& job) {
    constexpr std::size_t runOn = 50;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        job.report({Message("Writing the report"), static_cast<std::int64_t>(i), std::ssize(keys)});
        if (i > 0 && i % runOn == 0) {
            write(std::exchange(html, {}), {});
        }
        html += report.options.research ? report.researchDocument(keys[i]) : report.clinicalDocument(keys[i]);
    }
    write(html + ending, keys.size() == 1 ? toQString(report.project.documents().load(keys[0]).content.id) : QString());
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
        QString title = options.research ? tr("Detector report") : tr("Review of summaries");
        if (options.forAuthor) {
            title = tr("For the author");
        }
        const QString heading = "<h1>" + title + "</h1>";
        const Sections sections = [&](const SectionWriter& write) {
            if (options.forAuthor) {
                // Each page goes to another person.
                for (const Key key : keys) {
                    write(heading + report.pageForAuthor(key), toQString(project.documents().load(key).content.id));
                }
            } else if (options.research) {
                writeDocuments(report, keys, heading + limitsOf(report) + report.researchOverview(research), {}, write,
                               job);
            } else {
                writeDocuments(report, keys, heading + report.clinicalOverview(keys, job),
                               ReportSections::clinicalLegend() + limitsOf(report), write, job);
            }
        };
        writePages(options.exporting.format, title, tr("Text without a mark is not thereby verified."), sections, out);
    });
}

} // namespace revprobe::ui
