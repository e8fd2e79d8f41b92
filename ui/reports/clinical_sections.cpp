#include "core/document/error_types.h"
#include "core/text/offsets.h"
#include "core/workflow/review/record.h"
#include "ui/common/review_state.h"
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

/// Only the lines that have a mark or a number, since the whole text stands above them.
QString markedLines(const QString& html) {
    QStringList lines;
    int open = 0;
    for (const QString& line : html.split('\n')) {
        if (open > 0 || line.contains('<')) {
            lines << line;
        } else if (!line.trimmed().isEmpty() && !lines.endsWith("[…]")) {
            lines << "[…]";
        }
        open += static_cast<int>(line.count("<span") - line.count("</span>"));
    }
    return lines.join('\n');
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

QString remarksOf(const Finding& finding) {
    QStringList remarks{escaped(finding.comment)};
    if (finding.inSource && finding.correction == "") {
        remarks << tr("<i>Written in</i>");
    } else if (finding.correction && finding.inSource) {
        remarks << tr("<i>Line added:</i> “%1”").arg(escaped(*finding.correction));
    } else if (finding.correction) {
        remarks << (finding.correction->empty() ? tr("<i>Words taken out</i>")
                                                : tr("<i>Replaced by</i> “%1”").arg(escaped(*finding.correction)));
    }
    remarks.removeAll("");
    return remarks.join("<br>");
}

QString decisionOf(const ReviewRecord::Entry& entry, bool signedOff) {
    const Finding& finding = entry.finding;
    QStringList details;
    if (finding.severity && finding.verdict != Verdict::Dismissed) {
        details << severityText(*finding.severity);
    }
    if (!finding.type.empty() && finding.verdict != Verdict::Dismissed && !finding.inSource) {
        const QString type = escaped(titleOfErrorType(finding.type));
        details << (finding.id.empty() ? tr("Likely: %1").arg(type) : type);
    }
    details << escaped(finding.reviewer) << (entry.superseded ? tr("Superseded by the settlement") : QString())
            << (signedOff && finding.id.empty() ? tr("Not shown at the sign-off") : QString());
    details.removeAll("");
    const QString remarks = remarksOf(finding);
    return styled(finding.verdict, escaped(Message(namingOf(finding.verdict).title))) +
           (remarks.isEmpty() ? remarks : "<br>" + remarks) + small(details.join(" · "));
}

QStringList rowOf(const ReviewRecord::Entry& entry, qsizetype number, bool signedOff) {
    QStringList passages;
    for (const auto& [passage, caption] : entry.passages) {
        passages << quotation(passage, caption);
    }
    return {QString::number(number),
            "<b>" + escaped(entry.words) + "</b>" +
                small(entry.inCorrectedText ? tr("<b>In the corrected text.</b>") : QString()) + small(reasonOf(entry)),
            passages.isEmpty() ? tr("<i>No passage seems to bear on this.</i>") : passages[0],
            decisionOf(entry, signedOff)};
}

QList<QStringList> omissionsOf(const ReviewRecord& record) {
    QList<QStringList> rows;
    for (const ReviewRecord::Entry& entry : record.omissions) {
        const Finding& finding = entry.finding;
        rows.append({"–", "<b>" + tr("Left out: %1").arg(escaped(titleOfOmission(finding.type))) + "</b>",
                     quotation(entry.words, record.original.captionAt(finding.span.start)),
                     decisionOf(entry, !record.approved.isDraft())});
    }
    const TextOffsets note(record.original.source);
    for (const Review& review : record.reviews) {
        for (const Span ticked : review.ticked) {
            rows.append({"–",
                         {},
                         "“" + escaped(note.slice(ticked)) + "”",
                         tr("Ticked on the checklist") + small(escaped(review.reviewer))});
        }
    }
    return rows;
}

QString findingsOf(const ReviewRecord& record) {
    QList<QStringList> rows;
    for (const ReviewRecord::Entry& entry : record.entries) {
        rows << rowOf(entry, rows.size() + 1, !record.approved.isDraft());
    }
    rows << omissionsOf(record);
    if (rows.isEmpty()) {
        return record.check.checked ? paragraph(tr("Nothing is flagged or marked. That does not verify the summary."))
                                    : QString();
    }
    return "<h3>" + tr("Findings") + "</h3>" +
           // The header is repeated on a new page, where it must say whose letter this is.
           htmlTable({"#", tr("Words of %1").arg(escaped(record.original.id)), tr("The note"), tr("Decision")}, rows,
                     {4, 31, 35, 30});
}

QString statusOf(const ApprovedText& approved) {
    if (approved.status == ReviewStatus::Disputed) {
        return tr("Reviewers differ; not settled");
    }
    if (!isDone(approved.status)) {
        return tr("Not signed off");
    }
    const QString title = escaped(titleOfState(approved.status, approved.outcome));
    return approved.errorsLeft > 0 ? tr("%1, with errors left").arg(title) : title;
}

QString stateOf(const ReviewRecord& record, bool withSettings) {
    QStringList lines;
    const auto add = [&](const Review& review, const QString& state) {
        lines << signerText(review.reviewer, review.account) + ": " + state + ", " + localTime(review.time) + ".";
    };
    for (const Review& review : record.reviews) {
        add(review, escaped(titleOfState(review.status, review.outcome)));
        if (!review.message.empty()) {
            lines.last() += " “" + escaped(review.message) + "”";
        }
        if (review.signedOff() && !review.setting.empty() && withSettings) {
            lines.last() += " <span class=\"note\">" + escaped(review.setting) + ".</span>";
        }
    }
    for (const Review& review : record.countersignatures) {
        add(review, tr("Countersigned"));
    }
    QString html = "<h2>" + escaped(record.original.id) + ": " + statusOf(record.approved) + "</h2>" +
                   (lines.isEmpty() ? QString() : paragraph(lines.join("<br>"))) + noticeBlock(record.check);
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
    const QString marked = highlightedSummary(record);
    if (!record.isCorrected()) {
        return textBlock(marked);
    }
    const bool approved = isDone(record.approved.status) && record.approved.errorsLeft == 0 &&
                          record.approved.outcome != LetterOutcome::Returned;
    return "<h3>" + (approved ? tr("Approved text") : tr("Corrected so far, and not ready to send")) + "</h3>" +
           (record.approvedCheck.checked ? QString()
                                         : paragraph(tr("The detector has not checked these corrections."), "note")) +
           textBlock(escaped(record.approved.text)) + "<h3>" + tr("Before the corrections") + "</h3>" +
           paragraph(markedLines(marked).replace('\n', "<br>"), "note");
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

QString ReportSections::clinicalLegend() {
    QStringList legend;
    for (const Verdict verdict : highlighted) {
        legend << styled(verdict, escaped(Message(namingOf(verdict).title)));
    }
    return "<hr>" +
           paragraph(tr("Marks: %1. A number alone is a flag that was dismissed.").arg(legend.join(" · ")), "note");
}

QString ReportSections::clinicalOverview(std::span<const Key> documents, const Job& job) const {
    if (documents.size() < 2) {
        return {};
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
    return htmlTable({tr("Summary"), tr("Status"), tr("Confirmed errors"), tr("Open or unsure"), tr("Reviewers")}, rows,
                     {24, 28, 15, 15, 18});
}

QString ReportSections::clinicalDocument(Key key) const {
    const ReviewRecord record = ReviewRecord::load(project, key, scorer, threshold);
    return "<hr>" + stateOf(record, true) + textsOf(record) + findingsOf(record) +
           medicines(record.medicines, record.isCorrected(), record.original.id) + source(record.original);
}

QString ReportSections::pageForAuthor(Key key) const {
    ReviewRecord record = ReviewRecord::load(project, key, scorer, threshold);
    for (std::vector<ReviewRecord::Entry>* entries : {&record.entries, &record.omissions}) {
        std::erase_if(*entries, [](const ReviewRecord::Entry& entry) {
            return entry.superseded || entry.finding.verdict == Verdict::Dismissed ||
                   entry.finding.verdict == Verdict::Elsewhere;
        });
    }
    const bool anyFindings = !record.entries.empty() || !record.omissions.empty();
    QString html = stateOf(record, false) + (anyFindings ? findingsOf(record) : QString()) + "<h3>" +
                   tr("The letter as it was written") + "</h3>" + textBlock(highlightedSummary(record));
    if (record.isCorrected()) {
        html += "<h3>" + tr("With the reviewer's corrections") + "</h3>" + textBlock(escaped(record.approved.text));
    }
    return html + source(record.original);
}

} // namespace revprobe::ui
