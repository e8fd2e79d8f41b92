#include "core/review/agreement.h"

#include "core/text/words.h"

#include <algorithm>
#include <map>

namespace revprobe {
namespace {

std::optional<bool> ratingOf(const Review& review, Span word) {
    std::optional<bool> rating = false;
    for (const Finding& finding : review.findings) {
        // Words that another reviewer had corrected were never before this one.
        if (finding.span.overlaps(word) && finding.reviewer != review.reviewer) {
            return std::nullopt;
        }
        if (finding.span.overlaps(word) && finding.verdict != Verdict::Dismissed && rating != true) {
            rating = finding.unsupported() ? std::optional(true) : std::nullopt;
        }
    }
    return rating;
}

} // namespace

std::vector<Finding> reconcile(std::span<const Review> reviews, std::vector<Finding> Review::* list) {
    std::vector<std::pair<const Finding*, const Review*>> all;
    for (const Review& review : reviews) {
        for (const Finding& finding : review.*list) {
            if (finding.verdict != Verdict::Dismissed) {
                all.emplace_back(&finding, &review);
            }
        }
    }
    std::ranges::stable_sort(all, {}, [](const auto& each) { return each.first->span; });
    std::vector<Finding> joined;
    for (auto next = all.begin(); next != all.end();) {
        Finding joint{.span = next->first->span, .type = next->first->type, .inSource = next->first->inSource};
        std::map<const Review*, std::set<Verdict>> said;
        for (; next != all.end() && next->first->span.overlaps(joint.span); ++next) {
            if (next->first->span.end > joint.span.end) {
                joint.span.end = next->first->span.end;
                joint.correction.reset();
            }
            if (next->first->span == joint.span && next->first->correction) {
                joint.correction = next->first->correction;
            }
            joint.severity = std::max(joint.severity, next->first->severity);
            said[next->second].insert(next->first->verdict);
        }
        const std::set<Verdict>& first = said.begin()->second;
        if (said.size() == reviews.size() &&
            std::ranges::all_of(said, [&](const auto& each) { return each.second == first; })) {
            joint.verdict = *first.begin();
        }
        joined.push_back(std::move(joint));
    }
    return joined;
}

void ReviewerAgreement::addOmissions(std::span<const Review> reviews) {
    std::map<Span, std::vector<bool>> ratings;
    for (const Review& review : reviews) {
        for (const Finding& omission : review.omissions) {
            if (omission.unsupported() || omission.verdict == Verdict::Dismissed) {
                ratings[omission.span].push_back(omission.unsupported());
            }
        }
    }
    for (const auto& [place, said] : ratings) {
        omissions_ += said.size() >= 2 ? 1 : 0;
        omissionsAgreed_ += said.size() >= 2 && std::ranges::count(said, said.front()) == said.size() ? 1 : 0;
    }
}

void ReviewerAgreement::add(std::string_view summary, std::span<const Review> reviews) {
    ++documents_;
    addOmissions(reviews);
    for (const Span word : splitWords(summary)) {
        std::int64_t yes = 0;
        std::int64_t no = 0;
        for (const Review& review : reviews) {
            if (const auto rating = ratingOf(review, word)) {
                ++(*rating ? yes : no);
            }
        }
        if (yes + no >= 2) {
            ++words_;
            unsupported_ += yes;
            supported_ += no;
            bothUnsupported_ += yes * (yes - 1) / 2;
            differing_ += yes * no;
            disagreement_ += static_cast<double>(yes * no) / static_cast<double>(yes + no - 1);
        }
    }
}

std::optional<double> ReviewerAgreement::wordF1() const {
    if (unsupported_ == 0) {
        return std::nullopt;
    }
    return static_cast<double>(2 * bothUnsupported_) / static_cast<double>(2 * bothUnsupported_ + differing_);
}

std::optional<double> ReviewerAgreement::alpha() const {
    if (unsupported_ == 0 || supported_ == 0) {
        return std::nullopt;
    }
    return 1 - static_cast<double>(unsupported_ + supported_ - 1) * disagreement_ /
                   static_cast<double>(unsupported_ * supported_);
}

} // namespace revprobe
