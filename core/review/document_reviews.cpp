#include "core/review/document_reviews.h"

#include "core/base/digest.h"
#include "core/review/agreement.h"

#include <algorithm>
#include <ranges>

namespace revprobe {
namespace {

bool isWithinEdit(Span span, std::span<const Edit> edits) {
    return std::ranges::any_of(
        edits, [&](const Edit& edit) { return edit.span.start <= span.start && span.end <= edit.span.end; });
}

} // namespace

Standing standingOf(ReviewStatus own, bool othersSignedOff) {
    if (own == ReviewStatus::New) {
        return othersSignedOff ? Standing::SignedOffByOthers : Standing::New;
    }
    return own == ReviewStatus::InProgress ? Standing::InProgress : Standing::SignedOff;
}

const ReviewedVersion& DocumentReviews::at(std::int64_t version) const {
    return versions_.at(std::ranges::find(versions_, version, &ReviewedVersion::key) - versions_.begin());
}

std::int64_t DocumentReviews::current() const {
    return std::ranges::find_if(
               versions_ | std::views::reverse,
               [](const ReviewedVersion& each) { return !each.correction || !each.correction->withdrawn; })
        ->key;
}

Review DocumentReviews::reviewOf(std::int64_t version, const std::string& reviewer) const {
    const std::vector<Review>& reviews = at(version).reviews;
    const auto found = std::ranges::find(reviews, reviewer, &Review::reviewer);
    return found == reviews.end() ? Review{reviewer} : *found;
}

std::optional<std::int64_t> DocumentReviews::lastReviewedBy(const std::string& reviewer) const {
    for (const ReviewedVersion& version : versions_ | std::views::reverse) {
        if (std::ranges::any_of(version.reviews, [&](const Review& each) {
                return each.reviewer == reviewer && each.status != ReviewStatus::New;
            })) {
            return version.key;
        }
    }
    return std::nullopt;
}

std::int64_t DocumentReviews::versionFor(const std::string& reviewer) const {
    // Only a version that was set aside is newer than the current one.
    return std::max(current(), lastReviewedBy(reviewer).value_or(0));
}

Span DocumentReviews::toOriginal(Span span, std::int64_t version) const {
    const auto& correction = at(version).correction;
    return correction ? toOriginal(afterEdits(span, inverted(correction->edits)), correction->corrects) : span;
}

std::optional<Span> DocumentReviews::fromOriginal(Span span, std::int64_t version) const {
    const auto& correction = at(version).correction;
    if (!correction) {
        return span;
    }
    const auto earlier = fromOriginal(span, correction->corrects);
    if (!earlier || isWithinEdit(*earlier, correction->edits)) {
        return std::nullopt;
    }
    return afterEdits(*earlier, correction->edits);
}

Review DocumentReviews::toldOfOriginal(Review review, std::int64_t version) const {
    const auto& correction = at(version).correction;
    if (!correction) {
        return review;
    }
    const std::vector<Edit> back = inverted(correction->edits);
    // What is said of the new words alone says nothing of the old ones.
    std::erase_if(review.findings, [&](const Finding& finding) { return isWithinEdit(finding.span, back); });
    for (Finding& finding : review.findings) {
        finding.span = afterEdits(finding.span, back);
        finding.flagged = finding.flagged.empty() ? Span() : afterEdits(finding.flagged, back);
    }
    for (const Finding& finding : reviewOf(correction->corrects, correction->reviewer).findings) {
        if (isEdited(finding.span, correction->edits)) {
            review.put(finding);
        }
    }
    return toldOfOriginal(std::move(review), correction->corrects);
}

std::vector<Review> DocumentReviews::opinions() const {
    std::vector<Review> all;
    for (const ReviewedVersion& version : versions_) {
        for (const Review& review : version.reviews) {
            if (lastReviewedBy(review.reviewer) == version.key) {
                all.push_back(toldOfOriginal(review, version.key));
            }
        }
    }
    return all;
}

std::vector<Review> DocumentReviews::signedOpinions(const std::string& except) const {
    std::vector<Review> all = opinions();
    std::erase_if(
        all, [&](const Review& each) { return each.status != ReviewStatus::SignedOff || each.reviewer == except; });
    return all;
}

std::string DocumentReviews::hashOfSignOffs() const {
    std::set<std::string> signOffs;
    for (const Review& opinion : signedOpinions()) {
        signOffs.insert(opinion.time + opinion.reviewer);
    }
    Digest digest;
    for (const std::string& each : signOffs) {
        digest.add(each);
    }
    return digest.finish().substr(0, 16);
}

std::optional<Review> DocumentReviews::settlement() const {
    std::vector<Review> all = opinions();
    std::erase_if(all, [this](const Review& each) {
        return each.status != ReviewStatus::Settled || each.settles != hashOfSignOffs();
    });
    return all.empty() ? std::nullopt : std::optional(std::ranges::max(all, {}, &Review::time));
}

bool DocumentReviews::disputed() const {
    return !settlement() && std::ranges::count(reconcile(signedOpinions()), Verdict::Open, &Finding::verdict) > 0;
}

std::optional<std::vector<Finding>> DocumentReviews::conclusion() const {
    if (auto settled = settlement()) {
        return std::move(settled->findings);
    }
    const std::vector<Review> opinions = signedOpinions();
    if (opinions.empty()) {
        return std::nullopt;
    }
    return opinions.size() == 1 ? opinions.front().findings : reconcile(opinions);
}

Standing DocumentReviews::standing(const std::string& reviewer) const {
    if (settlement()) {
        return Standing::Settled;
    }
    if (disputed()) {
        return Standing::Disputed;
    }
    return standingOf(reviewOf(versionFor(reviewer), reviewer).status,
                      std::ranges::any_of(at(current()).reviews, &Review::signedOff));
}

} // namespace revprobe
