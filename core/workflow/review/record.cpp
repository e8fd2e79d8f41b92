#include "core/workflow/review/record.h"

#include "core/text/offsets.h"
#include "core/workflow/review/items.h"
#include "core/workflow/vocabularies.h"

#include <algorithm>

namespace revprobe {
namespace {

/// The current version's flags and omissions that no reviewer's finding covers.
std::vector<Finding> openItems(const DocumentReviews& reviews, const DocumentResult& current, float threshold) {
    Review all;
    for (const Review& review : reviews.at(current.document.version).reviews) {
        all.findings.insert(all.findings.end(), review.findings.begin(), review.findings.end());
    }
    for (const Review& review : reviews.opinions()) {
        all.omissions.insert(all.omissions.end(), review.omissions.begin(), review.omissions.end());
    }
    std::vector<Finding> items = withOpenItems(all, current, threshold);
    std::erase_if(items, [](const Finding& finding) { return !finding.id.empty(); });
    return items;
}

std::vector<ReviewRecord::Entry> omissionsOf(const ReviewRecord& record, std::span<const Finding> open) {
    std::vector<ReviewRecord::Entry> entries;
    const TextOffsets source(record.original.source);
    const auto add = [&](const Finding& finding, bool superseded) {
        entries.push_back({.finding = finding,
                           .words = std::string(source.slice(finding.span)),
                           .reason = reasonForOmission(finding).text(),
                           .superseded = superseded});
    };
    for (const Review& review : record.reviews) {
        for (const Finding& finding : review.omissions) {
            add(finding, record.approved.status == ReviewStatus::Settled && review.status == ReviewStatus::SignedOff);
        }
    }
    for (const Finding& finding : open) {
        if (finding.inSource) {
            add(finding, false);
        }
    }
    std::ranges::stable_sort(entries, {}, [](const ReviewRecord::Entry& entry) { return entry.finding.span; });
    return entries;
}

/// A text that is no version has never been before a detector.
CheckStatus checkOf(const std::string& text, const Project& project, const DocumentReviews& reviews,
                    const DocumentResult& current) {
    if (text == current.document.content.summary) {
        return current.checkStatus();
    }
    const auto version = std::ranges::find(reviews.versions(), text, &ReviewedVersion::summary);
    if (version == reviews.versions().end()) {
        return {.alerts = current.document.alerts, .importNotes = current.document.content.importNotes};
    }
    return DocumentResult::of(project, project.documents().loadVersion(version->key)).checkStatus();
}

} // namespace

ReviewRecord ReviewRecord::load(const Project& project, Key key, const Scorer* scorer, float threshold,
                                bool explained) {
    const DocumentReviews reviews = project.reviews().load(key);
    const DocumentResult original = DocumentResult::of(project, project.documents().loadVersion(reviews.original()));
    const DocumentResult current =
        reviews.current() == reviews.original() ? original : DocumentResult::load(project, key);
    ReviewRecord record{original.document.content, reviews.opinions(), ApprovedText::of(reviews),
                        current.checkStatus()};
    record.countersignatures = reviews.countersignatures();
    record.approvedCheck = checkOf(record.approved.text, project, reviews, current);
    if (scorer != nullptr && !record.approved.isDraft()) {
        record.unseenUsualFlags = static_cast<int>(openItems(reviews, current, scorer->detector().threshold).size());
    }

    std::vector<Finding> open = openItems(reviews, current, threshold);
    record.omissions = omissionsOf(record, open);
    std::erase_if(open, std::mem_fn(&Finding::inSource));
    if (explained && !current.document.alerts.preventChecking()) {
        record.medicines = compareFacts(record.original.source, record.approved.text, lexiconOf(project)).medicines;
    }

    const TextOffsets source(record.original.source);
    const TextOffsets originalSummary(record.original.summary);
    const auto add = [&](const DocumentResult& version, const std::vector<Entry>& entries) {
        const auto explainer = explained ? explainerFor(project, scorer, version) : nullptr;
        const TextOffsets summary(version.document.content.summary);
        for (Entry entry : entries) {
            const Span span = entry.finding.span;
            entry.words = summary.slice(span);
            entry.finding.severity = severityOf(entry.finding, version.comparison);
            if (explainer) {
                entry.reason = entry.finding.reason;
                if (entry.reason.empty() && entry.finding.score > 0) {
                    entry.reason = explainer->reasonFor(span);
                }
                for (const SourcePassage& passage : explainer->passagesFor(span)) {
                    entry.passages.push_back(
                        {std::string(source.slice(passage.span)), record.original.captionAt(passage.span.start)});
                }
            }
            entry.finding.span = reviews.toOriginal(span, version.document.version);
            entry.inCorrectedText = entry.words != originalSummary.slice(entry.finding.span);
            record.entries.push_back(std::move(entry));
        }
    };
    std::vector<Entry> entries;
    std::set<std::string> seen;
    for (const Review& review : record.reviews) {
        for (const Finding& finding : review.findings) {
            if (seen.insert(finding.id).second) {
                entries.push_back({.finding = finding,
                                   .superseded = record.approved.status == ReviewStatus::Settled &&
                                                 review.status == ReviewStatus::SignedOff});
            }
        }
    }
    std::vector<Entry> onCurrent;
    onCurrent.reserve(open.size());
    for (Finding& flag : open) {
        onCurrent.push_back({std::move(flag)});
    }
    // What was said of corrected words alone is in nobody's opinion of the original.
    const Correction* next = nullptr;
    for (const ReviewedVersion* version = &reviews.at(reviews.current()); version->correction;
         version = &reviews.at(next->corrects)) {
        std::vector<Entry> own = std::exchange(onCurrent, {});
        for (const Review& review : version->reviews) {
            for (const Finding& finding : review.findings) {
                if ((next == nullptr || isEdited(finding.span, next->edits)) && seen.insert(finding.id).second) {
                    own.push_back({finding});
                }
            }
        }
        add(next == nullptr ? current : DocumentResult::of(project, project.documents().loadVersion(version->key)),
            own);
        next = &*version->correction;
    }
    entries.insert(entries.end(), onCurrent.begin(), onCurrent.end());
    add(original, entries);
    std::ranges::stable_sort(record.entries, {}, [](const Entry& entry) { return entry.finding.span; });
    return record;
}

Message describeSetting(const Scorer* scorer, float threshold) {
    if (scorer == nullptr) {
        return Message("No detector");
    }
    const Detector& detector = scorer->detector();
    return Message("Model %1 (revision %2), %3 detector %4, threshold %5", shortModelName(detector.modelIdentity.model),
                   detector.modelIdentity.revision.substr(0, 8), detector.featureSet, scorer->fingerprint(),
                   formatDecimal(threshold, 3));
}

} // namespace revprobe
