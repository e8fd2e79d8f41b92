#pragma once

#include "core/audit/error_counts.h"
#include "core/formats/pair_keys.h"

namespace revprobe {

/// A letter's part in the drawing of a sample.
struct Lot {
    Key draw = 0;
    double probability = 1; ///< 1 for a letter whose errors were known already, which is then not drawn.
    bool drawn = false;

    bool counts() const { return drawn || probability >= 1; }
};

/// All that an audit knows of a letter, which is none of its text.
struct AuditLetter {
    Key document = 0;
    bool deleted = false;    ///< Its time in the project ran out.
    std::int64_t source = 0; ///< The same for letters from one source.
    PairKeys keys;
    std::optional<ErrorCounts> expected;  ///< Unset if it was not checked.
    std::optional<ErrorCounts> confirmed; ///< By its sign-offs, or else its imported labels.
    bool reviewed = false;
    int unsure = 0;
    LetterOutcome outcome = LetterOutcome::None;
    std::optional<Lot> lot;
};

/// Picks the errors that a figure is about. An empty one picks all.
using ErrorFilter = std::function<bool(const ErrorCount&)>;

inline double sumOf(const ErrorCounts& counts, const ErrorFilter& filter = {}) {
    double sum = 0;
    for (const ErrorCount& each : counts) {
        sum += !filter || filter(each) ? each.count : 0;
    }
    return sum;
}

} // namespace revprobe
