#include "core/formats/csv_writer.h"
#include "core/formats/export_keys.h"
#include "core/formats/native_format.h"
#include "core/workflow/export/formats.h"
#include "core/workflow/review/history.h"
#include "core/workflow/review/record.h"

namespace revprobe {
namespace {

void writeTexts(CsvWriter& csv, std::initializer_list<std::string_view> cells) {
    for (const std::string_view cell : cells) {
        csv.text(cell);
    }
}

const char* severityKey(const Finding& finding) {
    return finding.severity ? keyOf(*finding.severity) : "";
}

void writeSpan(CsvWriter& csv, Span span, bool shown = true) {
    if (shown) {
        csv.integer(span.start).integer(span.end);
    } else {
        csv.blank().blank();
    }
}

/// From its words on.
void writeFinding(CsvWriter& csv, const Finding& finding, std::string_view words) {
    csv.text(words);
    if (finding.score > 0) {
        csv.number(finding.score);
    } else {
        csv.blank();
    }
    writeTexts(csv, {finding.type, namingOf(finding.verdict).key, finding.comment});
    csv.integer(finding.correction ? 1 : 0).text(finding.correction.value_or(""));
}

} // namespace

void exportFindings(const ExportContext& context) {
    CsvWriter csv(context.out);
    writeTexts(csv, {"doc", "status", "start", "end", "text", "score", "type", "decision", "comment", "corrected",
                     "correction", "reviewer", "time", "superseded", "reason", "evidence", "severity", "source_start",
                     "source_end"});
    csv.endRow();
    context.forEachKey([&](Key key) {
        const ReviewRecord record = ReviewRecord::load(context.project, key, context.scorer, context.threshold);
        const std::string_view status = namingOf(record.approved.status).key;
        for (const Notice& notice : record.check.notices()) {
            writeTexts(csv, {record.original.id, status, "", "", "", "", notice.code, "notice", "", "0", "", "", "",
                             "0", notice.text.text(), "", "", "", ""});
            csv.endRow();
        }
        std::vector<ReviewRecord::Entry> entries = record.entries;
        entries.insert(entries.end(), record.omissions.begin(), record.omissions.end());
        for (const ReviewRecord::Entry& entry : entries) {
            std::string evidence;
            for (const auto& [passage, caption] : entry.passages) {
                evidence.append(evidence.empty() ? "" : " […] ").append(passage);
                evidence += caption.empty() ? "" : " (" + caption + ")";
            }
            writeTexts(csv, {record.original.id, status});
            writeSpan(csv, entry.finding.span, !entry.finding.inSource);
            writeFinding(csv, entry.finding, entry.words);
            writeTexts(csv, {entry.finding.reviewer, entry.finding.time});
            csv.integer(entry.superseded ? 1 : 0).text(entry.reason).text(evidence);
            csv.text(severityKey(entry.finding));
            writeSpan(csv, entry.finding.span, entry.finding.inSource);
            csv.endRow();
        }
    });
}

void exportHistory(const ExportContext& context) {
    CsvWriter csv(context.out);
    writeTexts(csv, {"doc",     "version",   "time",       "reviewer", "action",   "status",  "subject",
                     "removed", "start",     "end",        "text",     "score",    "type",    "decision",
                     "comment", "corrected", "correction", "detail",   "severity", "account", "outcome"});
    csv.endRow();
    context.forEachKey([&](Key key) {
        for (const auto& [event, document, version, words, newWords, ofText, carried] :
             historyOf(context.project, key)) {
            csv.text(document).integer(version);
            writeTexts(csv, {event.time, event.reviewer, namingOf(event.action).key, namingOf(event.status).key,
                             event.subject()});
            csv.integer(event.removed ? 1 : 0);
            if (event.finding) {
                writeSpan(csv, event.finding->span);
                writeFinding(csv, *event.finding, words);
            } else if (event.tick) {
                writeSpan(csv, *event.tick);
                writeTexts(csv, {words, "", "", "", "", "", ""});
            } else {
                writeTexts(csv, {"", "", words, "", "", "", event.message, "", newWords});
            }
            csv.text(event.detail).text(event.finding ? severityKey(*event.finding) : "");
            csv.text(event.account).text(namingOf(event.outcome).key).endRow();
        }
    });
}

void exportReviewed(const ExportContext& context) {
    int unsure = 0;
    context.forEachKey([&](Key key) {
        if (const DocumentResult labelled = DocumentResult::loadLabelled(context.project, key);
            !labelled.unsure.empty()) {
            ++unsure;
        } else if (labelled.reviewed) {
            context.out << toNativeLine(withCheckKeys(labelled.document.content, labelled.checkStatus()), nullptr)
                        << '\n';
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
    int withErrors = 0;
    int unapproved = 0;
    int returned = 0;
    context.forEachKey([&](Key key) {
        const ReviewRecord record = ReviewRecord::load(context.project, key, context.scorer, context.threshold, false);
        const ApprovedText& approved = record.approved;
        withErrors += approved.errorsLeft > 0 ? 1 : 0;
        unapproved += isDone(approved.status) ? 0 : 1;
        Document document = withReviewKeys(record.original, namingOf(approved.status).key, approved.errorsLeft,
                                           namingOf(approved.outcome).key);
        returned += approved.outcome == LetterOutcome::Returned ? 1 : 0;
        document.summary = approved.text;
        document.labels.reset();
        context.out << toNativeLine(withCheckKeys(std::move(document), record.approvedCheck), nullptr) << '\n';
    });
    if (withErrors > 0) {
        context.job.warn(Message("Summaries that still have a confirmed error: %1. See \"errors_left\".", withErrors));
    }
    if (returned > 0) {
        context.job.warn(
            Message("Summaries that were returned to their author: %1. See \"review_outcome\".", returned));
    }
    if (unapproved > 0) {
        context.job.warn(
            Message("Summaries that are not signed off, or not settled: %1. See \"review_status\".", unapproved));
    }
}

} // namespace revprobe
