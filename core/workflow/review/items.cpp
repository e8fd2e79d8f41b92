#include "core/workflow/review/items.h"

#include "core/text/words.h"

#include <algorithm>

namespace revprobe {

std::vector<Finding> withOpenItems(const Review& review, const ScoredPair& pair, float threshold) {
    std::vector<Finding> items =
        withFlags(review.findings, pair.flags(threshold), splitWords(pair.document.content.summary));
    items.insert(items.end(), review.omissions.begin(), review.omissions.end());
    for (const Omission& omission : pair.comparison.omissions) {
        if (std::ranges::none_of(review.omissions,
                                 [&](const Finding& own) { return own.span.overlaps(omission.span); })) {
            items.push_back(Finding::of(omission));
        }
    }
    for (Finding& item : items) {
        item.severity = severityOf(item, pair.comparison);
    }
    return items;
}

Severity severityOf(const Finding& finding, const Comparison& comparison) {
    if (finding.severity) {
        return *finding.severity;
    }
    if (finding.inSource) {
        return Severity::Medium;
    }
    const Severity severity = comparison.severityOf(finding.span, finding.type);
    // What a reviewer took the trouble to mark is no trifle.
    return finding.flagged.empty() ? std::max(severity, Severity::Medium) : severity;
}

void sortBySeverity(std::vector<Finding>& findings) {
    std::ranges::stable_sort(findings, {}, [](const Finding& each) {
        return std::tuple(-static_cast<int>(each.severity.value_or(Severity::Medium)), each.inSource, each.span);
    });
}

std::optional<std::string> suggestionFor(const Finding& finding, const Comparison& comparison) {
    if (finding.inSource) {
        const auto omission = std::ranges::find(comparison.omissions, finding.span, &Omission::span);
        return omission == comparison.omissions.end() ? std::nullopt : std::optional(omission->line);
    }
    const Conflict* conflict = comparison.conflictAt(finding.span);
    return conflict != nullptr ? conflict->suggestion : std::nullopt;
}

Message reasonForOmission(const Finding& omission) {
    return Message("%1: the note has it, and the letter leaves it out.", titleOfOmission(omission.type));
}

} // namespace revprobe
