#include "core/workflow/review/record.h"

#include "core/text/offsets.h"
#include "core/text/words.h"
#include "core/workflow/review/editor.h"

#include <algorithm>

namespace revprobe {
namespace {

/// The current version's flags that no reviewer's finding covers.
std::vector<Finding> openFlags(const DocumentReviews& reviews, const DocumentResult& current, float threshold) {
    if (current.scores.empty()) {
        return {};
    }
    const std::string& summary = current.document.content.summary;
    std::vector<Finding> findings;
    for (const Review& review : reviews.at(current.document.version).reviews) {
        findings.insert(findings.end(), review.findings.begin(), review.findings.end());
    }
    findings =
        withFlags(std::move(findings), WordFlags(summary, current.tokens, current.scores, current.types).at(threshold),
                  splitWords(summary));
    std::erase_if(findings, [](const Finding& finding) { return !finding.id.empty(); });
    return findings;
}

void addCorrections(ReviewRecord& record, const Project& project, const DocumentReviews& reviews,
                    const DocumentResult& current) {
    std::optional<Review> last = reviews.settlement();
    for (const Review& review : last ? std::vector<Review>() : reviews.at(reviews.current()).reviews) {
        if (std::ranges::any_of(review.findings, [](const Finding& each) { return each.correction.has_value(); }) &&
            (!last || review.time > last->time)) {
            last = review;
        }
    }
    std::string text = current.document.content.summary;
    if (last) {
        const ReviewEditor editor(project, current.document.key, last->reviewer,
                                  reviews.lastReviewedBy(last->reviewer));
        text = editor.correctedText().text;
    }
    if (text != record.original.summary) {
        record.correctionsChecked = text == current.document.content.summary && !current.scores.empty();
        record.corrected = std::move(text);
    }
}

} // namespace

ReviewRecord ReviewRecord::load(const Project& project, Key key, const Scorer* scorer, float threshold,
                                bool explained) {
    const DocumentReviews reviews = project.reviews().load(key);
    const DocumentResult original = DocumentResult::of(project, project.documents().loadVersion(reviews.original()));
    const DocumentResult current =
        reviews.current() == reviews.original() ? original : DocumentResult::load(project, key);
    ReviewRecord record{original.document.content, reviews.opinions(), reviews.standing({}), !current.scores.empty()};
    if (record.standing == Standing::SignedOffByOthers) {
        record.standing = Standing::SignedOff;
    } else if (record.standing == Standing::New && !record.reviews.empty()) {
        record.standing = Standing::InProgress;
    }
    addCorrections(record, project, reviews, current);

    const TextOffsets source(record.original.source);
    const TextOffsets originalSummary(record.original.summary);
    const auto add = [&](const DocumentResult& version, const std::vector<Entry>& entries) {
        std::optional<FlagExplainer> explainer;
        if (explained) {
            explainer.emplace(project, scorer, version);
            if (version.document.version == reviews.current()) {
                record.omissions = explainer->omissions();
            }
        }
        const TextOffsets summary(version.document.content.summary);
        for (Entry entry : entries) {
            const Span span = entry.finding.span;
            entry.words = summary.slice(span);
            if (explainer) {
                entry.reason = entry.finding.score > 0 ? explainer->reasonFor(span) : std::string();
                for (const SourcePassage& passage : explainer->passages().find(span)) {
                    entry.passages.emplace_back(source.slice(passage.span));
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
                entries.push_back(
                    {.finding = finding,
                     .superseded = record.standing == Standing::Settled && review.status != ReviewStatus::Settled});
            }
        }
    }
    std::vector<Entry> onCurrent;
    for (Finding& flag : openFlags(reviews, current, threshold)) {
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
