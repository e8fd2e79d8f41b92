#include "core/review/corrections.h"

#include "core/text/offsets.h"

#include <algorithm>
#include <numeric>

namespace revprobe {
namespace {

constexpr int typed = -1;

/// For each code point of a text, its place in the original, or `typed`.
using Origins = std::vector<int>;

Origins originsAfter(const Origins& before, std::span<const Edit> edits) {
    Origins after;
    int taken = 0;
    for (const auto& [span, length] : edits) {
        after.insert(after.end(), before.begin() + taken, before.begin() + span.start);
        after.insert(after.end(), length, typed);
        taken = span.end;
    }
    after.insert(after.end(), before.begin() + taken, before.end());
    return after;
}

Origins originsOf(const DocumentReviews& reviews, std::int64_t version) {
    const ReviewedVersion& text = reviews.at(version);
    if (text.correction) {
        return originsAfter(originsOf(reviews, text.correction->corrects), text.correction->edits);
    }
    Origins origins(TextOffsets(text.summary).size());
    std::iota(origins.begin(), origins.end(), 0);
    return origins;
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
    const TextOffsets original(reviews.versions().front().summary);
    const TextOffsets text(edited.text);
    Origins origins = originsAfter(originsOf(reviews, version), edited.edits);
    origins.push_back(original.size());

    std::vector<Replacement> replacements;
    Span gone;
    Span added;
    for (; added.end < origins.size(); ++added.end) {
        if (origins[added.end] == typed) {
            continue;
        }
        gone.end = origins[added.end];
        if (original.slice(gone) != text.slice(added)) {
            replacements.push_back({gone, std::string(text.slice(added))});
        }
        gone.start = gone.end + 1;
        added.start = added.end + 1;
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
            combined.conflicts.push_back(place);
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
                         [&](const Replacement& each) { return each.span.overlaps(span); });
    return found;
}

std::string withReplacements(std::string_view text, std::span<const Replacement> replacements) {
    return wordsAfter(text, replacements, {0, TextOffsets(text).size()});
}

std::string wordsAfter(std::string_view text, std::span<const Replacement> replacements, Span span) {
    const TextOffsets offsets(text);
    std::string words;
    int taken = span.start;
    for (const auto& [replaced, replacement] : overlapping(replacements, span)) {
        words.append(offsets.slice({taken, std::max(taken, replaced.start)})).append(replacement);
        taken = replaced.end;
    }
    return words.append(offsets.slice({taken, std::max(taken, span.end)}));
}

} // namespace revprobe
