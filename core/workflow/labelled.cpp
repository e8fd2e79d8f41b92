#include "core/workflow/labelled.h"

#include "core/evaluation/token_labels.h"

#include <algorithm>

namespace revprobe {

namespace {

/// The words of the original that those who signed off decided on. A flag that was left open is no decision.
std::vector<Span> decidedSpans(const DocumentReviews& reviews) {
    const auto settlement = reviews.settlement();
    std::vector<Span> spans;
    for (const Review& review : settlement ? std::vector{*settlement} : reviews.signedOpinions()) {
        for (const Finding& finding : review.findings) {
            if (finding.unsupported() || finding.verdict == Verdict::Dismissed) {
                spans.push_back(finding.span);
            }
        }
    }
    return spans;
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

    std::vector<Label> labels = labelled.document.content.labels.value_or(std::vector<Label>());
    std::erase_if(labels, [decided = decidedSpans(reviews)](const Label& label) {
        return std::ranges::any_of(decided, [&](Span span) { return span.overlaps(label.span); });
    });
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
