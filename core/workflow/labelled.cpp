#include "core/workflow/labelled.h"

#include "core/evaluation/token_labels.h"
#include "core/review/corrections.h"
#include "core/text/offsets.h"
#include "core/text/words.h"

#include <algorithm>

namespace revprobe {

namespace {

/// Words that were edited without a finding may have been wrong, or only badly put.
std::vector<Span> rewordedSpans(const DocumentReviews& reviews) {
    std::vector<Span> spans;
    for (const Review& review : reviews.versions().size() > 1 ? reviews.decidingOpinions() : std::vector<Review>()) {
        const TextOffsets text(reviews.versions().front().summary);
        for (const Replacement& each : correctionsBy(reviews, review.reviewer)) {
            if (!splitWords(text.slice(each.span)).empty() &&
                std::ranges::none_of(review.findings,
                                     [&](const Finding& own) { return own.span.overlaps(each.span); })) {
                spans.push_back(each.span);
            }
        }
    }
    return joinOverlapping(std::move(spans));
}

} // namespace

LabelledDocument LabelledDocument::load(const Project& project, Key key) {
    const DocumentReviews reviews = project.reviews().load(key);
    LabelledDocument labelled{project.documents().loadVersion(reviews.original())};
    const auto findings = reviews.conclusion();
    if (!findings) {
        if (!labelled.document.content.labels && reviews.current() != reviews.original()) {
            labelled.document = project.documents().load(key); // Labels may have been imported for the corrected text.
        }
        return labelled;
    }

    std::vector<Label> labels = reviews.undecided(labelled.document.content.labels.value_or(std::vector<Label>()));
    labelled.unsure = rewordedSpans(reviews);
    for (const Finding& finding : *findings) {
        if (finding.unsupported()) {
            labels.push_back({finding.span, finding.type});
        } else if (finding.verdict != Verdict::Dismissed) {
            labelled.unsure.push_back(finding.span);
        }
    }
    std::ranges::stable_sort(labels, {}, &Label::span);
    labelled.document.content.labels = std::move(labels);
    labelled.reviewed = true;
    return labelled;
}

std::vector<int> LabelledDocument::sureTokens(std::span<const Token> tokens) const {
    const ScoredPair pair{
        .tokens = {tokens.begin(), tokens.end()}, .labels = labelTokens(document.content, tokens), .unsure = unsure};
    std::vector<int> sure;
    for (int token = 0; token < tokens.size(); ++token) {
        if (pair.labelOf(token)) {
            sure.push_back(token);
        }
    }
    return sure;
}

std::set<Key> documentsWithSignOffs(const Project& project) {
    std::set<Key> documents;
    for (const ReviewListing& listed : project.reviews().list()) {
        if (listed.status >= ReviewStatus::SignedOff) {
            documents.insert(listed.document);
        }
    }
    return documents;
}

} // namespace revprobe
