#include "core/review/document_reviews.h"

#include "core/base/digest.h"
#include "core/review/added_lines.h"
#include "core/review/agreement.h"
#include "core/review/corrections.h"

#include <algorithm>
#include <ranges>

namespace revprobe {
namespace {

bool isWithinEdit(Span span, std::span<const Edit> edits) {
    return std::ranges::any_of(
        edits, [&](const Edit& edit) { return edit.span.start <= span.start && span.end <= edit.span.end; });
}

} // namespace

const ReviewedVersion& DocumentReviews::at(std::int64_t version) const {
    return versions_.at(std::ranges::find(versions_, version, &ReviewedVersion::key) - versions_.begin());
}

std::int64_t DocumentReviews::current() const {
    return std::ranges::find_if(
               versions_ | std::views::reverse,
               [](const ReviewedVersion& each) { return !each.correction || !each.correction->withdrawn; })
        ->key;
}

DocumentReviews DocumentReviews::with(std::int64_t version, Review review) const {
    std::vector<ReviewedVersion> versions = versions_;
    std::vector<Review>& reviews = std::ranges::find(versions, version, &ReviewedVersion::key)->reviews;
    std::erase_if(reviews, [&](const Review& each) { return each.reviewer == review.reviewer; });
    reviews.push_back(std::move(review));
    return DocumentReviews(std::move(versions));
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
    // Whoever has begun stays with their own text, or a colleague's version would drop their decisions unseen.
    return lastReviewedBy(reviewer).value_or(current());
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
    review.ticked.merge(reviewOf(correction->corrects, review.reviewer).ticked);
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

std::vector<Review> DocumentReviews::decidingOpinions() const {
    const auto settled = settlement();
    return settled ? std::vector{*settled} : signedOpinions();
}

std::string DocumentReviews::hashOfApproval() const {
    return hashOfSignOffs() + settlement().value_or(Review()).time;
}

std::vector<Review> DocumentReviews::countersignatures() const {
    std::vector<Review> all;
    for (const ReviewedVersion& version : versions_) {
        std::ranges::copy_if(version.reviews, std::back_inserter(all), [this](const Review& each) {
            return each.status == ReviewStatus::New && !each.settles.empty() && each.settles == hashOfApproval();
        });
    }
    return all;
}

std::vector<Label> DocumentReviews::undecided(std::vector<Label> labels) const {
    for (const Review& review : decidingOpinions()) {
        for (const Finding& finding : review.findings) {
            if (finding.unsupported() || finding.verdict == Verdict::Dismissed) {
                std::erase_if(labels, [&](const Label& label) { return finding.span.overlaps(label.span); });
            }
        }
    }
    return labels;
}

std::vector<Finding> DocumentReviews::jointFindings() const {
    const std::vector<Review> opinions = signedOpinions();
    std::vector<Finding> joint = reconcile(opinions);
    const std::string& text = versions_.front().summary;
    const CombinedCorrections combined = combineCorrections(*this, opinions);
    for (Finding& finding : joint) {
        // A correction that was corrected again, or is only a part of the agreed one, must not be proposed.
        if (finding.correction && applyReplacements(text, {{finding.span, *finding.correction}}).text !=
                                      withReplacements(text, overlapping(combined.agreed, finding.span))) {
            finding.correction.reset();
        }
    }
    for (const Span conflict : combined.conflicts) {
        bool shown = false;
        for (Finding& finding : joint) {
            if (finding.span.overlaps(conflict)) {
                finding.verdict = Verdict::Open;
                shown = true;
            }
        }
        if (!shown) {
            joint.push_back({.span = conflict});
        }
    }
    std::ranges::stable_sort(joint, {}, &Finding::span);
    std::ranges::move(reconcileOmissions(opinions), std::back_inserter(joint));
    return joint;
}

bool DocumentReviews::disputed() const {
    return signedOpinions().size() > 1 && !settlement() &&
           std::ranges::count(jointFindings(), Verdict::Open, &Finding::verdict) > 0;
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

ReviewStatus DocumentReviews::status() const {
    if (settlement()) {
        return ReviewStatus::Settled;
    }
    if (disputed()) {
        return ReviewStatus::Disputed;
    }
    if (!signedOpinions().empty()) {
        return ReviewStatus::SignedOff;
    }
    return opinions().empty() ? ReviewStatus::New : ReviewStatus::InProgress;
}

ReviewStatus DocumentReviews::statusFor(const std::string& reviewer) const {
    const ReviewStatus common = status();
    if (common == ReviewStatus::Settled || common == ReviewStatus::Disputed) {
        return common;
    }
    // Their sign-off stands, even if a colleague has begun another version since.
    if (const auto version = lastReviewedBy(reviewer)) {
        return std::min(reviewOf(*version, reviewer).status, ReviewStatus::SignedOff);
    }
    return common == ReviewStatus::SignedOff ? ReviewStatus::SignedOffByOthers : ReviewStatus::New;
}

} // namespace revprobe
