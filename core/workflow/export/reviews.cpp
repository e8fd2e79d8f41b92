#include "core/formats/csv_writer.h"
#include "core/formats/native_format.h"
#include "core/workflow/export/formats.h"
#include "core/workflow/labelled.h"
#include "core/workflow/review/history.h"
#include "core/workflow/review/record.h"

namespace revprobe {
namespace {

void writeTexts(CsvWriter& csv, std::initializer_list<std::string_view> cells) {
    for (const std::string_view cell : cells) {
        csv.text(cell);
    }
}

void writeFinding(CsvWriter& csv, const Finding& finding, std::string_view words) {
    csv.integer(finding.span.start).integer(finding.span.end).text(words);
    finding.score > 0 ? csv.number(finding.score) : csv.empty();
    writeTexts(csv, {finding.type, namingOf(finding.verdict).key, finding.comment});
    finding.correction ? csv.integer(1).text(*finding.correction) : csv.integer(0).empty();
}

} // namespace

void exportFindings(const ExportContext& context) {
    CsvWriter csv(context.out);
    writeTexts(csv, {"doc", "status", "start", "end", "text", "score", "type", "decision", "comment", "corrected",
                     "correction", "reviewer", "time", "superseded", "reason", "evidence"});
    csv.endRow();
    context.forEachKey([&](Key key) {
        const ReviewRecord record = ReviewRecord::load(context.project, key, context.scorer, context.threshold);
        for (const ReviewRecord::Entry& entry : record.entries) {
            std::string evidence;
            for (const std::string& passage : entry.passages) {
                evidence += (evidence.empty() ? "" : " […] ") + passage;
            }
            writeTexts(csv, {record.original.id, namingOf(record.standing).key});
            writeFinding(csv, entry.finding, entry.words);
            writeTexts(csv, {entry.finding.reviewer, entry.finding.time});
            csv.integer(entry.superseded ? 1 : 0).text(entry.reason).text(evidence).endRow();
        }
    });
}

void exportHistory(const ExportContext& context) {
    CsvWriter csv(context.out);
    writeTexts(csv, {"doc", "version", "time", "reviewer", "action", "status", "subject", "removed", "start", "end",
                     "text", "score", "type", "decision", "comment", "corrected", "correction", "detail"});
    csv.endRow();
    context.forEachKey([&](Key key) {
        for (const auto& [event, document, version, words] : historyOf(context.project, key)) {
            csv.text(document).integer(version);
            writeTexts(csv, {event.time, event.reviewer, namingOf(event.action).key, namingOf(event.status).key,
                             event.subject()});
            csv.integer(event.removed ? 1 : 0);
            if (event.finding) {
                writeFinding(csv, *event.finding, words);
            } else {
                event.omission ? csv.integer(event.omission->start).integer(event.omission->end) : csv.empty().empty();
                writeTexts(csv, {words, "", "", "", "", "", ""});
            }
            csv.text(event.detail).endRow();
        }
    });
}

void exportReviewed(const ExportContext& context) {
    int unsure = 0;
    context.forEachKey([&](Key key) {
        if (const LabelledDocument labelled = LabelledDocument::load(context.project, key); !labelled.unsure.empty()) {
            ++unsure;
        } else if (labelled.reviewed) {
            context.out << toNativeLine(labelled.document.content, nullptr) << '\n';
        }
    });
    if (unsure > 0) {
        context.job.warn(
            Message("Signed-off documents that are left out because a span that is unsure or disputed would "
                    "read as clean: %1.",
                    unsure));
    }
}

void exportCorrected(const ExportContext& context) {
    context.forEachKey([&](Key key) {
        ReviewRecord record = ReviewRecord::load(context.project, key, context.scorer, context.threshold, false);
        record.original.summary = record.corrected.value_or(record.original.summary);
        record.original.labels.reset();
        context.out << toNativeLine(record.original, nullptr) << '\n';
    });
}

} // namespace revprobe
