#pragma once

#include "core/audit/control_chart.h"
#include "core/audit/sampling.h"

namespace revprobe {

/// A key that every dated letter has, beside its own.
inline constexpr const char* monthKey = "month";

/// Gives each letter whose date can be read its month.
void addMonths(std::span<AuditLetter> letters);
/// Those that some letter has.
std::vector<std::string> keyNamesOf(std::span<const AuditLetter> letters);

struct AuditOptions {
    std::vector<std::string> by; ///< With several keys, a group is a combination of their values.
    std::optional<std::pair<std::string, std::string>> compared; ///< Two of the groups.
};

/// The errors a letter in one group of letters, or of one kind or severity.
struct AuditRow {
    std::string key; ///< As files spell it. Empty for the letters that lack a key.
    Message title;
    int letters = 0;
    std::optional<Rate> confirmed, expected;
    std::vector<Key>
        documents; ///< Those still in the project. For a kind or a severity, those that have such an error.
};

/// Two groups on the sources for which both have a letter. Each difference is the first minus the second.
struct PairedComparison {
    std::string first, second;
    std::optional<Rate> confirmed, expected;
};

struct Audit {
    /// What the confirmed figures rest on.
    enum class Basis { Nothing, AllLetters, Sample, ReviewedLetters };

    std::string by;
    Basis basis = Basis::Nothing;
    int signedOff = 0, labelled = 0, checked = 0, deleted = 0, undated = 0;
    int fitToSend = 0, returned = 0, unsureFindings = 0;
    SampleProgress sample;
    AuditRow overall;
    std::vector<AuditRow> groups, kinds, severities, months;
    ControlChart confirmedByMonth, expectedByMonth;
    std::optional<PairedComparison> comparison;

    /// Throws an Error for a key or a group that no letter has.
    static Audit of(std::span<const AuditLetter> letters, const AuditOptions& options);
};

const char* keyOf(Audit::Basis basis);

} // namespace revprobe
