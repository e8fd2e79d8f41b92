#include "core/document/error_types.h"
#include "core/text/offsets.h"
#include "core/workflow/review/record.h"
#include "ui/reports/sections.h"

namespace revprobe::ui {
namespace {

QString tr(const char* text) {
    return ReportSections::tr(text);
}

/// Where findings overlap, the earliest of these shows.
constexpr std::array highlighted{Verdict::Confirmed, Verdict::Open, Verdict::Unsure, Verdict::Elsewhere};

QString styled(Verdict verdict, const QString& html) {
    return "<span class=\"" + toQString(namingOf(verdict).key) + "\">" + html + "</span>";
}

QString highlightedSummary(const ReviewRecord& record) {
    const TextOffsets text(record.original.summary);
    std::set<int> edges{text.size()};
    for (const ReviewRecord::Entry& entry : record.entries) {
        edges.insert({entry.finding.span.start, entry.finding.span.end});
    }
    QString html;
    int start = 0;
    for (const int end : edges) {
        const Span piece{std::exchange(start, end), end};
        std::set<Verdict> verdicts;
        QStringList numbers;
        for (int number = 1; const ReviewRecord::Entry& entry : record.entries) {
            if (entry.finding.span.overlaps(piece) && !entry.superseded && !entry.inCorrectedText) {
                verdicts.insert(entry.finding.verdict);
            }
            if (entry.finding.span.end == end) {
                numbers << QString::number(number);
            }
            ++number;
        }
        const auto* shown = std::ranges::find_first_of(highlighted, verdicts);
        html += shown == highlighted.end() ? escaped(text.slice(piece)) : styled(*shown, escaped(text.slice(piece)));
        html += numbers.isEmpty() ? QString() : "<sup>[" + numbers.join(",") + "]</sup>";
    }
    return html;
}

QString small(const QString& html) {
    return html.isEmpty() ? html : "<br><span class=\"note\">" + html + "</span>";
}

QStringList rowOf(const ReviewRecord::Entry& entry, qsizetype number) {
    const Finding& finding = entry.finding;
    QStringList passages;
    for (const std::string& passage : entry.passages) {
        passages << "“" + escaped(passage) + "”";
    }
    QString decision = styled(finding.verdict, escaped(Message(namingOf(finding.verdict).title)));
    if (!finding.type.empty() && finding.verdict != Verdict::Dismissed) {
        const QString type = escaped(titleOfErrorType(finding.type));
        decision += small(finding.id.empty() ? tr("Likely: %1").arg(type) : type);
    }
    decision += small(entry.superseded ? tr("Superseded by the settlement") : QString());
    QStringList remarks{escaped(finding.comment)};
    if (finding.correction) {
        remarks << (finding.correction->empty() ? tr("<i>Words taken out</i>")
                                                : tr("<i>Replaced by</i> “%1”").arg(escaped(*finding.correction)));
    }
    remarks.removeAll("");
    return {QString::number(number),
            "<b>" + escaped(entry.words) + "</b>" +
                small(entry.inCorrectedText ? tr("<b>In the corrected text.</b>") : QString()) +
                small(finding.flagged.empty() ? tr("Marked by the reviewer.") : escaped(entry.reason)),
            passages.isEmpty()
                ? tr("<i>No passage seems to bear on this.</i>")
                : passages[0] + small(finding.verdict == Verdict::Dismissed ? QString() : passages.value(1)),
            decision,
            remarks.join("<br>"),
            escaped(finding.reviewer) + small(localTime(finding.time))};
}

QString stateOf(const ReviewRecord& record) {
    QStringList parts{"<b>" +
                      (isDone(record.standing)                 ? escaped(Message(namingOf(record.standing).title))
                       : record.standing == Standing::Disputed ? tr("Reviewers differ; not settled")
                                                               : tr("Not signed off")) +
                      ".</b>"};
    for (const Review& review : record.reviews) {
        parts << escaped(review.reviewer) + ": " + escaped(Message(namingOf(review.status).title)).toLower() + ", " +
                     localTime(review.time) + ".";
    }
    if (!record.scored) {
        parts << tr("The detector has not checked the current text.");
    }
    return parts.join(' ');
}

} // namespace

QString ReportSections::clinicalOverview(std::span<const Key> documents, const Job& job) const {
    QStringList legend;
    for (const Verdict verdict : highlighted) {
        legend << styled(verdict, escaped(Message(namingOf(verdict).title)));
    }
    QString html =
        paragraph(tr("Marks: %1. A number alone is a flag that was dismissed.").arg(legend.join(" · ")), "note");
    if (documents.size() < 2) {
        return html;
    }
    QList<QStringList> rows;
    for (const Key key : documents) {
        job.report({Message("Reading the reviews"), rows.size(), std::ssize(documents)});
        const ReviewRecord record = ReviewRecord::load(project, key, scorer, threshold, false);
        // Several reviewers' findings on one place count once.
        const auto count = [&](const std::set<Verdict>& verdicts) {
            int places = 0;
            int end = 0;
            for (const ReviewRecord::Entry& entry : record.entries) {
                if (verdicts.contains(entry.finding.verdict) && !entry.superseded) {
                    places += entry.finding.span.start >= end ? 1 : 0;
                    end = std::max(end, entry.finding.span.end);
                }
            }
            return QString::number(places);
        };
        QStringList reviewers;
        for (const Review& review : record.reviews) {
            reviewers << escaped(review.reviewer);
        }
        rows.append({escaped(record.original.id), escaped(Message(namingOf(record.standing).title)),
                     count({Verdict::Confirmed}),
                     record.scored ? count({Verdict::Open, Verdict::Unsure}) : tr("not checked"),
                     reviewers.join(", ")});
    }
    return html +
           htmlTable({tr("Summary"), tr("Status"), tr("Confirmed errors"), tr("Open or unsure"), tr("Reviewers")}, rows,
                     {26, 15, 18, 17, 24});
}

QString ReportSections::clinicalDocument(Key key) const {
    const ReviewRecord record = ReviewRecord::load(project, key, scorer, threshold);
    QString html = "<h2>" + escaped(record.original.id) + "</h2>" + paragraph(stateOf(record)) +
                   textBlock(highlightedSummary(record));
    QList<QStringList> rows;
    for (const ReviewRecord::Entry& entry : record.entries) {
        rows << rowOf(entry, rows.size() + 1);
    }
    html += "<h3>" + tr("Findings") + "</h3>" +
            (rows.isEmpty() ? paragraph(tr("Nothing is flagged or marked. That does not verify the summary."))
                            : htmlTable({"#", tr("Words"), tr("Closest passages of the note"), tr("Decision"),
                                         tr("Comment"), tr("Reviewer")},
                                        rows, {4, 22, 34, 14, 14, 12}));
    if (record.corrected) {
        const bool errorsRemain = std::ranges::any_of(record.entries, [](const ReviewRecord::Entry& entry) {
            return entry.finding.verdict == Verdict::Confirmed && !entry.finding.correction && !entry.superseded;
        });
        html += "<h3>" + tr("Corrected summary") + "</h3>" +
                (errorsRemain ? paragraph(tr("<b>Confirmed errors that have no correction are still in it.</b>"))
                              : QString()) +
                (record.correctionsChecked ? QString()
                                           : paragraph(tr("The detector has not checked these corrections."), "note")) +
                textBlock(escaped(*record.corrected));
    }
    QList<QStringList> omissions;
    const TextOffsets note(record.original.source);
    for (const Omission& omission : record.omissions) {
        const bool ticked = std::ranges::any_of(
            record.reviews, [&](const Review& each) { return each.ticked.contains(omission.term); });
        omissions.append({escaped(omission.title()) + ": <b>" + escaped(note.slice(omission.term)) + "</b>",
                          "“" + escaped(note.slice(omission.passage)) + "”", ticked ? tr("Yes") : tr("No")});
    }
    if (!omissions.isEmpty()) {
        html += "<h3>" + tr("In the note but not in the summary") + "</h3>" +
                htmlTable({tr("Found by a word list"), tr("The note"), tr("Ticked")}, omissions, {32, 58, 10});
    }
    return html + source(record.original);
}

} // namespace revprobe::ui
