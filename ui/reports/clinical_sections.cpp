#include "core/document/error_types.h"
#include "core/text/offsets.h"
#include "core/workflow/review/record.h"
#include "ui/common/severity_text.h"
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

QString quotation(const std::string& passage, const std::string& caption) {
    return "“" + escaped(passage) + "”" + (caption.empty() ? QString() : " <i>(" + escaped(caption) + ")</i>");
}

QString reasonOf(const ReviewRecord::Entry& entry) {
    const Finding& finding = entry.finding;
    if (finding.flagged.empty()) {
        return tr("Marked by the reviewer.");
    }
    if (!finding.id.empty() && finding.reason.empty() && !entry.reason.empty()) {
        return tr("Today's reason: %1").arg(escaped(entry.reason));
    }
    return escaped(entry.reason);
}

QString decisionOf(const ReviewRecord::Entry& entry, bool signedOff) {
    const Finding& finding = entry.finding;
    QString decision = styled(finding.verdict, escaped(Message(namingOf(finding.verdict).title)));
    if (finding.severity && finding.verdict != Verdict::Dismissed) {
        decision += "<br>" + severityText(*finding.severity);
    }
    if (!finding.type.empty() && finding.verdict != Verdict::Dismissed && !finding.inSource) {
        const QString type = escaped(titleOfErrorType(finding.type));
        decision += small(finding.id.empty() ? tr("Likely: %1").arg(type) : type);
    }
    decision += small(entry.superseded ? tr("Superseded by the settlement") : QString());
    return decision + small(signedOff && finding.id.empty() ? tr("Not shown at the sign-off") : QString());
}

QString remarksOf(const Finding& finding) {
    QStringList remarks{escaped(finding.comment)};
    if (finding.correction && finding.inSource) {
        remarks << tr("<i>Line added:</i> “%1”").arg(escaped(*finding.correction));
    } else if (finding.correction) {
        remarks << (finding.correction->empty() ? tr("<i>Words taken out</i>")
                                                : tr("<i>Replaced by</i> “%1”").arg(escaped(*finding.correction)));
    }
    remarks.removeAll("");
    return remarks.join("<br>");
}

QStringList rowOf(const ReviewRecord::Entry& entry, qsizetype number, bool signedOff) {
    const Finding& finding = entry.finding;
    QStringList passages;
    for (const auto& [passage, caption] : entry.passages) {
        passages << quotation(passage, caption);
    }
    return {QString::number(number),
            "<b>" + escaped(entry.words) + "</b>" +
                small(entry.inCorrectedText ? tr("<b>In the corrected text.</b>") : QString()) + small(reasonOf(entry)),
            passages.isEmpty()
                ? tr("<i>No passage seems to bear on this.</i>")
                : passages[0] + small(finding.verdict == Verdict::Dismissed ? QString() : passages.value(1)),
            decisionOf(entry, signedOff),
            remarksOf(finding),
            escaped(finding.reviewer) + small(localTime(finding.time))};
}

QString omissionsOf(const ReviewRecord& record) {
    QList<QStringList> rows;
    for (const ReviewRecord::Entry& entry : record.omissions) {
        const Finding& finding = entry.finding;
        rows.append({"<b>" + escaped(titleOfOmission(finding.type)) + "</b>",
                     quotation(entry.words, record.original.captionAt(finding.span.start)),
                     decisionOf(entry, !record.approved.isDraft()), remarksOf(finding),
                     escaped(finding.reviewer) + small(localTime(finding.time))});
    }
    const TextOffsets note(record.original.source);
    for (const Review& review : record.reviews) {
        for (const Span ticked : review.ticked) {
            rows.append({{},
                         "“" + escaped(note.slice(ticked)) + "”",
                         tr("Ticked on the checklist"),
                         {},
                         escaped(review.reviewer)});
        }
    }
    if (rows.isEmpty()) {
        return {};
    }
    return "<h3>" + tr("In the note but not in the summary") + "</h3>" +
           htmlTable({tr("What"), tr("The note"), tr("Decision"), tr("Comment"), tr("Reviewer")}, rows,
                     {18, 36, 14, 20, 12});
}

QString statusOf(const ApprovedText& approved) {
    if (approved.status == ReviewStatus::Disputed) {
        return tr("Reviewers differ; not settled");
    }
    if (!isDone(approved.status)) {
        return tr("Not signed off");
    }
    const QString title = escaped(Message(namingOf(approved.status).title));
    return approved.errorsLeft > 0 ? tr("%1, with errors left").arg(title) : title;
}

QString stateOf(const ReviewRecord& record) {
    QString html = "<b>" + statusOf(record.approved) + ".</b>";
    for (const Review& review : record.reviews) {
        html += "<br>" + escaped(review.reviewer) + ": " + escaped(Message(namingOf(review.status).title)).toLower() +
                ", " + localTime(review.time) + ".";
        if (review.signedOff() && !review.setting.empty()) {
            html += " <span class=\"note\">" + escaped(review.setting) + ".</span>";
        }
    }
    html = paragraph(html) + noticeBlock(record.check);
    if (record.approved.errorsLeft > 0) {
        html +=
            paragraph(tr("Confirmed errors that are still in the text: %1.").arg(record.approved.errorsLeft), "alert");
    }
    if (record.unseenUsualFlags > 0) {
        html += paragraph(
            tr("Flags at the detector's usual threshold that no reviewer was shown: %1.").arg(record.unseenUsualFlags),
            "alert");
    }
    return html;
}

/// The text to go by comes first, so that the erroneous one never stands under a sign-off.
QString textsOf(const ReviewRecord& record) {
    QString marked = textBlock(highlightedSummary(record));
    if (!record.isCorrected()) {
        return marked;
    }
    const bool approved = isDone(record.approved.status) && record.approved.errorsLeft == 0;
    return "<h3>" + (approved ? tr("Approved text") : tr("Corrected so far, and not ready to send")) + "</h3>" +
           (record.approvedCheck.checked ? QString()
                                         : paragraph(tr("The detector has not checked these corrections."), "note")) +
           textBlock(escaped(record.approved.text)) + "<h3>" + tr("Before the corrections") + "</h3>" + marked;
}

QString checkOf(const ReviewRecord& record) {
    QStringList parts;
    if (!record.check.checked) {
        parts << (record.check.alerts.preventChecking() ? tr("Cannot check") : tr("Not checked"));
    }
    for (const Alert alert : record.check.alerts.list()) {
        parts << escaped(titleOf(alert));
    }
    if (record.check.windows > 1) {
        parts << tr("Read in parts");
    }
    return parts.isEmpty() ? QString() : "<br><b>" + parts.join(" · ") + "</b>";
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
            for (const auto* entries : {&record.entries, &record.omissions}) {
                int end = 0;
                for (const ReviewRecord::Entry& entry : *entries) {
                    if (verdicts.contains(entry.finding.verdict) && !entry.superseded) {
                        places += entry.finding.span.start >= end ? 1 : 0;
                        end = std::max(end, entry.finding.span.end);
                    }
                }
            }
            return QString::number(places);
        };
        QStringList reviewers;
        for (const Review& review : record.reviews) {
            reviewers << escaped(review.reviewer);
        }
        rows.append({escaped(record.original.id), statusOf(record.approved) + checkOf(record),
                     count({Verdict::Confirmed}), record.check.checked ? count({Verdict::Open, Verdict::Unsure}) : "–",
                     reviewers.join(", ")});
    }
    return html +
           htmlTable({tr("Summary"), tr("Status"), tr("Confirmed errors"), tr("Open or unsure"), tr("Reviewers")}, rows,
                     {24, 28, 15, 15, 18});
}

QString ReportSections::clinicalDocument(Key key) const {
    const ReviewRecord record = ReviewRecord::load(project, key, scorer, threshold);
    QString html = "<h2>" + escaped(record.original.id) + "</h2>" + stateOf(record) + textsOf(record);
    QList<QStringList> rows;
    for (const ReviewRecord::Entry& entry : record.entries) {
        rows << rowOf(entry, rows.size() + 1, !record.approved.isDraft());
    }
    if (!rows.isEmpty()) {
        html += "<h3>" + tr("Findings") + "</h3>" +
                htmlTable({"#", tr("Words"), tr("Closest passages of the note"), tr("Decision"), tr("Comment"),
                           tr("Reviewer")},
                          rows, {4, 22, 34, 14, 14, 12});
    } else if (record.check.checked && record.omissions.empty()) {
        html += paragraph(tr("Nothing is flagged or marked. That does not verify the summary."));
    }
    html += omissionsOf(record) + medicines(record.medicines, record.isCorrected());
    return html + source(record.original);
}

} // namespace revprobe::ui
