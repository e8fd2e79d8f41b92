#include "core/review/corrections.h"

#include "core/text/offsets.h"
#include "core/text/words.h"

#include <algorithm>

namespace revprobe {
namespace {

/// Reviewers can decide only on words, so a place between two is shown by its neighbour.
Span withWords(std::string_view text, Span place) {
    const std::vector<Span> words = place.empty() ? splitWords(text) : std::vector<Span>();
    if (words.empty()) {
        return place;
    }
    const auto next = std::ranges::lower_bound(words, place.start, {}, &Span::start);
    return next == words.begin() ? *next : *std::prev(next);
}

std::string replacedIn(std::string_view text, std::span<const Replacement> replacements, Span span) {
    const TextOffsets offsets(text);
    std::string words;
    int taken = span.start;
    for (const auto& [replaced, replacement] : replacements) {
        words.append(offsets.slice({taken, std::max(taken, replaced.start)})).append(replacement);
        taken = replaced.end;
    }
    return words.append(offsets.slice({taken, std::max(taken, span.end)}));
}

std::vector<Span> placesOf(const std::vector<std::vector<Replacement>>& lists) {
    std::vector<Span> spans;
    for (const std::vector<Replacement>& list : lists) {
        std::ranges::transform(list, std::back_inserter(spans), &Replacement::span);
    }
    return joinOverlapping(std::move(spans));
}

} // namespace

EditedText withCorrections(std::string_view summary, const Review& review) {
    std::vector<Replacement> replacements;
    for (const Finding& finding : review.findings) {
        if (finding.correction) {
            replacements.push_back({finding.span, *finding.correction});
        }
    }
    return applyReplacements(summary, std::move(replacements));
}

std::vector<Replacement> correctionsBy(const DocumentReviews& reviews, const std::string& reviewer) {
    const std::int64_t version = reviews.versionFor(reviewer);
    const EditedText edited = withCorrections(reviews.at(version).summary, reviews.reviewOf(version, reviewer));
    std::vector<std::vector<Edit>> steps{edited.edits};
    for (const ReviewedVersion* each = &reviews.at(version); each->correction;
         each = &reviews.at(each->correction->corrects)) {
        steps.insert(steps.begin(), each->correction->edits);
    }
    const std::vector<Edit> edits = composeEdits(reviews.versions().front().summary, steps, edited.text);
    const TextOffsets text(edited.text);
    std::vector<Replacement> replacements;
    for (std::size_t place = 0; const Edit& back : inverted(edits)) {
        replacements.push_back({edits[place++].span, std::string(text.slice(back.span))});
    }
    return replacements;
}

CombinedCorrections combineCorrections(const DocumentReviews& reviews, std::span<const Review> opinions) {
    const std::string& text = reviews.versions().front().summary;
    std::vector<std::vector<Replacement>> lists;
    for (const Review& opinion : opinions) {
        lists.push_back(correctionsBy(reviews, opinion.reviewer));
    }
    CombinedCorrections combined;
    for (const Span place : placesOf(lists)) {
        std::set<std::string> wordings;
        bool foundRight = false;
        for (std::size_t i = 0; i < opinions.size(); ++i) {
            if (overlapping(lists[i], place).empty()) {
                foundRight = foundRight || findsRight(opinions[i], place);
            } else {
                wordings.insert(wordsAfter(text, lists[i], place));
            }
        }
        if (wordings.size() == 1 && !foundRight) {
            combined.agreed.push_back({place, *wordings.begin()});
        } else {
            combined.conflicts.push_back(withWords(text, place));
        }
    }
    return combined;
}

bool findsRight(const Review& opinion, Span span) {
    bool right = false;
    for (const Finding& finding : opinion.findings) {
        if (finding.span.overlaps(span) && finding.verdict == Verdict::Confirmed) {
            return false;
        }
        right = right || (finding.span.overlaps(span) &&
                          (finding.verdict == Verdict::Dismissed || finding.verdict == Verdict::Elsewhere));
    }
    return right;
}

std::vector<Replacement> overlapping(std::span<const Replacement> replacements, Span span) {
    std::vector<Replacement> found;
    std::ranges::copy_if(replacements, std::back_inserter(found),
                         [&](const Replacement& each) { return meet(each.span, span); });
    return found;
}

std::string withReplacements(std::string_view text, std::span<const Replacement> replacements) {
    return replacedIn(text, replacements, {0, TextOffsets(text).size()});
}

std::string wordsAfter(std::string_view text, std::span<const Replacement> replacements, Span span) {
    return replacedIn(text, overlapping(replacements, span), span);
}

} // namespace revprobe
