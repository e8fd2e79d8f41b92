#include "core/audit/error_counts.h"

#include "core/review/added_lines.h"
#include "core/review/approved_text.h"

namespace revprobe {

int kindOf(std::string_view errorType) {
    return static_cast<int>(findErrorType(errorType).value_or(unnamedKind));
}

Naming namingOfKind(int kind) {
    if (kind >= 0 && kind < omissionKind) {
        return {errorTypes[kind].key, errorTypes[kind].title};
    }
    return kind == omissionKind ? Naming{"omission", translatable("Left out")}
                                : Naming{"unnamed", translatable("Another kind, or none given")};
}

ErrorCounts expectedErrors(const ScoredPair& pair) {
    constexpr int thresholds = 20;
    ErrorCounts counts;
    std::map<std::pair<int, int>, float> shares;
    float all = 0;
    for (int step = 0; step < thresholds; ++step) {
        for (const Flag& flag : pair.flags((static_cast<float>(step) + 0.5F) / thresholds)) {
            if (pair.comparison.conflictAt(flag.span) == nullptr) {
                ++shares[{kindOf(flag.type), static_cast<int>(flag.severity)}];
                ++all;
            }
        }
    }
    for (const Conflict& conflict : pair.comparison.conflicts) {
        counts.push_back({kindOf(conflict.errorType()), static_cast<int>(conflict.severity)});
    }
    for (const Omission& omission : pair.comparison.omissions) {
        counts.push_back({omissionKind, static_cast<int>(omission.severity)});
    }
    const float risk = std::max(0.0F, pair.findingCurve().risk() - static_cast<float>(counts.size()));
    if (shares.empty()) {
        counts.push_back({unnamedKind, static_cast<int>(Severity::Low), risk});
    }
    for (const auto& [cell, share] : shares) {
        counts.push_back({cell.first, cell.second, risk * share / all});
    }
    return counts;
}

ReviewTally ReviewTally::of(const DocumentReviews& reviews, std::vector<Label> imported) {
    std::optional<std::vector<Finding>> findings = reviews.conclusion();
    if (!findings || reviews.disputed()) {
        return {};
    }
    const auto settlement = reviews.settlement();
    std::ranges::copy(settlement ? settlement->omissions : reconcileOmissions(reviews.signedOpinions()),
                      std::back_inserter(*findings));
    ReviewTally tally{.confirmed = ErrorCounts(),
                      .outcome = ApprovedText::of(reviews).outcome,
                      .countersigned = !reviews.countersignatures().empty()};
    for (const Finding& finding : *findings) {
        if (finding.verdict == Verdict::Confirmed) {
            tally.confirmed->push_back({finding.inSource ? omissionKind : kindOf(finding.type),
                                        finding.severity ? static_cast<int>(*finding.severity) : ungraded});
        }
        tally.unsure += finding.verdict == Verdict::Unsure ? 1 : 0;
    }
    for (const Label& label : reviews.undecided(std::move(imported))) {
        tally.confirmed->push_back({kindOf(label.type)});
    }
    return tally;
}

} // namespace revprobe
